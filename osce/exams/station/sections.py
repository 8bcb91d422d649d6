"""Which sections of a case are played, and the case's own record of those that are not."""

from collections.abc import Collection, Sequence

from osce.core.case import Case
from osce.core.checklist import checklist
from osce.core.transcript import STATION_SECTIONS, Section, Turn

NOTHING_ABNORMAL = "Nothing abnormal is found."


def sections_of(case: Case, wanted: Collection[Section]) -> list[Section]:
    """The sections that are played. A work-up has no mark, so it is never the only one."""
    marked = marked_sections_of(case, wanted)
    has_workup = bool(marked) and "workup" in wanted
    return [s for s in STATION_SECTIONS if s in marked or (s == "workup" and has_workup)]


def marked_sections_of(case: Case, wanted: Collection[Section]) -> list[Section]:
    """The wanted sections that the case can mark: a telephone call has no physical exam."""
    return [
        section for section in STATION_SECTIONS if section in wanted and checklist(case, section)
    ]


def record_before(section: Section, case: Case, played: Sequence[Section]) -> tuple[Turn, ...]:
    """The record of the skipped sections between this one and the last one played.

    A skipped closure has no record, because the sample closure gives the diagnosis away.
    """
    turns: list[Turn] = []
    for earlier in reversed(STATION_SECTIONS[: STATION_SECTIONS.index(section)]):
        if earlier in played:
            break
        turns = _record(earlier, case) + turns
    return tuple(turns)


def with_record(case: Case, wanted: Collection[Section], turns: Sequence[Turn]) -> list[Turn]:
    """The played turns with the record in its places: the transcript as the agents saw it."""
    played = sections_of(case, wanted)
    whole: list[Turn] = []
    for section in played:
        whole += record_before(section, case, played)
        whole += [turn for turn in turns if turn.section == section]
    return whole


def findings_text(case: Case, ids: Collection[str]) -> str:
    """The case's own words for those findings."""
    lines = [f"{e.system}: {e.finding}" for e in case.exam if e.id in ids and e.finding]
    return "\n".join([*lines, "Nothing else abnormal is found."]) if lines else NOTHING_ABNORMAL


def _record(section: Section, case: Case) -> list[Turn]:
    if section == "qa":
        return [
            Turn(number=0, section="qa", student=item.question, reply=item.answer, items=(item.id,))
            for item in case.history
        ]
    found = tuple(item.id for item in case.exam if item.finding)
    if section == "physical_exam" and found:
        said, reply = "(examines the patient)", findings_text(case, found)
        return [Turn(number=0, section=section, student=said, reply=reply, items=found)]
    return []
