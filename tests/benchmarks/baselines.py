"""What Questledger is measured against: an empty route, and the library used by the book."""

import os
import random
from uuid import UUID

from eventsourcing.application import Application
from eventsourcing.domain import Aggregate, event
from fastapi import FastAPI
from pydantic import BaseModel


def empty():
    app = FastAPI()

    @app.get("/")
    async def nothing():
        return {}

    return app


class Campaign(Aggregate):
    def __init__(self):
        self.last = 0

    @event("Rolled")
    def roll(self, expression, face):
        self.last = face


class Campaigns(Application):
    snapshotting_intervals = {Campaign: 500}


class Command(BaseModel):
    expression: str
    events: int


def textbook():
    """Its store comes from the library's own environment variables."""
    app, campaigns = FastAPI(), Campaigns(env={**os.environ, "AGGREGATE_CACHE_MAXSIZE": "1000"})

    @app.post("/campaigns")
    def create():
        campaign = Campaign()
        campaigns.save(campaign)
        return {"id": campaign.id}

    @app.post("/campaigns/{id}/rolls")
    def roll(id: UUID, command: Command):
        campaign = campaigns.repository.get(id)
        for _ in range(command.events):
            campaign.roll(command.expression, random.randint(1, 20))
        campaigns.save(campaign)
        return {"seq": campaign.version}

    return app
