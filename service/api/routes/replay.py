"""Sessions, and play told command by command."""

from collections.abc import Iterator
from itertools import groupby, islice

from domain.core.model import Model, Seq
from domain.core.table.sessions import Session, find_session, sessions
from projections.core.changes import Differ
from projections.core.story import Step, Told, by_command, follow, tell
from projections.core.view import Page
from service.api.operations import LogPage, Paged, Read, Routes, Visit

ROUTES = Routes("history")


class SessionView(Model):
    number: int
    title: str | None
    started: str
    ended: str | None
    first_seq: int
    last_seq: int | None


def session_view(session: Session) -> SessionView:
    started, ended = session.started, session.ended
    return SessionView(
        number=started.data["number"],
        title=started.data["title"],
        started=started.at,
        ended=ended.at if ended else None,
        first_seq=started.command,
        last_seq=ended.seq if ended else None,
    )


class SessionPage(Read, Paged):
    pass


@ROUTES.add("GET", "sessions")
def list_sessions(visit: Visit, query: SessionPage) -> Page[SessionView]:
    """List the sessions, with the stretch of the log that each covers."""
    views = map(session_view, sessions(visit.campaign.log, visit.ledger.seq))
    numbered = ((view.number, view) for view in views if view.number > (query.after or 0))
    return Page[SessionView].of(numbered, query.limit)


def commands(visit: Visit, after: int, until: int) -> Iterator[list[Step]]:
    """The commands that begin past `after`. `until` is the last seq of one."""
    log = visit.campaign.log
    if after >= until:
        return iter(())
    steps = follow(log.system, log.ledger_at(after), log.entries(after, until), log.ledger_at)
    return by_command(step for step in steps if step.entry.command > after)


def _told(visit: Visit, query: LogPage, first: int, last: int) -> Page[Told]:
    log = visit.campaign.log
    after, until = query.bounds(first, last)
    if query.newest_first and after < until:
        if until < last:
            until = log.entry(until + 1).command - 1
        ids = groupby(entry.command for entry in log.entries(after, until, backwards=True))
        after = min((id for id, _ in islice(ids, query.limit + 1)), default=until + 1) - 1
    live, differ = log.live_ranges(visit.ledger.seq), Differ(visit.campaign.ruleset.views.values())
    told = (tell(steps, visit.viewer, live, differ) for steps in commands(visit, after, until))
    if query.newest_first:
        return Page[Told].of(reversed([(each.command, each) for each in told]), query.limit)
    return Page[Told].of(((each.seq, each) for each in told), query.limit)


@ROUTES.add("GET", "commands", example={"newest_first": True, "limit": 20})
def list_commands(visit: Visit, query: LogPage) -> Page[Told]:
    """Tell the whole campaign command by command, in sessions and outside them."""
    return _told(visit, query, 1, visit.ledger.seq)


class ReplayPage(LogPage):
    n: Seq


@ROUTES.add("GET", "sessions/{n}/replay", example={"n": 1})
def replay_session(visit: Visit, query: ReplayPage) -> Page[Told]:
    """Tell a session command by command: who, what, the dice, and what changed from what to what.

    Commands that were undone are there too, and say so.
    """
    session = session_view(find_session(visit.campaign.log, visit.ledger, query.n))
    return _told(visit, query, session.first_seq, session.last_seq or visit.ledger.seq)
