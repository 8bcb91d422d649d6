"""Whether a case's reactions can happen, and leave every item within a good student's reach."""

from collections.abc import Iterator
from tempfile import TemporaryDirectory

from osce.analysis.authoring.faults import Fault
from osce.core.case import Case
from osce.core.transcript import Turn
from osce.engine.blocking import wait_for
from osce.engine.plan import plan_run
from osce.engine.watcher import Watcher
from osce.exams.consultation.actions import minutes_left, read_action
from osce.exams.consultation.marking import domains_of
from osce.exams.consultation.reactions import happened, locked, triggers_met


def idle_reactions(case: Case) -> Iterator[Fault]:
    for n, trigger in enumerate(case.triggers):
        section, said, _ = read_action(trigger.example)
        if trigger.id not in triggers_met(case, Turn(number=1, section=section, student=said)):
            fault = f"the example of '{trigger.id}' has none of its cues. Add one from it"
            yield Fault(("triggers", n), fault)
    for n, reaction in enumerate(case.reactions):
        if reaction.minute > minutes_left(case, ()):
            yield Fault(("reactions", n), f"'{reaction.id}' is due after the clock has run out")
        if both := set(reaction.after) & set(reaction.unless):
            yield Fault(("reactions", n), f"'{min(both)}' both causes and prevents '{reaction.id}'")


def out_of_reach(case: Case) -> Iterator[Fault]:
    """Found by having the reference sit the case as an open consultation."""
    if not (case.reactions and domains_of(case)):
        return
    with TemporaryDirectory() as folder:
        plan = plan_run(cases=[case], protocol="open", student="reference", out=folder)
        run = wait_for(plan.start().run(Watcher()))
        (attempt,) = run.attempts
        turns, missed = attempt.turns, run.exam.missed(case, attempt) or []
    done, hidden = happened(case, turns), locked(case, turns)
    for n, reaction in enumerate(case.reactions):
        if hidden.intersection(reaction.unlocks):
            yield Fault(("reactions", n), f"the reference cannot bring about '{reaction.id}'")
        if reaction.fails and reaction in done:
            yield Fault(("reactions", n), f"the reference cannot prevent '{reaction.id}' in time")
    if lost := ", ".join(item.id for item in missed if item.id not in hidden):
        fault = f"in an open consultation the reference misses {lost}. Check the cues and `minutes`"
        yield Fault(("reactions",), fault, "warning")
