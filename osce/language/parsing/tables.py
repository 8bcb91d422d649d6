"""Rewrites a markdown table as labelled lines."""

import re

from osce.language.parsing.labels import kind_of

_TABLE = re.compile(r"(?:^[ \t]{0,8}\|.*+\n?)++", re.M)
_RULE = re.compile(r"[\s|:-]*")
_ATTAINABLE = re.compile(r"max|possible|weight|available|out of", re.I)
_NUMBER = re.compile(r"[*_]{0,3}\d[\d./%*_ ]*")


def tables_as_labels(text: str) -> str:
    return _TABLE.sub(_as_lines, text)


def _as_lines(table: re.Match[str]) -> str:
    head, *body = [
        [cell.strip() for cell in line.strip().strip("|").split("|")]
        for line in table[0].splitlines()
        if not _RULE.fullmatch(line)
    ] or [[""]]
    if len(body) == 1 and _heads_columns(head, body[0]):
        return "".join(f"{name}: {cell}\n" for name, cell in zip(head, body[0], strict=False))
    ignored = {column for column, name in enumerate(head) if _ATTAINABLE.search(name)}
    rows = body if body and not _NUMBER.fullmatch(head[-1]) else [head, *body]
    return "".join(_as_line(row, ignored) for row in rows)


def _heads_columns(head: list[str], row: list[str]) -> bool:
    """True of `Score | Reason` over values; false of `Criterion | Score` over a labelled row."""
    has_values = any(map(_NUMBER.fullmatch, head))
    return not has_values and bool(kind_of(head[0]) or _NUMBER.fullmatch(row[0]))


def _as_line(row: list[str], ignored: set[int]) -> str:
    cells = [cell for column, cell in enumerate(row) if column and cell and column not in ignored]
    numbers = [cell for cell in cells if _NUMBER.fullmatch(cell)]
    return f"{row[0].replace(':', '')}: {' or '.join(numbers) or '; '.join(cells)}\n"
