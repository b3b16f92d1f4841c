"""Making a campaign's snapshots and index again, from its events alone."""

from collections.abc import Iterator

from domain.core.entries import Entry
from service.store.database import Statement, Write
from service.store.index import Index
from service.store.log import StoredLog

STRIDE = 10_000


def forget_derived(campaign: str) -> list[Statement]:
    return [
        ("DELETE FROM snapshots WHERE originator_id LIKE ?", (f"{campaign}/%",)),
        ("DELETE FROM postings WHERE stream LIKE ?", (f"{campaign}/%",)),
    ]


def rebuild(log: StoredLog, head: int) -> Iterator[int]:
    """Yields the seq that it has reached. A server may go on running meanwhile."""
    log.database.write(Write([], forget_derived(log.campaign)))
    ledger, index = log.system.empty(), Index(log)
    chunks: list[Statement] = []

    def watch(entry: Entry) -> None:
        if postings := index.note(entry):
            chunks.append(index.inserted(postings))

    while ledger.seq < head:
        ledger = log.advance(ledger, min(head, ledger.seq + STRIDE), watch)
        log.database.write(Write([], chunks))
        chunks.clear()
        yield ledger.seq
