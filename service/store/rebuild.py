"""Making a campaign's snapshots and index again, from its events alone."""

from collections.abc import Iterator

from service.store.database import Write
from service.store.index import Index
from service.store.log import StoredLog

STRIDE = 5000


def rebuild(log: StoredLog, head: int) -> Iterator[int]:
    """Yields the seq that it has reached. A server may go on running meanwhile."""
    prefix = f"{log.campaign}/%"
    forget = [
        ("DELETE FROM snapshots WHERE originator_id LIKE ?", (prefix,)),
        ("DELETE FROM postings WHERE stream LIKE ?", (prefix,)),
    ]
    log.database.write(Write([], list(forget)))
    ledger, index = log.system.empty(), Index(log)
    while ledger.seq < head:
        ledger = log.advance(ledger, min(head, ledger.seq + STRIDE))
        index.catch_up(ledger.seq)
        yield ledger.seq
