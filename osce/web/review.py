"""After an attempt: the teacher's review of it, and the advice to the student."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from osce.core.outcome import Outcome, UnsafeAct, judge
from osce.core.rubric import with_overall
from osce.core.section import SECTIONS
from osce.engine.presentation.labels import title
from osce.engine.presentation.result import Fact
from osce.engine.presentation.transcript import Missed, Transcript
from osce.engine.saved_attempt import Attempt
from osce.engine.saved_run import Run
from osce.web.attempt_info import Review


def reviewed(run: Run, attempt: Attempt, reviews: Sequence[Review]) -> Attempt:
    """The attempt as the last review leaves it. The examiner's marks stay as they are."""
    outcome, pass_marks = attempt.outcome, run.grading.rubric.pass_marks
    if not (reviews and outcome and pass_marks):
        return attempt
    review, case, scores = reviews[-1], run.cases[attempt.case], dict(attempt.scores)
    acts = outcome.unsafe_acts if review.safety != "safe" else ()
    if review.safety == "unsafe" and not acts:
        turns = attempt.turns
        plan = next((turn for turn in turns if SECTIONS[turn.section].holds_plan), turns[-1])
        acts = (UnsafeAct(plan.number, review.unsafe or plan.student, review.reason),)
    due = run.exam.due(case, run.manifest.settings)
    earned = with_overall({name: scores[name] for name in due if name != "overall"})["overall"]
    scores["overall"] = 0.0 if acts else earned if review.overall is None else review.overall
    by_rules = judge((), {}, scores, pass_marks.at(case), outcome.omissions, outcome.lacks_plan)
    passed = by_rules.provisional_pass if review.passed is None else review.passed
    outcome = replace(
        by_rules,
        safety=review.safety or outcome.safety,
        unsafe_acts=acts,
        provisional_pass=False if acts else passed,
        lacks_plan=outcome.lacks_plan and not review.passed,
    )
    return replace(attempt, scores=scores, outcome=outcome)


def advice_on(transcript: Transcript) -> Iterator[Fact]:
    """What to do better and why, the gravest first: what failed the station leads."""
    result, scores = transcript.result, transcript.attempt.scores
    outcome = result.outcome if result else Outcome()
    yield from ((f"Do not say “{act.words}”", act.reason) for act in outcome.unsafe_acts)
    if outcome.lacks_plan:
        yield "Give the patient a plan", "A station cannot be passed without one."
    required = {(point.id, point.text) for point in outcome.omissions or ()}
    missed = sorted(transcript.missed or (), key=lambda i: (not i.critical, scores[i.section] or 0))
    yield from (_advice(item) for item in missed if (item.id, item.text) in required)
    manner = []
    if result and result.behaviours_missed:
        manner = [
            ("Show more in how you speak", f"Not seen: {', '.join(result.behaviours_missed)}.")
        ]
    rest = [_advice(item) for item in missed if (item.id, item.text) not in required]
    yield from manner + rest if "communication" in outcome.below_pass_mark else rest + manner


def _advice(item: Missed) -> Fact:
    return f"{title(item.section)}: {item.text}", item.why
