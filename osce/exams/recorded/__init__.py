"""A consultation that was held elsewhere, marked against a station or the user's own criteria."""

from collections import Counter
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import replace
from functools import partial

from osce import graphs
from osce.agents.cast import Role
from osce.core.case import Case
from osce.core.errors import InputError
from osce.core.marks import Mark
from osce.core.messages import Message
from osce.core.outcome import Outcome, judge
from osce.core.rubric import RUBRIC_1, RUBRIC_2, Rubric, Scores
from osce.core.section import SECTIONS, Point, standard_sections
from osce.core.text import one_line
from osce.core.transcript import SectionName, Turn, as_dialogue
from osce.engine.context import AttemptContext
from osce.engine.exam import Exam, Performance
from osce.engine.journal.manifest import Manifest, Settings
from osce.engine.journal.records import Finished, Played
from osce.engine.plan import Plan, RunOptions
from osce.engine.presentation import Chat, MarkingGuide, RunSummary
from osce.engine.presentation.labels import title
from osce.engine.presentation.transcript import Missed, Opening
from osce.engine.saved_attempt import Attempt
from osce.engine.saved_run import Run
from osce.exams.recorded.marking import PROMPT, mark_whole
from osce.exams.recorded.plan import PROTOCOL
from osce.exams.recorded.submission import WHOLE, Submission, points_share


