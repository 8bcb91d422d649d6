"""Tells the score of one part of a rubric from the score of the whole."""

import re

from osce.language.parsing.fields import Field

_HEADING = re.compile(r"#{1,6} .+|(?:\d[.)] )?\*\*[^*]+\*\*:?|[^:]+:")
_TITLE = re.compile(r"(?:\d[.)] )?[A-Z][\w ]+")
_LONGEST_HEADING = 6
_PART = re.compile(
    r"^\W{0,6}(?:(?:criterion|part|diagnosis) ?#?\d|(?:\d[.)] )?(?:exam )?coverage\W*$)",
    re.I | re.M,
)
_WHOLE = re.compile(
    r"evaluat|assess|verdict|result|grad|overall|total|final|summary|conclusion|decision|feedback"
    r"|review|mark|scor|rating|response|answer|output|examiner|osce|here|therefore|follow|\bso\b"
    r"|^\W*(?:physical exam\w*|closure|(?:differential )?diagnosis)\W*$",
    re.I,
)


def heads_a_part(before: Field) -> bool:
    """Whether a `Score:` that comes next stands under a heading such as `Coverage`."""
    lines = [line.strip() for line in before.value.splitlines()[bool(before.kind) :]]
    lines = [line for line in lines if line.strip("-*_` ")]
    if not lines or _WHOLE.search(lines[-1]):
        return False
    if before.kind is None and _PART.search(lines[0]):
        return True
    is_title = before.kind is None and _TITLE.fullmatch(lines[-1])
    is_short = len(lines[-1].split()) <= _LONGEST_HEADING
    return bool(is_short and (is_title or _HEADING.fullmatch(lines[-1]) or _PART.match(lines[-1])))
