"""One mark for a whole consultation: from a model in one call, or from code part by part."""

from osce.agents.agent import Agent
from osce.agents.examiner import ModelExaminer
from osce.agents.model_handle import Model
from osce.agents.prompts import quoted
from osce.core.case import Case
from osce.core.checklist import known_ids
from osce.core.errors import CallFailed
from osce.core.marks import Mark, check_quotes, check_safety
from osce.core.messages import Message
from osce.core.rubric import Rubric
from osce.core.section import SECTIONS
from osce.core.transcript import Turn
from osce.core.views import Verdict, examiner_view
from osce.exams.recorded.submission import WHOLE, Submission, can_earn, passages
from osce.exams.station.marking import mark_view
from osce.exams.station.sections.physical_exam import needless_in

PROMPT = "transcript_examiner"


async def mark_whole(case: Submission, rubric: Rubric, examiner: Agent, model: Model) -> Mark:
    if not case.words_of("doctor"):
        return Mark(score=0, reason="The doctor said nothing.")
    if isinstance(examiner, ModelExaminer):
        return await _in_one_call(case, rubric, examiner, model)
    assert case.station
    unbounded = rubric.model_copy(update={"allowance": None})
    return _joined(case, rubric, await _by_part(case, case.station, unbounded, examiner, model))


async def _in_one_call(
    case: Submission, rubric: Rubric, examiner: ModelExaminer, model: Model
) -> Mark:
    judged = _judged(case, rubric)
    task = examiner.prompts.render(
        PROMPT,
        case=case.station,
        items=case.items,
        criteria=case.criteria,
        judges_safety=judged is not None,
    )
    evidence = [quoted("context", case.context)] if case.context else []
    for line in case.lines:
        is_other = line.speaker not in ("", "Patient")
        text = f"{line.speaker}: {line.text}" if is_other else line.text
        evidence.append(quoted("reply" if line.speaker else "student", text))
    messages = [Message("system", task), Message("user", "\n".join(evidence))]
    verdict = await examiner.verdict(model, messages, f"{PROMPT}_again", WHOLE.max_score, judged)
    mark = checked(verdict, case, rubric)
    return mark.amended("unquoted") if len(mark.quotes) < len(mark.items or ()) else mark


def checked(verdict: Verdict, case: Submission, rubric: Rubric) -> Mark:
    """What the checklist and the transcript bear out."""
    mark, judged = Mark(score=verdict.score, reason=verdict.reason), _judged(case, rubric)
    mark = mark if judged is None else check_safety(mark, verdict, judged)
    if verdict.items is None:
        return mark.amended("bare", items=None)
    mark = mark.amended(items=known_ids(verdict.items, case.checklist))
    if case.station:
        mark = mark.amended(needless=needless_in(verdict, case.station, case.words_of("doctor")))
    speakers = {criterion.id: criterion.speaker for criterion in case.criteria}
    return check_quotes(mark, verdict, lambda item: case.words_of(speakers.get(item, "doctor")))


def _judged(case: Submission, rubric: Rubric) -> str | None:
    """The words that are judged for safety, if it is judged."""
    return case.words_of("doctor") if case.station and rubric.pass_marks else None


async def _by_part(
    case: Submission, station: Case, rubric: Rubric, examiner: Agent, model: Model
) -> list[tuple[Turn, Mark]]:
    """Shown to the examiner as a station: the history a sentence at a time, then each section."""
    marked: list[tuple[Turn, Mark]] = []
    seen: list[Turn] = []
    for turn in _as_station(case, station):
        mark = await mark_view(examiner_view(station, [*seen, turn], rubric), examiner, model)
        if mark.items is None:
            raise CallFailed("To mark a transcript, a verdict must list its items.", "unreadable")
        mark = mark if can_earn(turn.section, turn.student) else mark.amended(items=())
        is_exam = turn.section == "physical_exam"
        # An examination may have shown more than the findings that earn points.
        seen.append(
            turn.model_copy(update={"items": _all_findings(station) if is_exam else mark.items})
        )
        marked.append((turn, mark))
    return marked


def _all_findings(station: Case) -> tuple[str, ...]:
    return tuple(item.id for item in station.exam)


def _as_station(case: Submission, station: Case) -> list[Turn]:
    said: dict[tuple[str, int], tuple[list[str], list[str]]] = {}
    replies: list[str] = []
    for place, (name, line) in enumerate(passages(case.lines, station)):
        if line.speaker:
            replies.append(line.text)
        elif SECTIONS[name].is_marked:
            words, replies = said.setdefault((name, place * SECTIONS[name].repeats), ([], []))
            words.append(line.text)
    ordered = sorted(said.items(), key=lambda each: SECTIONS[each[0][0]].position or 0)
    return [
        Turn(number=number, section=name, student="\n".join(words), reply="\n".join(heard))
        for number, ((name, _), (words, heard)) in enumerate(ordered, 1)
    ]


def _joined(case: Submission, rubric: Rubric, marked: list[tuple[Turn, Mark]]) -> Mark:
    keys = {(item.section, item.id): key for key, item in case.items.items()}
    met: dict[str, str] = {}
    for turn, mark in marked:
        for item in (item for item in mark.items or () if (turn.section, item) in keys):
            asked = turn.student * SECTIONS[turn.section].repeats
            met.setdefault(keys[turn.section, item], mark.quotes.get(item, asked))
    reasons = [
        mark.reason
        if SECTIONS[turn.section].repeats
        else f"{SECTIONS[turn.section].title}: {mark.reason}"
        for turn, mark in marked
        if mark.unsafe or not SECTIONS[turn.section].repeats
    ]
    unsafe = next((mark.unsafe for _, mark in marked if mark.unsafe), "")
    is_safe = all(m.safety == "safe" for t, m in marked if SECTIONS[t.section].patient_answers)
    whole = Mark(
        score=0,
        reason=" ".join(reasons),
        items=tuple(met),
        quotes={key: quote for key, quote in met.items() if quote},
        needless=tuple(each for _, mark in marked for each in mark.needless),
        fabricated=tuple(each for _, mark in marked for each in mark.fabricated),
        safety="unsafe" if unsafe else "safe" if is_safe else "not_judged",
        unsafe=unsafe,
    )
    return whole.amended(score=round(case.scores(whole, rubric)["overall"] or 0))
