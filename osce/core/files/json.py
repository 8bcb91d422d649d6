"""JSON and JSON Lines, with the file and line in every error."""

import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from osce.core.errors import InputError
from osce.core.files.text import SIZE_LIMIT, read_text

DEPTH_LIMIT = 50

_SPACE = re.compile(r"[\s\ufeff]*")
# Not strict: a tab or line break typed inside a string is what its writer meant.
_DECODER = json.JSONDecoder(strict=False)


def read_json(path: str | Path, limit: int = SIZE_LIMIT) -> Any:
    (_, value), *others = parse_values(read_text(path, limit), path)
    if others:
        raise InputError(f"{path}:{others[0][0]}: a second JSON value starts here. Keep only one.")
    return value


def read_jsonl(path: str | Path, limit: int = SIZE_LIMIT) -> list[tuple[int, Any]]:
    """Each value with its line number. A value may span lines, and blank lines are skipped."""
    return list(parse_values(read_text(path, limit), path))


def parse_values(text: str, name: str | Path) -> Iterator[tuple[int, Any]]:
    """The JSON values that follow one another in a text, each with the line that it starts on."""
    line, counted_to, start = 1, 0, _skip_space(text, 0)
    if start == len(text):
        raise InputError(f"{name} is empty. Check that it was saved.")
    while start < len(text):
        line += text.count("\n", counted_to, start)
        value, end = _decode(text, start, name, line)
        yield line, value
        counted_to, start = start, _skip_space(text, end)


def _skip_space(text: str, position: int) -> int:
    space = _SPACE.match(text, position)
    return space.end() if space else position


def _decode(text: str, start: int, name: str | Path, line: int) -> tuple[Any, int]:
    too_deep = f"{name}:{line}: nested more than {DEPTH_LIMIT} levels deep. Flatten it."
    try:
        value, end = _DECODER.raw_decode(text, start)
    except json.JSONDecodeError as error:
        raise InputError(f"{name}:{error.lineno}: {_fault(error)}") from None
    except RecursionError:
        raise InputError(too_deep) from None
    except ValueError:
        raise InputError(f"{name}:{line}: a number is too long. Put it in quotes.") from None
    if _is_too_deep(value):
        raise InputError(too_deep)
    return value, end


def _fault(error: json.JSONDecodeError) -> str:
    before, rest = error.doc[: error.pos].rstrip(), error.doc[error.pos :].lstrip()
    if error.msg.startswith("Unterminated") or not rest:
        return "the JSON stops short, so the file may be cut. Save or download it again."
    if rest.startswith(("//", "/*", "#", "```")):
        return "JSON cannot hold a comment or a line of ```. Delete it."
    if "trailing comma" in error.msg or (before.endswith(",") and rest[0] in "]}"):
        return "JSON allows no comma before a closing bracket. Delete it."
    return f"not valid JSON ({error.msg.removesuffix(' at')}, column {error.colno}). Correct it."


def _is_too_deep(value: Any) -> bool:
    level = [value]
    for _ in range(DEPTH_LIMIT + 1):
        level = [
            child
            for parent in level
            if isinstance(parent, dict | list)
            for child in (parent.values() if isinstance(parent, dict) else parent)
        ]
        if not level:
            return False
    return True
