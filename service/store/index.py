"""Finding a campaign's entries by term, such as the rolls of one character.

The log is cut into chunks. For each full chunk and each term in it, one row holds a bit for every
entry. Rows never change, so any server may write them, and no command waits for them. The entries
past the last full chunk are read from the log.
"""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterator
from contextlib import suppress
from functools import reduce
from itertools import islice
from operator import and_

from domain.core.entries import Entry
from projections.core.rolls import terms
from service.store.database import Unavailable, Write, marks
from service.store.fingerprint import derived_stream
from service.store.log import StoredLog

CHUNK = 500
DONE = ""  # the term that every indexed chunk has
FETCH = 101  # one more than the usual page
FIRST_WINDOW = 8


class Index:
    def __init__(self, log: StoredLog) -> None:
        self._log = log
        self._stream = derived_stream(log.campaign)

    def catch_up(self, head: int) -> int:
        """Index the full chunks up to `head`, as far as they can be written, and count them."""
        sql = "SELECT max(chunk) FROM postings WHERE stream = ? AND term = ?"
        [(last,)] = self._log.database.query(sql, self._stream, DONE)
        done = 0 if last is None else last + 1
        with suppress(Unavailable):
            while done < head // CHUNK:
                self._write(done)
                done += 1
        return min(done, head // CHUNK)

    def search(
        self,
        wanted: Collection[str],
        after: int,
        until: int,
        *,
        backwards: bool = False,
        keep: Callable[[int], bool] = lambda seq: True,
    ) -> Iterator[Entry]:
        """The entries with `after < seq <= until` that have every wanted term."""
        indexed = self.catch_up(until) * CHUNK
        seqs = self._seqs(list(wanted), range(after // CHUNK, indexed // CHUNK), backwards)
        older = self._fetch(seq for seq in seqs if seq > after and keep(seq))
        newer = (
            entry
            for entry in self._log.entries(max(after, indexed), until, backwards=backwards)
            if keep(entry.seq) and terms(entry).issuperset(wanted)
        )
        for part in (newer, older) if backwards else (older, newer):
            yield from part

    def _write(self, chunk: int) -> None:
        postings: dict[str, int] = defaultdict(int, {DONE: 0})
        for entry in self._log.entries(chunk * CHUNK, (chunk + 1) * CHUNK):
            for term in terms(entry):
                postings[term] |= 1 << (entry.seq - 1) % CHUNK
        rows = [
            (self._stream, term, chunk, bits.to_bytes(CHUNK // 8 + 1, "little"))
            for term, bits in sorted(postings.items())
        ]
        values = ", ".join(["(?, ?, ?, ?)"] * len(rows))
        sql = f"INSERT INTO postings VALUES {values} ON CONFLICT DO NOTHING"
        self._log.database.write(Write([], [(sql, [value for row in rows for value in row])]))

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
