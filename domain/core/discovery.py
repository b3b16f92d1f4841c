"""Finding what a package declares, so that no central list has to name it."""

import importlib
import pkgutil
from collections.abc import Iterator
from types import ModuleType
from typing import TypeVar

T = TypeVar("T")


def modules(package: str) -> Iterator[ModuleType]:
    path = importlib.import_module(package).__path__
    for found in pkgutil.walk_packages(path, f"{package}."):
        yield importlib.import_module(found.name)


def declared(package: str, base: type[T], attribute: str) -> list[type[T]]:
    """The package's subclasses of `base` that set `attribute` themselves."""
    return [
        value
        for module in modules(package)
        for value in vars(module).values()
        if isinstance(value, type)
        and issubclass(value, base)
        and value.__module__ == module.__name__
        and attribute in vars(value)
    ]
