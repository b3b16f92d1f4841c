"""The database, as the event loop uses it."""

import asyncio
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from functools import partial
from typing import ParamSpec, TypeVar

from service.store.batching import Batcher, commit_together
from service.store.database import Database, Write
from service.telemetry import log

P = ParamSpec("P")
T = TypeVar("T")

READERS = 4


class Storage:
    """Writes, head checks, reads and long work each have their own threads, so none starves."""

    def __init__(self, database: Database) -> None:
        self.database = database
        self._commits: Batcher[Write, None] = Batcher("commit", partial(commit_together, database))
        self._heads: Batcher[str, int] = Batcher("heads", self._read_heads)
        self._readers = ThreadPoolExecutor(READERS, "read")
        self._bulk = ThreadPoolExecutor(1, "bulk")
        self._chores = ThreadPoolExecutor(1, "chores")

    async def commit(self, write: Write) -> None:
        await self._commits.submit(write)

    async def head(self, campaign: str) -> int:
        """From a query that begins after this call does."""
        if self.database.in_process:
            return self.database.heads([campaign])[campaign]
        return await self._heads.submit(campaign)

    async def run(self, work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        return await asyncio.wrap_future(
            self._readers.submit(_settled, partial(work, *args, **kwargs))
        )

    async def run_long(self, work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """For work on a whole log, which must not take the threads that reads wait for."""
        return await asyncio.wrap_future(
            self._bulk.submit(_settled, partial(work, *args, **kwargs))
        )

    def later(self, chore: Callable[[], object]) -> None:
        """Do work that is only worth having, such as a snapshot, off the request's path."""
        self._chores.submit(chore).add_done_callback(_report)

    def close(self) -> None:
        self._commits.close()
        self._heads.close()
        self._readers.shutdown(cancel_futures=True)
        self._bulk.shutdown(cancel_futures=True)
        self._chores.shutdown(cancel_futures=True)
        self.database.close()

    def _read_heads(self, campaigns: list[str]) -> list[int]:
        heads = self.database.heads(list(set(campaigns)))
        return [heads[campaign] for campaign in campaigns]


def _settled(work: Callable[[], T]) -> T:
    """asyncio cannot hand on a StopIteration, and its caller would wait for ever."""
    try:
        return work()
    except StopIteration as error:
        raise RuntimeError("an iterator ran out") from error


def _report(chore: Future[object]) -> None:
    if not chore.cancelled() and (error := chore.exception()):
        log.warning("A background chore failed: %s", error)
