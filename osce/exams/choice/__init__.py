"""Written multiple-choice questions. An attempt is one turn, and code marks it."""

from collections.abc import Iterable
from functools import partial

from osce import graphs
from osce.banks.questions.bank import as_asked, load_questions
from osce.banks.questions.question import ChoiceOptions, Question
from osce.core.errors import InputError
from osce.core.rubric import Scores
from osce.core.section import SECTIONS, Section
from osce.engine.context import AttemptContext
from osce.engine.exam import Exam, Performance
from osce.engine.journal.manifest import Manifest, Settings
from osce.engine.journal.records import AttemptState
from osce.engine.plan import Plan, RunOptions
from osce.exams.choice.answering import answer, chosen_letter
from osce.exams.choice.presentation import ChoicePresentation
from osce.language.parsing.choice import follows_format


class QuestionSection(Section):
    name, title = "choice", "Question"
    is_marked = False


SECTIONS.add(QuestionSection())


class Choice(ChoicePresentation, Exam[Question]):
    name = "choice"
    case_type = Question
    headline = "accuracy"

    def plan(self, options: RunOptions) -> Plan:
        raise InputError("Written questions have options of their own. Use `osce bench`.")

    def reload(self, manifest: Manifest) -> Iterable[Question]:
        options, source = ChoiceOptions.model_validate(manifest.settings.options), manifest.bank
        bank = load_questions(
            source.source,
            None,
            options.num_options,
            source.revision,
            options.split,
            options.columns,
        )
        if bank.split.sha256 == source.sha256:
            return []  # Only an upgrade of osce can have changed how they are read.
        return [as_asked(row, options) for row in bank.questions if row.id in manifest.cases]

    def graph(self) -> "graphs.Graph":
        return graphs.choice_graph()

    async def sit(self, case: Question, context: AttemptContext) -> None:
        work = graphs.GraphContext(partial(answer, case, context))
        await self.graph().ainvoke({"turns": ()}, context=work)

    def score_names(self, settings: Settings) -> tuple[str, ...]:
        return ("accuracy", "format")

    def score(self, sat: Performance[Question]) -> Scores:
        if not sat.state.played:
            return {}
        options = ChoiceOptions.model_validate(sat.settings.options)
        return {
            "accuracy": 100.0 * (chosen_letter(sat.state) == sat.case.answer),
            "format": 100.0 * _keeps_the_format(sat.state, options),
        }

    def measure(self, sat: Performance[Question]) -> Scores:
        return {"answered": 100.0 * bool(chosen_letter(sat.state))} if sat.state.played else {}


def _keeps_the_format(state: AttemptState, options: ChoiceOptions) -> bool:
    thought_apart = any(call.reply.reasoning.strip() for call in state.calls)
    reply = state.said["choice", 1].text
    return follows_format(reply, options.answer_format, options.use_think and not thought_apart)
