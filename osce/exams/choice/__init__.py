"""Written multiple-choice questions. An attempt is one turn, and code marks it."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import partial
from typing import TYPE_CHECKING, Any

from osce.agents.role import Role
from osce.banks.questions.question import ChoiceOptions, Question
from osce.core.errors import InputError
from osce.core.marks import Mark
from osce.core.scoring import Scores
from osce.engine.exam import Exam, Scored
from osce.engine.journal.manifest import Manifest, Settings
from osce.engine.journal.records import AttemptState
from osce.exams.choice.breakdown import analyse
from osce.language.parsing.choice import follows_format

if TYPE_CHECKING:
    from osce.engine.context import AttemptContext


class Choice(Exam[Question]):
    # The imports inside the methods keep LangGraph and the agents out of a mere reading of runs.
    case_type = Question
    score_names = ("accuracy", "format")
    headline = "accuracy"
    examiner_prompts = "examiner"

    async def sit(self, case: Question, context: "AttemptContext") -> None:
        from osce.exams.choice.answering import answer
        from osce.graphs import Desk, choice_graph

        await choice_graph().ainvoke({"turns": ()}, context=Desk(partial(answer, case, context)))

    def mark(self, case: Question, context: "AttemptContext") -> None:
        """The letter was read when the turn was played."""

    def score(
        self, case: Question, settings: Settings, state: AttemptState, marks: Mapping[int, Mark]
    ) -> Scores:
        if not state.played:
            return dict.fromkeys(self.score_names)
        options = ChoiceOptions.model_validate(settings.options)
        return {
            "accuracy": 100.0 * (chosen_letter(state) == case.answer),
            "format": 100.0 * _keeps_the_format(state, options),
        }

    def measure(self, case: Question, state: AttemptState, marks: Mapping[int, Mark]) -> Scores:
        return {"answered": 100.0 * bool(chosen_letter(state))} if state.played else {}

    def details(
        self, cases: Mapping[str, Question], settings: Settings, attempts: Sequence[Scored]
    ) -> dict[str, Any]:
        return analyse(cases, settings, attempts)

    def check_examiners(self, examiners: Sequence[Role], cases: Collection[Question]) -> None:
        raise InputError(
            "Written questions are marked against their key, with no examiner, so there is "
            "nothing to regrade. `osce replay RUN --wrong` shows the misses."
        )

    def reload(self, manifest: Manifest) -> Iterable[Question]:
        from osce.banks.questions.bank import as_asked, load_questions

        options, source = ChoiceOptions.model_validate(manifest.settings.options), manifest.bank
        bank = load_questions(source.source, None, options.num_options, source.revision)
        return [as_asked(row, options) for row in bank.questions if row.id in manifest.cases]


def chosen_letter(state: AttemptState) -> str | None:
    return next((letter for turn in state.turns for letter in turn.items or ()), None)


def _keeps_the_format(state: AttemptState, options: ChoiceOptions) -> bool:
    thought_apart = any(call.reply.reasoning.strip() for call in state.calls)
    reply = state.said["choice", 1].text
    return follows_format(reply, options.answer_format, options.use_think and not thought_apart)


PROTOCOL = Choice()
