"""`dataclasses.replace` for state, several times as fast. Folding is little else.

It copies the fields and skips `__init__`, so state may have no `__post_init__` or cached value.
A class must have slots for all of its fields or for none.
"""

from dataclasses import fields
from functools import cache
from typing import TYPE_CHECKING, Any

__all__ = ["replace"]


@cache
def _setters(cls: type[Any]) -> dict[str, Any]:
    """For each field, what fills its slot."""
    return {
        each.name: getattr(getattr(cls, each.name, None), "__set__", None) for each in fields(cls)
    }


def _replace(original: Any, /, **changes: Any) -> Any:
    cls: Any = type(original)
    setters, copy = _setters(cls), object.__new__(cls)
    if not changes.keys() <= setters.keys():
        raise TypeError(f"{cls.__name__} lacks one of {list(changes)}")
    if cls.__dictoffset__:
        copy.__dict__.update(original.__dict__, **changes)
    else:
        for name, fill in setters.items():
            fill(copy, changes[name] if name in changes else getattr(original, name))
    return copy


if TYPE_CHECKING:  # mypy checks the field names only for this one
    from dataclasses import replace
else:
    replace = _replace