class Recorded(Exam[Submission]):
    name, title, unit, headline = PROTOCOL, "Marked transcripts", "transcript", "overall"
    case_type = Submission
    examiner_prompts = PROMPT
    rubrics = (RUBRIC_1, RUBRIC_2)
    adapts_cases = True
    method = (
        "The consultations were held elsewhere. An examiner read each transcript and said which "
        "items or criteria it met, and code added them up. Against a station, the overall score is "
        "the mean of the parts that the transcript has, and communication is not marked. Against "
        "criteria, it is the points earned, negative ones included, over the positive points."
    )
    marks_note = (
        "One mark, after the last turn, covers a whole transcript. Its scores come from the items, "
        "so they may differ from the examiner's rating."
    )

    def plan(self, options: RunOptions) -> Plan:
        raise InputError("Nobody sits a transcript. Use `osce mark FILE`.")

    def check_examiners(self, examiners: Sequence[Role], cases: Collection[Submission]) -> None:
        others = [examiner.name for examiner in examiners if examiner.kind != "model"]
        if others and any(case.criteria for case in cases):
            raise InputError(
                f"The examiner '{others[0]}' marks only a station's checklist. It takes a model "
                "to judge criteria in free text: name one with --examiner."
            )

    def usual_turns(self, case: Submission, settings: Settings) -> int:
        return len(case.lines) + 1

    def graph(self) -> "graphs.Graph":
        return graphs.choice_graph("examiner")

    async def sit(self, case: Submission, context: AttemptContext) -> None:
        async def examine() -> Turn:
            self.mark(case, context)
            await context.marks_in()
            return case.turns[-1]

        await self.graph().ainvoke({"turns": ()}, context=graphs.GraphContext(examine))

    def mark(self, case: Submission, context: AttemptContext) -> None:
        journal, turns = context.journal, case.turns
        if not journal.state.finished:
            for turn in turns[len(journal.state.played) :]:
                journal.append(Played(turn=turn))
            journal.append(Finished())
        context.examine(turns[-1], partial(mark_whole, case, context.setup.grading.rubric))

    def score_names(self, settings: Settings) -> tuple[str, ...]:
        at_station = (*standard_sections(), "overall", "communication")
        return at_station if settings.sections else ("overall",)

    def due(self, case: Submission, settings: Settings) -> Collection[str]:
        return (*case.parts, "overall")

    def score(self, sat: Performance[Submission]) -> Scores:
        marks = sat.marks_in(WHOLE.name)
        return sat.case.scores(marks[0], sat.rubric) if marks else {}

    def outcome(self, sat: Performance[Submission], scores: Scores) -> Outcome | None:
        if not (sat.case.station and sat.rubric.pass_marks):
            return None
        mark = next(iter(sat.marks_in(WHOLE.name)), None)
        missed = _missed_points(sat.case, mark)
        has_plan = any(s.holds_plan and scores.get(s.name) is not None for s in SECTIONS)
        found = judge(
            sat.turns_in(WHOLE.name) if has_plan else (),
            sat.marks,
            scores,
            {"overall": sat.rubric.pass_marks.at(sat.case.station)["overall"]},
            None if missed is None else [point for _, point in missed if point.required],
            lacks_plan=False,
        )
        return replace(found, lacks_manner=True)

    def measure(self, sat: Performance[Submission]) -> Scores:
        """The score within each tag of the criteria."""
        criteria = sat.case.criteria
        return {
            f"tag {tag}": points_share([each for each in criteria if tag in each.tags], mark.items)
            for mark in sat.marks_in(WHOLE.name)
            if mark.items is not None
            for tag in dict.fromkeys(tag for each in criteria for tag in each.tags)
        }

    def station(self, case: Submission) -> Case | None:
        return case.station

    def opening(self, case: Submission) -> Opening:
        if case.station:
            return Opening(case.station.title, case.context or case.station.doorway.text)
        listed = "\n".join(f"[{c.id}] ({c.points:+g}) {c.text}" for c in case.criteria)
        return Opening(text=f"{case.context}\n\n{listed}".strip())

    def item_texts(self, case: Submission, section: SectionName) -> dict[str, str]:
        if case.station is None:
            return {c.id: f"{c.id} ({c.points:+g}) {one_line(c.text, 80)}" for c in case.criteria}
        texts_in = super().item_texts
        texts = {name: texts_in(case, name) for name in standard_sections()}
        return {key: texts[item.section][item.id] for key, item in case.items.items()}

    def missed(self, case: Submission, attempt: Attempt) -> list[Missed]:
        mark = next(iter(attempt.marks.values()), None)
        if mark is None or mark.items is None:
            return []
        points = _missed_points(case, mark) or ()
        return [Missed(name, p.id, p.text, p.critical, p.why) for name, p in points] + [
            Missed(WHOLE.name, c.id, "Did not avoid: " * (c.points < 0) + c.text, critical=False)
            for c in case.criteria
            if c.points and (c.id in mark.items) == (c.points < 0)
        ]

    def chats(self, case: Submission, attempt: Attempt, manifest: Manifest) -> Iterator[Chat]:
        context = [Message("system", case.context)] if case.context else []
        spoken = [
            Message("user" if each.speaker else "assistant", each.text) for each in case.lines
        ]
        if case.words_of("doctor"):
            yield [*context, *spoken]

    def checklist(self, case: Submission, section: SectionName) -> dict[str, str]:
        return case.checklist

    def mark_score(
        self, case: Submission, section: SectionName, mark: Mark, rubric: Rubric
    ) -> float:
        """Without the zero for harm, which a sheet does not ask about."""
        return case.scores(mark.amended(unsafe=""), rubric)["overall"] or 0.0

    def marking_guide(
        self,
        case: Submission,
        run: Run,
        turns: Sequence[Turn],
        turn: Turn,
        blind: Callable[[str], str],
    ) -> MarkingGuide:
        given = case.context or (case.station.doorway.text if case.station else "")
        return MarkingGuide(
            blind(f"{given}\n\n{as_dialogue(turns[:-1])}".strip()),
            "\n".join(f"[{item}] {text}" for item, text in case.checklist.items()),
            WHOLE.scale(run.grading.rubric),
        )

    def summary(self, run: Run) -> RunSummary:
        usual, cases = super().summary(run), run.cases
        if not run.manifest.settings.sections:
            return usual
        absent = Counter(
            name
            for attempt in run.attempts
            for name in standard_sections()
            if attempt.scores[name] is None and name not in cases[attempt.case].parts
        )
        lacks = "; ".join(f"{title(name)}, in {n} of {len(cases)}" for name, n in absent.items())
        remarks = [("Absent", f"{lacks}. These count in no score.")] if absent else []
        remarks.append(("Not marked", "Communication: a transcript has no patient to mark it."))
        return replace(usual, remarks=[*remarks, *usual.remarks])


def _missed_points(case: Submission, mark: Mark | None) -> list[tuple[SectionName, Point]] | None:
    """In the parts that it has. None without a station, or without a mark that lists items."""
    if case.station is None or mark is None or mark.items is None:
        return None
    return [
        (name, point)
        for name, own in case.marks_by_section(mark).items()
        for point in SECTIONS[name].missed(case.station, [own]) or ()
    ]
