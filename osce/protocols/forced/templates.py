"""LangChain's f-string templates, which are Python's with nothing but names in the braces."""

import re
from functools import lru_cache
from string import Formatter

from osce.text import one_line

_NAME = re.compile(r"(?!\d+\Z)[^.\[\]]+")
_FORMAT = re.compile(r"(?:[^{}]?[<>^])?(?:[1-9]\d{0,3})?(?:\.\d{1,6})?s?")


@lru_cache(maxsize=64)
def variables(template: str) -> tuple[str, ...]:
    """The names that the template uses. Raises ValueError for anything else in braces."""
    names = []
    for _, name, spec, conversion in Formatter().parse(template):
        if name is None:
            continue
        is_plain = conversion in (None, "s", "r", "a") and _FORMAT.fullmatch(spec or "")
        if not (is_plain and _NAME.fullmatch(name)):
            raise ValueError(f"the field '{one_line(name, 40)}' is not a plain name")
        names.append(name)
    return tuple(dict.fromkeys(names))


def fill(template: str, values: dict[str, str]) -> str:
    """Braces in a value stay text."""
    return template.format_map({name: values[name] for name in variables(template)})


def escaped(text: str) -> str:
    """The template that renders as this text."""
    return text.replace("{", "{{").replace("}", "}}")
