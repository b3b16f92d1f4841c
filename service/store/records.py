"""What is kept outside the log and is not disposable: seeds, token hashes, idempotency records.

Each is a row of its own stream in the events table, so that it commits with its command.
"""

from typing import Any

import orjson
from eventsourcing.persistence import StoredEvent

from service.store.database import Database


def record(scope: str, kind: str, name: str, **fields: Any) -> StoredEvent:
    return StoredEvent(f"{scope}/{kind}/{name}", 1, "record", orjson.dumps(fields))


def find_record(database: Database, scope: str, kind: str, name: str) -> dict[str, Any] | None:
    rows = database.read(database.events, f"{scope}/{kind}/{name}")
    return orjson.loads(rows[0].state) if rows else None


def server_value(database: Database, name: str, first: str) -> str:
    """Insert if absent and read back, so that replicas agree."""
    sql = "SELECT value FROM server WHERE name = ?"
    if not (rows := database.query(sql, name)):
        database.execute("INSERT INTO server VALUES (?, ?) ON CONFLICT DO NOTHING", name, first)
        rows = database.query(sql, name)
    return str(rows[0][0])
