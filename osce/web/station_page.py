"""What a station's page may show. The page is given this and never the case, which has the key."""

from collections.abc import Iterator
from dataclasses import dataclass

from osce.core.case import Case, Doorway
from osce.core.checklist import closure_items, expected_maneuvers, reason_id
from osce.core.marks import Mark
from osce.core.section import SECTIONS, Section
from osce.core.transcript import Exchange, SectionName, Turn
from osce.engine.journal.records import Said, Scope
from osce.web.attempt import BrowserAttempt
from osce.web.attempt_info import AttemptInfo
from osce.web.forms import Draft, Unsent


@dataclass(frozen=True)
class Feedback:
    """What a turn earned. Reasons and item ids are left out, since they name what is missing."""

    manner: int | None
    score: float | None
    earned: tuple[str, ...]
    is_awaited: bool


@dataclass(frozen=True, kw_only=True)
class StationPage:
    info: AttemptInfo
    title: str
    doorway: Doorway
    sections: list[Section]
    section: Section
    stage: str
    """The section that awaits an answer, or `waiting`, `marking` or `stalled`."""
    form: str
    """That of the section that awaits an answer, if one does."""
    step: int
    draft: Draft
    unsent: tuple[Unsent, ...]
    is_slow: bool
    turns: list[tuple[Exchange, Feedback | None]]
    unanswered: Said | None
    was_refused: bool
    question: str
    turns_left: int
    allowance_left: int | None
    minutes_left: float | None


def station_page(attempt: BrowserAttempt) -> StationPage:
    case, view, state = attempt.case, attempt.view, attempt.state
    return StationPage(
        info=attempt.info,
        title=case.title,
        doorway=case.doorway,
        sections=attempt.sections,
        section=attempt.section,
        stage=view.section if view else _pause(attempt),
        form=SECTIONS[view.section].form if view else "",
        step=attempt.step,
        draft=attempt.drafts.at(attempt.step),
        unsent=attempt.drafts.unsent,
        is_slow=attempt.is_slow,
        turns=[
            (turn.exchange, _feedback(attempt, turn) if attempt.marks_shown else None)
            for turn in state.turns
        ],
        unanswered=attempt.unanswered,
        was_refused=attempt.was_refused,
        question=view.question if view else "",
        turns_left=view.turns_left if view else 0,
        allowance_left=view.allowance_left if view else None,
        minutes_left=view.minutes_left if view else None,
    )


def _pause(attempt: BrowserAttempt) -> str:
    if attempt.is_stalled:
        return "stalled"
    return "marking" if attempt.is_finished else "waiting"


def _feedback(attempt: BrowserAttempt, turn: Turn) -> Feedback | None:
    if not turn.is_marked:
        return None
    grading = attempt.grading
    mark = attempt.state.marks[grading.name].get(turn.number)
    failed = Scope("examiner", turn.section, turn.number, grading.name) in attempt.state.failures
    return Feedback(
        manner=turn.manner.score if turn.manner else None,
        score=mark.score if mark else None,
        earned=tuple(dict.fromkeys(_earned(attempt.case, turn.section, mark))) if mark else (),
        is_awaited=bool(grading.examiners) and not (mark or failed),
    )


def _earned(case: Case, section: SectionName, mark: Mark) -> Iterator[str]:
    met = mark.items or ()
    if section == "qa":
        yield from (item.topic for item in case.history if item.id in met and item.topic)
    elif section == "physical_exam":
        for item in expected_maneuvers(case):
            if item.id in met:
                yield item.system + (", with its reason" if reason_id(item) in met else "")
    elif section == "closure":
        # An item's own words would give the diagnosis away before the note is written.
        kinds = (item.kind for item in closure_items(case) if item.id in met)
        yield from (kind.replace("_", " ").capitalize() for kind in kinds)
