from typing import Annotated

import typer

from domain.core.entries import Damaged
from domain.core.refusals import Unknown
from domain.core.words import counted
from projections.games import RULESETS
from service.cli.terminal import DatabaseOption, inert, opened, progress, say
from service.store.directory import listings
from service.store.log import StoredLog
from service.store.rebuild import rebuild as rebuild_log


def rebuild(
    campaign: Annotated[str | None, typer.Argument(help="Its id. All, if left out.")] = None,
    database: DatabaseOption = None,
) -> None:
    """Throw away snapshots and indexes, and make them again from the events alone."""
    damaged = False
    with opened(database) as store, progress() as bar:
        chosen = [listing for listing in listings(store) if campaign in (None, listing.id)]
        if campaign and not chosen:
            raise Unknown("campaign", campaign)
        for listing in chosen:
            log = StoredLog(store, listing.id, RULESETS[listing.system].system)
            head = log.head()
            task = bar.add_task(inert(listing.name), total=head)
            try:
                for seq in rebuild_log(log, head):
                    bar.update(task, completed=seq)
                say(f"{listing.id}  {counted(head, 'entry', 'entries')}  {listing.name}")
            except Damaged as error:
                say(f"{listing.id}  {error}", error=True)
                damaged = True
            bar.remove_task(task)
    if not chosen:
        say("There are no campaigns in this database.")
    raise typer.Exit(int(damaged))
