"""What the commands share: their options, and writing to a terminal."""

import re
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager
from typing import Annotated, NoReturn

import typer
from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn, TimeRemainingColumn

from service.settings import Settings
from service.store.database import Database
from service.store.opening import open_database

DatabaseOption = Annotated[
    str | None,
    typer.Option(
        metavar="URL",
        help="sqlite:///path or postgresql://host/name. Or set QUESTLEDGER_DATABASE.",
        show_default="a file in your data folder",
    ),
]


def settings_with(database: str | None) -> Settings:
    return Settings(database=database) if database else Settings()


@contextmanager
def opened(database: str | None) -> Iterator[Database]:
    with closing(open_database(settings_with(database).database)) as store:
        yield store


def inert(text: str) -> str:
    """Users' text must not steer the terminal."""
    return re.sub(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]", "\N{REPLACEMENT CHARACTER}", text)


def say(text: str = "", *, error: bool = False) -> None:
    stream = sys.stderr if error else sys.stdout
    encoding = stream.encoding or "utf-8"
    print(inert(text).encode(encoding, "replace").decode(encoding), file=stream, flush=True)


def fail(text: str, status: int = 1) -> NoReturn:
    say(text, error=True)
    raise SystemExit(status)


def progress() -> Progress:
    console = Console(stderr=True)
    return Progress(
        TextColumn("{task.description}", markup=False),
        BarColumn(),
        MofNCompleteColumn(),
        TimeRemainingColumn(),
        console=console,
        transient=True,
        disable=not console.is_terminal,
    )
