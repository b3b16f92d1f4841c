"""The list of campaigns."""

from typing import Literal, NamedTuple

from service.store.database import Database, Statement

Status = Literal["loading", "live", "retired"]

_COLUMNS = "id, name, system, status, created"


class Listing(NamedTuple):
    id: str
    name: str
    system: str
    status: Status
    created: int  # in microseconds since 1970, and unique, so that it can page the list

    def inserted(self) -> Statement:
        return f"INSERT INTO campaigns ({_COLUMNS}) VALUES (?, ?, ?, ?, ?)", self


def updated(id: str, name: str, status: Status) -> Statement:
    return "UPDATE campaigns SET name = ?, status = ? WHERE id = ?", (name, status, id)


def find_listing(database: Database, id: str) -> Listing | None:
    sql = f"SELECT {_COLUMNS} FROM campaigns WHERE id = ? AND status <> 'loading'"
    return next((Listing(*row) for row in database.query(sql, id)), None)


def listings(database: Database, after: int = 0, limit: int = 2**31) -> list[Listing]:
    sql = f"""SELECT {_COLUMNS} FROM campaigns WHERE status <> 'loading' AND created > ?
        ORDER BY created LIMIT ?"""
    return [Listing(*row) for row in database.query(sql, after, limit)]
