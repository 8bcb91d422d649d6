"""TOML, within a limit that `tomllib` lacks."""

import re
import tomllib
from typing import Any

from osce.core.files.json import DEPTH_LIMIT

_PART = r"""[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+'"""
_LONG_KEY = re.compile(rf"(?:\.[ \t]*+(?:{_PART})[ \t]*+){{{DEPTH_LIMIT}}}")


def parse_toml(text: str) -> dict[str, Any]:
    """Raises RecursionError on a key of many parts, whose memory would grow with their square."""
    if found := _LONG_KEY.search(text):
        line = text.count("\n", 0, found.start()) + 1
        raise RecursionError(f"a key is over the limit of {DEPTH_LIMIT} parts (at line {line})")
    return tomllib.loads(text)
