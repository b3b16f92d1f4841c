"""Correcting the past, and deciding everything after it again with the same dice."""

from dataclasses import replace
from itertools import islice
from typing import Annotated, Any

from pydantic import Field, ValidationError

from domain.core.actions import Action, EnteredFaces, entered_dice, require_may_enter
from domain.core.canonical import canonical
from domain.core.dice.cup import EnteredDice
from domain.core.dice.reuse import EarlierRoll, ReusedCup
from domain.core.dice.rolls import Rolled
from domain.core.entries import Entry
from domain.core.events import Fact
from domain.core.history import command_id
from domain.core.ledger import Ledger
from domain.core.model import Seq
from domain.core.people import ALL, Member
from domain.core.refusals import Invalid, Refused, Unknown
from domain.core.requests import Context
from domain.core.timeline import Amended, Replayed
from domain.core.undo import Conflict, TimeRequest, move
from domain.core.words import counted, listed

REACH = 1000


class Amend(TimeRequest):
    """Remove a past command or change its fields, and decide every later one again.

    Later commands keep their dice, and no server die is drawn. One that would now be refused, or
    would need dice that it never rolled, makes this a 409 until it is dropped or given dice.
    It reaches back 1,000 commands, and is undone as one step.
    """

    operation = "amend"
    example = {"command": 42, "replace_with": {"by": 2}, "preview": True}

    command: Seq
    replace_with: Annotated[dict[str, Any], Field(min_length=1)] | None = None
    """The fields of that command's request that change. If left out, the command is removed."""
    drop: Annotated[tuple[Seq, ...], Field(max_length=REACH)] = ()
    """Later commands to leave out."""
    dice: EnteredFaces | None = None
    """Faces for the dice that commands now need and never rolled. Used in order."""

    def permit(self, context: Context) -> None:
        super().permit(context)
        if self.dice or (self.replace_with or {}).get("dice"):
            require_may_enter(context)

    def decide(self, context: Context) -> list[Fact]:
        facts, conflicts = self.plan(context)
        if conflicts:
            commands = listed(str(each.command) for each in conflicts[:10])
            raise Refused(
                "amend_conflict",
                f"{counted(len(conflicts), 'command')} cannot stand ({commands}). "
                f"The first: {conflicts[0].detail} Name later ones in drop, or enter dice.",
                conflicts=[each.model_dump() for each in conflicts],
            )
        return facts

    def plan(self, context: Context) -> tuple[list[Fact], list[Conflict]]:
        target, *later = self._line(context)
        if strays := set(self.drop) - set(map(command_id, later)):
            raise Invalid("drop", f"{min(strays)} is not one of the commands after {self.command}")
        replay = _Replay(context, target.seq - 1, entered_dice(context, self.dice))
        if self.replace_with:
            replay.step(target, self.replace_with)
        for request in later:
            if command_id(request) not in self.drop:
                replay.step(request, {})
        amended = Amended(
            command=context.command,
            original=self.command,
            removed=self.replace_with is None,
            replayed=tuple(replay.replayed),
            dropped=tuple(sorted(set(self.drop))),
        )
        return [*replay.facts, Fact(amended, ALL)], replay.conflicts

    def _line(self, context: Context) -> list[Entry]:
        """The requests of the amended command and of those after it, in order."""
        history, head = context.history, context.ledger.seq
        if self.command > head:
            raise Unknown("command", self.command)
        entry = history.entry(self.command)
        if entry.command != entry.seq:
            message = f"seq {entry.seq} is inside command {entry.command}"
            raise Invalid("command", message, "inside_command")
        if entry.data.get("kind") != "game":
            raise Refused("cannot_amend", "Only play can be amended, not the table or an undo.")
        line = []
        for request in islice(history.live_commands(entry.seq - 1, head, backwards=True), REACH):
            line.append(request)
            if command_id(request) == self.command:
                return line[::-1]
        if len(line) == REACH:
            raise Refused("too_far_back", f"Amend reaches back {REACH:,} commands; fork instead.")
        raise Refused("command_undone", "That command has been undone, so it counts no more.")


class _Replay:
    def __init__(self, context: Context, start: int, extra: EnteredDice) -> None:
        self.facts: list[Fact] = []
        self.conflicts: list[Conflict] = []
        self.replayed: list[int] = []
        self._context = context
        self._extra = extra
        self._ledger: Ledger[Any] = replace(context.ledger, seq=context.command)
        self._record([move(context, "amend", start)])

    def step(self, request: Entry, changes: dict[str, Any]) -> None:
        id, action = command_id(request), self._action(request, changes)
        # Who may act for whom was settled the first time.
        author = Member(request.by, "", request.data["role"], tuple(self._ledger.game.names()))
        corrected = entered_dice(self._context, getattr(action, "dice", None))
        faces = corrected if "dice" in changes else EnteredDice(None)
        cup = ReusedCup(self._versions(request), faces, self._extra)
        try:
            facts = action.play_out(replace(self._context, ledger=self._ledger, caller=author), cup)
            if cup.missing:
                raise Refused("needs_dice", f"It would need {listed(cup.missing[:10])}.")
        except Refused as refusal:
            conflict = Conflict(
                command=id,
                operation=action.operation,
                code=refusal.code,
                detail=refusal.detail,
                dice=tuple(cup.missing),
            )
            self.conflicts.append(conflict)
            return
        replayed = Replayed(
            operation=action.operation,
            request=action.model_dump(mode="json"),
            kind="game",
            role=author.role,
            rules=self._context.system.rules,
            parent=self._ledger.timeline.head,
            original=id,
            corrected=bool(changes),
        )
        # A correction may hold fields that only the GM should read.
        audience = self._context.caller.in_private if changes else request.audience
        facts = [Fact(replayed, audience), *facts]
        self._record([fact._replace(author=(request.by, request.session)) for fact in facts])
        self.replayed.append(id)

    def _action(self, request: Entry, changes: dict[str, Any]) -> Action[Any]:
        model = self._context.system.requests[request.data["operation"]]
        assert issubclass(model, Action)
        try:
            return model.model_validate_json(
                canonical(request.data["request"] | changes), strict=True
            )
        except ValidationError as error:
            first = error.errors()[0]
            raise Invalid(
                ".".join(["replace_with", *map(str, first["loc"][:1])]), first["msg"]
            ) from None

    def _versions(self, request: Entry) -> list[list[EarlierRoll]]:
        """An earlier amendment may have had no use for a die that is wanted again now."""
        history, system, head = (
            self._context.history,
            self._context.system,
            self._context.ledger.seq,
        )
        first = [] if command_id(request) == request.seq else [history.entry(command_id(request))]
        return [
            [
                (entry.seq, entry.audience, event)
                for entry in history.outcome(version, head)
                if isinstance(event := system.decode(entry), Rolled)
            ]
            for version in (*first, request)
        ]

    def _record(self, facts: list[Fact]) -> None:
        past = self._context.history.ledger_at
        for fact in facts:
            seq = self._ledger.seq + 1
            self._ledger = self._ledger.folding(fact.event, fact.audience == ALL, past, seq)
        self.facts += facts
