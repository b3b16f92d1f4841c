"""The RFC 8785 form of the JSON that the log holds."""

from typing import Any

import orjson


def canonical(value: Any) -> bytes:
    """Right for JSON with ASCII keys and no floats, which is all that an entry may hold.

    For that subset orjson writes the bytes that `rfc8785` does, many times faster.
    """
    return orjson.dumps(value, option=orjson.OPT_SORT_KEYS | orjson.OPT_STRICT_INTEGER)
