"""Finding a campaign's entries by term, such as the rolls of one character.

The log is cut into chunks. For each full chunk and each term in it, one row holds a bit for every
entry. Rows never change, so any server may write them, and no command waits for them. The entries
past the last full chunk are read from the log.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import reduce
from itertools import islice
from operator import and_

from domain.core.entries import Entry
from projections.core.rolls import Term, terms
from service.store.database import Statement, Unavailable, Write, marks
from service.store.fingerprint import derived_stream
from service.store.log import StoredLog

CHUNK = 500
DONE: Term = ("chunk", True)  # the term that every indexed chunk has
FETCH = 101  # one more than the usual page
FIRST_WINDOW = 8


def _stored(term: Term) -> str:
    return f"{term[0]}={term[1]!r}"


class Postings:
    """The terms of a chunk's entries, from the one at `start` on."""

    def __init__(self, chunk: int, start: int = CHUNK) -> None:
        self.chunk = chunk
        self.start = start
        self.bits: dict[Term, int] = defaultdict(int, {DONE: 0})

    def add(self, entry: Entry) -> None:
        for term in terms(entry):
            self.bits[term] |= 1 << (entry.seq - 1) % CHUNK


class Index:
    def __init__(self, log: StoredLog) -> None:
        self._log = log
        self._stream = derived_stream(log.campaign)
        self._filling = Postings(0, 0)
        self._noted = 0

    def note(self, entry: Entry) -> Postings | None:
        """Take in an entry as it passes, to spare reading it again. Gives each chunk that fills."""
        chunk, place = divmod(entry.seq - 1, CHUNK)
        if place == 0 or entry.seq != self._noted + 1:
            self._filling = Postings(chunk, place)
        self._filling.add(entry)
        self._noted = entry.seq
        return self._filling if place == CHUNK - 1 else None

    def catch_up(self, head: int, last: Postings | None = None) -> int:
        """Index the full chunks up to `head`, as far as they can be written, and count them."""
        sql = "SELECT max(chunk) FROM postings WHERE stream = ? AND term = ?"
        [(latest,)] = self._log.database.query(sql, self._stream, _stored(DONE))
        done = 0 if latest is None else latest + 1
        with suppress(Unavailable):
            while done < head // CHUNK:
                postings = last if last and last.chunk == done else Postings(done)
                self._log.database.write(Write([], [self.inserted(postings)]))
                done += 1
        return min(done, head // CHUNK)

    def inserted(self, postings: Postings) -> Statement:
        """The chunk's rows, with the entries that were not noted read from the log."""
        after = postings.chunk * CHUNK
        for entry in self._log.stretch(after, after + postings.start):
            postings.add(entry)
        rows = [
            (self._stream, _stored(term), postings.chunk, bits.to_bytes(CHUNK // 8 + 1, "little"))
            for term, bits in postings.bits.items()
        ]
        values = ", ".join(["(?, ?, ?, ?)"] * len(rows))
        sql = f"INSERT INTO postings VALUES {values} ON CONFLICT DO NOTHING"
        return sql, [value for row in rows for value in row]

    def search(
        self,
        wanted: set[Term],
        after: int,
        until: int,
        *,
        backwards: bool = False,
        keep: Callable[[int], bool] = lambda seq: True,
    ) -> Iterator[Entry]:
        """The entries with `after < seq <= until` that have every wanted term."""
        indexed = self.catch_up(until) * CHUNK
        seqs = self._seqs(
            [*map(_stored, wanted)], range(after // CHUNK, indexed // CHUNK), backwards
        )
        older = self._fetch(seq for seq in seqs if seq > after and keep(seq))
        newer = (
            entry
            for entry in self._log.entries(max(after, indexed), until, backwards=backwards)
            if keep(entry.seq) and wanted.issubset(terms(entry))
        )
        for part in (newer, older) if backwards else (older, newer):
            yield from part

    def _seqs(self, wanted: list[str], chunks: range, backwards: bool) -> Iterator[int]:
        sql = f"""SELECT chunk, bits FROM postings
            WHERE stream = ? AND term IN ({marks(wanted)}) AND chunk BETWEEN ? AND ?"""
        step, size = -1 if backwards else 1, FIRST_WINDOW
        chunks = chunks[::step]
        while window := chunks[:size]:
            found: dict[int, list[int]] = defaultdict(list)
            ends = sorted((window[0], window[-1]))
            for chunk, bits in self._log.database.query(sql, self._stream, *wanted, *ends):
                found[chunk].append(int.from_bytes(bits, "little"))
            for chunk in sorted(found, reverse=backwards):
                if len(found[chunk]) == len(wanted) and (bits := reduce(and_, found[chunk])):
                    places = range(bits.bit_length())[::step]
                    yield from (chunk * CHUNK + place + 1 for place in places if bits >> place & 1)
            chunks, size = chunks[size:], size * 4

    def _fetch(self, seqs: Iterator[int]) -> Iterator[Entry]:
        while batch := list(islice(seqs, FETCH)):
            yield from self._log.entries_at(batch)
