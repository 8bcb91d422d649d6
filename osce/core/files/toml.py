"""TOML, within a limit that `tomllib` lacks."""

import re
import tomllib
from pathlib import Path
from typing import Any

from osce.core.errors import InputError
from osce.core.files.json import DEPTH_LIMIT
from osce.core.files.text import read_text
from osce.core.text import one_line

_PART = r"""[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+'"""
_LONG_KEY = re.compile(rf"(?:\.[ \t]*+(?:{_PART})[ \t]*+){{{DEPTH_LIMIT}}}")

# What copying from a web page or a chat brings along.
_FENCE = re.compile(r"^```\w*$", re.MULTILINE)
_AS_TYPED = str.maketrans("\xa0“”", ' ""')


def read_toml(path: str | Path, limit: int) -> dict[str, Any]:
    text = read_text(path, limit)
    try:
        try:
            return parse_toml(text)
        except tomllib.TOMLDecodeError:
            return parse_toml(_FENCE.sub("", text).translate(_AS_TYPED))
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        raise InputError(f"{path} is not valid TOML: {one_line(str(error))}. Fix it.") from None


def parse_toml(text: str) -> dict[str, Any]:
    """Raises RecursionError on a key of many parts, whose memory would grow with their square."""
    if found := _LONG_KEY.search(text):
        line = text.count("\n", 0, found.start()) + 1
        raise RecursionError(f"a key is over the limit of {DEPTH_LIMIT} parts (at line {line})")
    return tomllib.loads(text)
