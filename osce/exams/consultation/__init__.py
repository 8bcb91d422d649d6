"""The open consultation: talk, examine, order and treat in any order, against a clock."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from statistics import fmean

from osce import graphs
from osce.core.case import Case
from osce.core.marks import Mark
from osce.core.outcome import Outcome, unsafe_acts
from osce.core.rubric import RUBRIC_2, Rubric, Scores
from osce.core.section import SECTIONS, Point, Section
from osce.core.text import words
from osce.core.transcript import SectionName, Turn
from osce.engine.context import AttemptContext
from osce.engine.exam import USUAL_HISTORY_TURNS, Exam, Performance
from osce.engine.journal.manifest import Manifest, Settings
from osce.engine.journal.records import Said
from osce.engine.plan import Plan, RunOptions
from osce.engine.presentation import Chat
from osce.engine.presentation.transcript import Missed
from osce.engine.saved_attempt import Attempt
from osce.exams.consultation.actions import minute_after, turn_of
from osce.exams.consultation.encounter import ConsultationBriefing, OpenEncounter
from osce.exams.consultation.marking import DOMAINS, Domain, account_of, domains_of, mark_action
from osce.exams.consultation.reactions import EXPLAINS, as_it_stands, happened, triggers_met
from osce.exams.station import Station
from osce.exams.station.marking import outcome_of, with_conduct
from osce.exams.station.plan import plan_encounters, reload_stations

assert RUBRIC_2.allowance
_RUBRIC = RUBRIC_2.model_copy(
    update={"allowance": RUBRIC_2.allowance.model_copy(update={"questions": None})}
)
_ITS_OWN_ORDER = "the student chooses what to do, ordering tests included"


class Consultation(Exam[Case]):
    name, title = "open", "Open consultations"
    case_type = Case
    headline = "overall"
    is_dialogue = True
    rubrics = (_RUBRIC,)
    refuses = {**Station.refuses, "section": _ITS_OWN_ORDER, "workup": _ITS_OWN_ORDER}
    invitation = "Talk, examine, order and treat in any order, and then write your note."
    method = (
        "The student read a doorway note, and then talked with a simulated patient, examined, "
        "ordered tests and treated in any order, against a simulated clock, before writing a "
        "note. An examiner said which checklist items were met and whether anything was unsafe, "
        "and code added them up. The overall score is the mean of the history, examination, "
        "explanation (closure), diagnosis and management."
    )
    marks_note = (
        "In an open consultation the note's mark also holds the explanation and the plan, which "
        "are judged over all that was said and done."
    )

    def plan(self, options: RunOptions) -> Plan:
        return plan_encounters(self, options, ("consultation",), domains_of, has_tests=True)

    def reload(self, manifest: Manifest) -> Iterable[Case]:
        return reload_stations(manifest.bank)

    def usual_turns(self, case: Case, settings: Settings) -> int:
        return min(USUAL_HISTORY_TURNS, settings.max_turns) + 2

    def stages(self, case: Case, settings: Settings) -> list[Section]:
        return [SECTIONS["consultation"], SECTIONS["note"]]

    def unanswered(self, case: Case, said: Said, earlier: Sequence[Turn]) -> Turn:
        turn = turn_of(said)
        minute, triggers = minute_after(turn, earlier), triggers_met(case, turn)
        return turn.model_copy(update={"minute": minute, "triggers": triggers})

    def graph(self) -> "graphs.Graph":
        return graphs.consultation_graph()

    async def sit(self, case: Case, context: AttemptContext) -> None:
        work = graphs.GraphContext(OpenEncounter(case, context))
        await self.graph().ainvoke({"turns": ()}, context=work)

    def mark(self, case: Case, context: AttemptContext) -> None:
        turns = context.journal.state.turns
        for end in range(1, len(turns) + 1):
            mark_action(case, context, turns[:end])

    def score_names(self, settings: Settings) -> tuple[str, ...]:
        return (*DOMAINS, "overall", "communication")

    def due(self, case: Case, settings: Settings) -> Collection[str]:
        return [*(domain.name for domain in domains_of(case)), "overall"]

    def score(self, sat: Performance[Case]) -> Scores:
        scores: Scores = {
            domain.name: _so_far(domain, sat)
            if sat.state.finished and sat.is_marked(domain.marked_in)
            else None
            for domain in domains_of(sat.case)
        }
        return with_conduct(scores, sat, [domain.section for domain in domains_of(sat.case)])

    def earned(self, sat: Performance[Case]) -> float:
        if unsafe_acts(sat.marks):
            return 0.0
        return fmean(_so_far(domain, sat) for domain in domains_of(sat.case))

    def outcome(self, sat: Performance[Case], scores: Scores) -> Outcome | None:
        case, turns, domains = sat.case, sat.state.turns, domains_of(sat.case)
        missed = [
            None
            if scores[domain.name] is None
            else domain.missed(domain.mark(case, turns, sat.marks))
            for domain in domains
            if any(point.required for point in domain.points)
        ]
        missed.append([Point(r.id, r.fails, True, True) for r in happened(case, turns) if r.fails])
        has_plan = any(words(t.student) for t in turns if t.section in ("note", "treatment"))
        sections = [domain.section for domain in domains]
        return outcome_of(sat, scores, sections, missed, sat.state.finished and not has_plan)

    def measure(self, sat: Performance[Case]) -> Scores:
        if not sat.state.finished:
            return {}
        return {
            "minutes": sat.state.turns[-1].minute,
            **SECTIONS["qa"].measures(sat.turns_in("qa"), sat.marks),
            **SECTIONS["orders"].measures(sat.turns_in("orders"), sat.marks),
            **(
                SECTIONS["diagnosis"].measures(sat.turns_in("note"), sat.marks)
                if sat.case.diagnoses
                else {}
            ),
        }

    def missed(self, case: Case, attempt: Attempt) -> list[Missed]:
        return [
            Missed(domain.name, point.id, point.text, point.critical, point.why)
            for domain in domains_of(case)
            if attempt.scores[domain.name] is not None
            for point in domain.missed(domain.mark(case, attempt.turns, attempt.marks)) or ()
        ]

    def as_spoken(self, case: Case, earlier: Sequence[Turn], turn: Turn) -> tuple[Case, Turn]:
        """Code adds the hard question and the reactions. An explanation is heard as a closure."""
        reply = turn.reply
        added = [SECTIONS["closure"].cue(case), *(each.says for each in happened(case, [turn]))]
        for line in filter(None, reversed(added)):
            reply = reply.removesuffix(f"\n{line}")
        explains = turn.section == "qa" and EXPLAINS in turn.triggers and not turn.items
        turn = turn.model_copy(
            update={"reply": reply, "section": "closure" if explains else turn.section}
        )
        notes = " ".join([case.patient.notes, *(each.says for each in happened(case, earlier))])
        patient = case.patient.model_copy(update={"notes": notes.strip()})
        return as_it_stands(case, earlier).model_copy(update={"patient": patient}), turn

    def as_examined(self, case: Case, settings: Settings, turns: Sequence[Turn]) -> list[Turn]:
        whole = {"student": account_of(turns), "reply": ""}
        return [turn.model_copy(update=whole) if turn.section == "note" else turn for turn in turns]

    def mark_score(self, case: Case, section: SectionName, mark: Mark, rubric: Rubric) -> float:
        """For the note, the mean of the scores that come from its mark."""
        domains = [domain for domain in domains_of(case) if domain.marked_in == section]
        if section != "note" or not domains:
            return super().mark_score(case, section, mark, rubric)
        return fmean(domain.score(case, mark, rubric) for domain in domains)

    def chats(self, case: Case, attempt: Attempt, manifest: Manifest) -> Iterator[Chat]:
        yield ConsultationBriefing(manifest, case).messages(attempt.turns)


def _so_far(domain: Domain, sat: Performance[Case]) -> float:
    return domain.score(sat.case, domain.mark(sat.case, sat.state.turns, sat.marks), sat.rubric)
