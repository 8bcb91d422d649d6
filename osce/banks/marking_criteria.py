"""A user's own marking criteria, from HealthBench's form, MedSP1000's lists, YAML or a table."""

import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any, Literal

from pydantic import Field, ValidationError

from osce.core.case import ItemId, Part
from osce.core.errors import InputError
from osce.core.files.json import read_json, read_jsonl
from osce.core.files.tables import column_name, read_sheets
from osce.core.files.text import read_text
from osce.core.files.yaml import SIZE_LIMIT, parse_documents
from osce.core.text import one_line, well_formed, words

MOST_CRITERIA = 300
LISTS = ("rubrics", "criteria", "rubric")
"""The keys under which a file or a transcript holds its criteria."""
TABLES = (".csv", ".tsv", ".xlsx")

_FIELDS = {
    "text": ("criterion", "criteria", "text", "description", "item"),
    "points": ("points", "point", "marks", "mark", "weight", "score"),
    "tags": ("tags", "tag", "category", "domain", "competency"),
    "id": ("id",),
    "speaker": ("speaker",),
}
_FIELD_OF = {name: field for field, names in _FIELDS.items() for name in names}
_REMEDIES = {
    "text": "Say what must be done, under `criterion`",
    "points": "Give a number from -1000 to 1000",
    "id": "Use letters, digits, - and _",
    "speaker": "Use doctor, patient or any",
    "tags": "Give a list of words",
}
_TOTAL = re.compile(r"(?:grand )?(?:total|sum)(?: points| marks| score)?[\d ]*")
_FAULT = re.compile(r"\W*(?:negative response|needs work|unsatisfactory|poor\W*:)", re.IGNORECASE)


class Criterion(Part):
    id: ItemId
    text: str = Field(pattern=r"\w")
    points: float = Field(default=1, ge=-1000, le=1000)
    """Negative for a fault."""
    tags: tuple[str, ...] = ()
    speaker: Literal["doctor", "patient", "any"] = "doctor"
    """Whose words can show that it is met."""


def read_criteria(path: str | Path, warnings: list[str]) -> tuple[Criterion, ...]:
    suffix = Path(path).suffix.lower()
    if suffix in TABLES:
        rows = [(s.where, row) for s in read_sheets(path, [_FIELDS["text"]]) for row in s.rows]
        if rows and _TOTAL.fullmatch(" ".join(words(" ".join(rows[-1][1].cells.values())))):
            warnings.append(f"{path}:{rows.pop()[1].line}: the total is not a criterion.")
        return _checked([(f"{at}:{row.line}", row.cells, ()) for at, row in rows], path, warnings)
    if suffix == ".json":
        return criteria_in(read_json(path, SIZE_LIMIT), path, warnings)
    if suffix == ".jsonl":
        values = [value for _, value in read_jsonl(path, SIZE_LIMIT)]
    else:
        values = [each.value for each in parse_documents(read_text(path, SIZE_LIMIT), path)]
    return criteria_in(values[0] if len(values) == 1 else values, path, warnings)


def criteria_in(value: Any, where: str | Path, warnings: list[str]) -> tuple[Criterion, ...]:
    entries = enumerate(_entries(value, ()), 1)
    return _checked([(f"{where}, criterion {n}", *each) for n, each in entries], where, warnings)


def _entries(value: Any, tags: tuple[str, ...]) -> Iterator[tuple[Any, tuple[str, ...]]]:
    """The name of a list, such as one of MedSP1000's competencies, is a tag of all in it."""
    if isinstance(value, list):
        yield from ((entry, tags) for entry in value)
    elif isinstance(value, dict):
        if listed := [inner for key, inner in value.items() if column_name(key) in LISTS]:
            yield from _entries(listed[0], tags)
        elif "criterion" in value:
            yield value, tags
        else:
            for name, inner in value.items():
                yield from _entries(inner, (*tags, name))


def _checked(
    entries: list[tuple[str, Any, tuple[str, ...]]], where: str | Path, warnings: list[str]
) -> tuple[Criterion, ...]:
    if len(entries) > MOST_CRITERIA:
        raise InputError(f"{where} has over {MOST_CRITERIA} criteria. Split it.")
    criteria = tuple(_criterion(number, *entry) for number, entry in enumerate(entries, 1))
    if not any(criterion.points > 0 for criterion in criteria):
        raise InputError(
            f"{where} has no criterion with positive points. Give a list, as in "
            '{"rubrics": [{"criterion": "Asks about allergies", "points": 2}]}.'
        )
    if twice := [name for name, count in Counter(c.id for c in criteria).items() if count > 1]:
        raise InputError(f"{where} uses the id '{twice[0]}' twice. Rename one.")
    keys = {key for _, entry, _ in entries if isinstance(entry, dict) for key in entry}
    if unused := sorted(key for key in keys if column_name(key) not in _FIELD_OF):
        warnings.append(f"{where}: not used: {one_line(', '.join(unused))}.")
    bare = [c.id for c in criteria if "points" not in c.model_fields_set]
    if 0 < len(bare) < len(criteria):
        warnings.append(f"{where}: no points, so 1 each, for {one_line(', '.join(bare))}.")
    if faults := [c.id for c in criteria if c.points > 0 and _FAULT.match(c.text)]:
        warnings.append(
            f"{where}: what reads as a fault earns points in {', '.join(faults)}. "
            "Give a fault negative points."
        )
    return criteria


def _criterion(number: int, where: str, entry: Any, groups: tuple[str, ...]) -> Criterion:
    fields: dict[str, Any] = {}
    for key, value in (entry if isinstance(entry, dict) else {"text": entry}).items():
        if (field := _FIELD_OF.get(column_name(key))) and value not in (None, ""):
            if field in fields:
                raise InputError(f"{where}: '{key}' gives the {field} a second time. Keep one.")
            fields[field] = _tidied(field, well_formed(value)) if isinstance(value, str) else value
    try:
        criterion = Criterion.model_validate({"id": f"c{number}"} | fields)
    except ValidationError as error:
        field = str(error.errors()[0]["loc"][0])
        found = (
            f"cannot be {one_line(repr(fields[field]), 60)}" if field in fields else "is missing"
        )
        raise InputError(f"{where}: the {field} {found}. {_REMEDIES[field]}.") from None
    return criterion.model_copy(update={"tags": (*map(well_formed, groups), *criterion.tags)})


def _tidied(field: str, text: str) -> object:
    if field == "tags":
        return [tag.strip() for tag in re.split("[;,]", text) if tag.strip()]
    if field == "points":
        signed = re.sub(r"^\((.*)\)$", r"-\1", text.strip("' ")).replace("−", "-").replace("–", "-")
        return re.sub(r",(?=\d\d?$)", ".", signed)
    return text if field == "text" else text.strip().lower()
