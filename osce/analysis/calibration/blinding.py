"""Keeping a student's name from a marker."""

import re

from osce.agents.cast import HUMAN
from osce.agents.role import Role
from osce.core.text import words


def names_of(student: Role) -> re.Pattern[str]:
    """Matches the student's name, and for a model its family and maker: Claude, Anthropic."""
    is_named = student.kind in ("model", "person", "imported") and student.name != HUMAN
    names = [student.name] if is_named else []
    if is_named and student.kind == "person":
        names += [part.title() for part in words(student.name) if len(part) > 2]
    if student.model:
        family = re.findall(r"[a-z]{3,}", student.model.id.lower().rpartition("/")[2])[:1]
        names += [student.model.id, student.model.provider, *family]
        names += ["chatgpt"] * (family == ["gpt"])
    longest_first = "|".join(map(re.escape, sorted(names, key=len, reverse=True))) or "(?!)"
    # A person's name may be a common word, such as May or Will.
    flags = re.NOFLAG if student.kind == "person" else re.IGNORECASE
    return re.compile(rf"(?<!\w)(?:{longest_first})(?!\w)", flags)
