"""Snapshots of a campaign's ledger. They are disposable, so no fault in one is an error."""

import logging
import zlib
from functools import cache
from typing import Any

from eventsourcing.persistence import StoredEvent
from pydantic import TypeAdapter

from domain.core.ledger import Ledger
from domain.core.system import System
from service.store.database import Conflict, Database, Unavailable, translated
from service.store.fingerprint import derived_stream

log = logging.getLogger("questledger")


@cache
def ledger_adapter(system: System[Any]) -> TypeAdapter[Ledger[Any]]:
    ledger: Any = Ledger
    return TypeAdapter(ledger[type(system.start)])


class Snapshots:
    def __init__(self, database: Database, campaign: str, system: System[Any]) -> None:
        self._database = database
        self._stream = derived_stream(campaign)
        self._system = system

    def nearest(self, seq: int) -> Ledger[Any]:
        """The latest sound one at or before `seq`."""
        database = self._database
        while rows := database.read(database.snapshots, self._stream, lte=seq, desc=True, limit=1):
            seq = rows[0].originator_version
            try:
                ledger = ledger_adapter(self._system).validate_json(zlib.decompress(rows[0].state))
                if ledger.seq == seq:
                    return ledger
            except (zlib.error, ValueError, TypeError):
                pass
            self._discard(seq)
            seq -= 1
        return self._system.empty()

    def save(self, ledger: Ledger[Any]) -> bool:
        state = zlib.compress(ledger_adapter(self._system).dump_json(ledger), 1)  # with a checksum
        try:
            with translated():
                row = StoredEvent(self._stream, ledger.seq, "snapshot", state)
                self._database.snapshots.insert_events([row])
        except Conflict:
            pass
        except Unavailable as error:
            log.warning("A snapshot was not saved: %s", error)
            return False
        return True

    def _discard(self, seq: int) -> None:
        sql = "DELETE FROM snapshots WHERE originator_id = ? AND originator_version = ?"
        try:
            self._database.execute(sql, self._stream, seq)
        except Unavailable as error:
            log.warning("A damaged snapshot was not removed: %s", error)
