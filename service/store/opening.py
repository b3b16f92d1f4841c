"""Choosing a store by its URL."""

from pathlib import Path

from service.store.database import CannotOpen, Database
from service.store.postgres import Postgres
from service.store.sqlite import SQLite


def open_database(url: str) -> Database:
    """Open it, and make its tables if it is new."""
    if url.startswith(("postgresql://", "postgres://")):
        return Postgres(url)
    path = url.removeprefix("sqlite:///")
    if path in (url, "", ":memory:"):
        raise CannotOpen("The database must be sqlite:///path/to/file or postgresql://host/name.")
    return SQLite(Path(path).expanduser().absolute())
