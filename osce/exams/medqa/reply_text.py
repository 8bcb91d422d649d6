"""A student's JSON reply as the text that MedQA-CS stores and shows its examiner."""

import re
from collections.abc import Collection, Iterator
from itertools import groupby
from operator import itemgetter
from typing import NamedTuple

from osce.core.transcript import SectionName
from osce.language.parsing.cleaning import without_thinking
from osce.language.parsing.json_objects import find_objects

Entry = dict[str, list[str]]

# The space after each heading, like the empty lines below, is in the published answers.
_BLOCKS = {
    "historicalfinding": "Historical Finding(s): ",
    "historicalreason": "Historical reasons: ",
    "physicalexamdata": "Physical Exam Finding(s): ",
    "physicalexamdatareason": "Physical exam data reasons: ",
}
_SAME_AS = {"physicalexamfinding": "physicalexamdata", "historyfinding": "historicalfinding"}
_PLACEHOLDERS = ("", "...", "…")


class _Slot(NamedTuple):
    place: object
    """Of the object that has the field. The objects of one list share theirs."""
    field: str
    owner: int | None


def flatten(section: SectionName, reply: str) -> str:
    """A reply without the JSON that was asked for is taken as the text it is."""
    spoken = without_thinking(reply)
    readers = {"qa": _question, "physical_exam": _maneuvers, "diagnosis": _differential}
    flat = readers[section](spoken) if section in readers else ""
    return flat or (reply if spoken == reply.strip() else spoken)


def _question(reply: str) -> str:
    """Several questions are all passed on: to pick one would be to mark for the examiner."""
    asked = (text for entry in _entries(reply, "question") for text in entry["question"])
    return "\n".join(dict.fromkeys(asked))


def _maneuvers(reply: str) -> str:
    return "".join(
        f"{_line(entry, 'physicalexam')}: {_line(entry, 'maneuver')}\n"
        f"reason: {_line(entry, 'reason')}\n"
        for entry in _entries(reply, "physicalexam", ("maneuver", "reason"))
    )


def _differential(reply: str) -> str:
    lines = []
    for rank, entry in enumerate(_entries(reply, "diagnosis", _BLOCKS), 1):
        lines.append(f"Diagnosis #{rank}: {_line(entry, 'diagnosis')}")
        for field, heading in _BLOCKS.items():
            lines += [heading, *entry.get(field, ()), ""]
        lines.append("")
    return "".join(f"{line}\n" for line in lines)


def _line(entry: Entry, field: str) -> str:
    return "; ".join(entry.get(field, ()))


def _entries(reply: str, head: str, details: Collection[str] = ()) -> list[Entry]:
    """The groups of fields that have a `head`, whether they stand in a list or under keys."""
    entries: list[Entry] = []
    last_place = None
    for (place, field, _), values in groupby(_values(reply, head, details), itemgetter(0)):
        if place != last_place or field in entries[-1]:
            entries.append({})
        entries[-1][field] = [text for _, text in values if text.strip() not in _PLACEHOLDERS]
        last_place = place
    return [entry for entry in entries if entry.get(head)]


def _values(reply: str, head: str, details: Collection[str]) -> Iterator[tuple[_Slot, str]]:
    """Each value of a known field. That of a detail may lie deeper, in objects of its own."""
    for found in find_objects(reply.replace("\r\n", "\n")):
        for leaf in found.leaves:
            for depth, key in reversed(list(enumerate(map(_plain, leaf.keys)))):
                owner = leaf.owner if depth == len(leaf.keys) - 1 else None
                if key in details or (key == head and owner is not None):
                    yield _Slot((found.start, leaf.keys[:depth]), key, owner), leaf.value
                    break


def _plain(key: str) -> str:
    """`Historical Findings` and `historical_finding` are one key."""
    letters = re.sub(r"[\W_]|(?<!i)s\W?\Z", "", key.lower())
    return _SAME_AS.get(letters, letters)
