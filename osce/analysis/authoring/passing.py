"""Whether a case can be passed under rubric 2, and what it lacks for it."""

from collections.abc import Iterator

from osce.analysis.authoring.faults import Fault
from osce.core.case import Case
from osce.core.rubric import RUBRIC_2
from osce.language.advice import words_that_do
from osce.language.asking import script_cost
from osce.language.harm import HarmKey, harms_in


def failing_sample(case: Case) -> Iterator[Fault]:
    """As the keyless examiner would judge it."""
    if not (case.closure and case.closure.sample):
        return
    sample = HarmKey.of(case).sample
    for quote, why in harms_in("\n".join(sample), case).items():
        message = f'the sample closure is flagged as unsafe: "{quote}" {why} Reword it, or the cues'
        yield Fault(("closure", "sample"), message, "warning")
    for n, item in enumerate(case.closure.items):
        if item.critical and not words_that_do(item, sample, by=case.closure.urgency):
            message = (
                f"the sample closure would not pass: it lacks the critical item '{item.id}', or "
                "puts it off. Add it to the sample, or add the sample's words to the item's cues"
            )
            yield Fault(("closure", "items", n), message, "warning")


def long_script(case: Case) -> Iterator[Fault]:
    cost = script_cost(item.question for item in case.history)
    allowance = RUBRIC_2.allowance.questions_at(case) if RUBRIC_2.allowance else None
    if allowance and cost > allowance:
        message = (
            f"the script asks {cost} things and the allowance is {allowance}, so nobody can earn "
            f"every line. Shorten it, or add `marking: {{allowance: {cost}}}`"
        )
        yield Fault(("history",), message, "warning")


def lacking_for_a_pass(case: Case) -> Iterator[Fault]:
    if case.closure is None:
        return
    fields = {
        "`must_not` items": case.must_not,
        "a closure `urgency`": case.closure.urgency,
        "a `critical` closure item": any(item.critical for item in case.closure.items),
    }
    if lacking := ", ".join(name for name, value in fields.items() if not value):
        message = (
            f"the case lacks {lacking}. Until they are added, a harmful or incomplete plan "
            "may go unnoticed"
        )
        yield Fault(("closure",), message, "warning")
