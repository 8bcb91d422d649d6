"""The sections of a station, and which of them an attempt plays."""

from collections.abc import Collection, Iterable, Sequence
from itertools import takewhile

from osce.core.case import Case
from osce.core.errors import InputError
from osce.core.section import SECTIONS, Section, standard_sections, station_sections
from osce.core.transcript import SectionName, Turn
from osce.exams.station.sections.closure import ClosureSection
from osce.exams.station.sections.diagnosis import DiagnosisSection
from osce.exams.station.sections.history import HistorySection
from osce.exams.station.sections.physical_exam import PhysicalExamSection
from osce.exams.station.sections.workup import WorkupSection

SECTIONS.add(
    HistorySection(), PhysicalExamSection(), WorkupSection(), ClosureSection(), DiagnosisSection()
)


def choose_sections(option: str | Iterable[str] | None, *extra: str) -> tuple[SectionName, ...]:
    """From `--section`, each of whose values may be a list with commas."""
    given = [option] if isinstance(option, str) else list(option or ())
    names = {n.strip().lower().replace("-", "_") for each in given for n in each.split(",")} - {""}
    marked = [section for section in station_sections() if section.is_marked]
    if unknown := names - {"all", *(s.name for s in marked), *(s.alias for s in marked)}:
        known = ", ".join(section.name for section in marked)
        raise InputError(f"There is no section '{min(unknown)}'. Use {known} or all.")
    names.update(standard_sections() if "all" in names or not names else (), extra)
    return tuple(s.name for s in station_sections() if names & {s.name, s.alias})


def sections_of(case: Case, wanted: Collection[SectionName]) -> list[Section]:
    """Those that are played. A telephone call has no exam, and an unmarked one is never alone."""
    chosen = sorted((SECTIONS[name] for name in wanted), key=station_sections().index)
    played = [section for section in chosen if not section.is_marked or section.checklist(case)]
    return played if any(section.is_marked for section in played) else []


def record_before(section: Section, case: Case, played: Collection[Section]) -> tuple[Turn, ...]:
    """The record of the skipped sections between this one and the last one played."""
    order = station_sections()
    skipped = takewhile(lambda each: each not in played, reversed(order[: order.index(section)]))
    return tuple(turn for each in reversed(list(skipped)) for turn in each.record(case))


def with_record(case: Case, wanted: Collection[SectionName], turns: Sequence[Turn]) -> list[Turn]:
    """The played turns with the record in its places: the transcript as the agents saw it."""
    played = sections_of(case, wanted)
    whole: list[Turn] = []
    for section in played:
        whole += record_before(section, case, played)
        whole += [turn for turn in turns if turn.section == section.name]
    return whole
