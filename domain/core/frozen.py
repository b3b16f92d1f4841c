"""`dataclasses.replace` for state, several times as fast. Folding is little else.

It copies `__dict__` and skips `__init__`, so state may have no slots, `__post_init__` or cached
value.
"""

from typing import TYPE_CHECKING, Any

__all__ = ["replace"]

_new, _set = object.__new__, object.__setattr__


def _replace(original: Any, /, **changes: Any) -> Any:
    before = original.__dict__
    after = before | changes
    if len(after) != len(before):
        raise TypeError(f"{type(original).__name__} lacks one of {list(changes)}")
    copy = _new(type(original))
    _set(copy, "__dict__", after)
    return copy


if TYPE_CHECKING:  # mypy checks the field names only for this one
    from dataclasses import replace
else:
    replace = _replace
