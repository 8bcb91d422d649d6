"""An examiner's text as the mark of a row, and a mark as the text that the files store."""

import json
import re
from typing import Any

from osce.marks import Mark
from osce.parsing.objects import find_objects
from osce.parsing.thinking import without_thinking
from osce.parsing.verdict import parse_total, parse_verdict
from osce.protocols.forced.case import ForcedCase
from osce.transcript import Section
from osce.verdict import Verdict, max_score

_TOTAL = "total score"
_OUT_OF = re.compile(r'"total score":\s{0,9}"[\d.]{1,9}/([1-4]\d|5[0-8])"')


def read_verdict(section: Section, text: str) -> Verdict | None:
    return parse_total(text) if section == "diagnosis" else parse_verdict(text, max_score(section))


def mark_of(verdict: Verdict, section: Section, case: ForcedCase) -> Mark:
    is_over = section == "diagnosis" and verdict.score > (case.published_maximum or 0)
    return Mark(
        score=verdict.score,
        reason=verdict.reason,
        items=None,
        flags=("over_maximum",) if is_over else (),
    )


def stored_maximum(text: str) -> int | None:
    """What a stored total, such as `"42/56"`, says that it is out of."""
    found = _OUT_OF.search(text)
    return int(found[1]) if found else None


def as_stored(mark: Mark, section: Section, case: ForcedCase, reply: str | None) -> str:
    """The examiner's own reply where there is one. A total is written as `"42/56"`."""
    score = int(mark.score) if mark.score.is_integer() else round(mark.score, 6)
    if section != "diagnosis":
        name = "score" if section == "qa" else "overall score"
        return reply or json.dumps({name: score, "reason": mark.reason}, indent=2)
    assert case.published_maximum
    fields = _object_with_total(reply or "") or {_TOTAL: None, "reason": mark.reason}
    fields[_TOTAL] = f"{score}/{case.published_maximum}"
    fields["accuracy"] = f"{score / case.published_maximum:.2%}"
    return json.dumps(fields, indent=2)


def _object_with_total(reply: str) -> dict[str, Any] | None:
    text = without_thinking(reply)
    for found in reversed(list(find_objects(text))):
        try:
            fields: dict[str, Any] = json.loads(text[found.start : found.end], strict=False)
        except (ValueError, RecursionError):
            continue
        if _TOTAL in fields:
            return fields
    return None
