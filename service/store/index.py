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
    def __init__(self, chunk: int) -> None:
        self.chunk = chunk
        self.size = 0
        self.bits: dict[Term, int] = defaultdict(int, {DONE: 0})

    def add(self, entry: Entry) -> None:
        bits, bit = self.bits, 1 << self.size
        for term in terms(entry):
            bits[term] |= bit
        self.size += 1


class Index:
    def __init__(self, log: StoredLog) -> None:
        self._log = log
        self._stream = derived_stream(log.campaign)
        self._filling: Postings | None = None

    def note(self, entry: Entry) -> Postings | None:
        """Take in an entry as it passes, to spare reading it again. Gives each chunk that fills."""
        chunk, place = divmod(entry.seq - 1, CHUNK)
        if place == 0:
            self._filling = Postings(chunk)
        if self._filling is None or (self._filling.chunk, self._filling.size) != (chunk, place):
            return None
        self._filling.add(entry)
        return self._filling if self._filling.size == CHUNK else None

    def catch_up(self, head: int, last: Postings | None = None) -> int:
        """Index the full chunks up to `head`, as far as they can be written, and count them."""
        sql = "SELECT max(chunk) FROM postings WHERE stream = ? AND term = ?"
        [(latest,)] = self._log.database.query(sql, self._stream, _stored(DONE))
        done = 0 if latest is None else latest + 1
        with suppress(Unavailable):
            while done < head // CHUNK:
                postings = last if last and last.chunk == done else self._read(done)
                self._log.database.write(Write([], [self.inserted(postings)]))
                done += 1
        return min(done, head // CHUNK)

    def inserted(self, postings: Postings) -> Statement:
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

    def _read(self, chunk: int) -> Postings:
        postings = Postings(chunk)
        for entry in self._log.stretch(chunk * CHUNK, (chunk + 1) * CHUNK):
            postings.add(entry)
        return postings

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
