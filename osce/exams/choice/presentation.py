"""How runs of written questions are shown, with the replies and groups behind an accuracy."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any, get_args

from osce.agents.prompts import Prompts
from osce.banks.questions.question import ChoiceOptions, Question, in_format
from osce.core.marks import Mark
from osce.core.messages import Message
from osce.core.stats import Estimate, estimate
from osce.core.text import counted
from osce.core.transcript import Ending, Turn
from osce.engine.journal.manifest import Manifest, Settings
from osce.engine.presentation import Chat, FigureTable, Group, Presentation, RunSummary
from osce.engine.presentation.result import Fact
from osce.engine.presentation.transcript import MarkedTurn, Opening
from osce.engine.saved_attempt import Attempt
from osce.engine.saved_run import Run
from osce.exams.choice.answering import chosen_letter, view_of
from osce.exams.station.briefing import SILENCE

_REPLIES = {"no_answer": "no answer", "cut": "cut off", "refused": "refused"}
_ENDINGS = {
    "cut": "The reply was cut off by a token limit.",
    "refused": "The model refused.",
    "over_budget": "The budget was spent.",
}
_GROUPINGS: dict[str, Callable[[Question], str]] = {
    "source": lambda question: question.source or "unknown",
    "key_position": lambda question: question.answer,
    "figure": lambda question: (
        "sent" if question.images else "missing" if question.cites_figure else "none"
    ),
}


# Each breakdown's title, and the label of one of its groups.
_BREAKDOWNS = {
    "source": ("source", "Source: {}"),
    "key_position": ("the letter of the key", "Key at {}"),
    "figure": ("whether the stem cites a figure that it lacks", "Figure: {}"),
}
_GROUP_NAMES = {
    ("figure", "missing"): "Cites a figure",
    ("figure", "none"): "Cites none",
    ("figure", "sent"): "Has an image",
}


class ChoicePresentation(Presentation[Question]):
    title = "Written questions"
    unit, turn_noun = "question", "answer"
    has_examiner = False
    adapts_cases = True
    method = (
        "Each multiple-choice question was put on its own, and code read the chosen letter. "
        "A reply with no answer is wrong."
    )

    def opening(self, case: Question) -> Opening:
        return Opening(text=case.stem, options=case.options, key=case.answer, images=case.images)

    def marked_turn(self, case: Question, attempt: Attempt, turn: Turn) -> MarkedTurn:
        """The journal holds only the letter that was read, so the mark is made here."""
        letter, said = "".join(turn.items or ()), attempt.state.said["choice", 1]
        chose = f"Chose {letter}" if letter else "No answer"
        mark = Mark(score=int(letter == case.answer), reason=f"{chose}; the key is {case.answer}.")
        astray = "" if attempt.scores["format"] else "Not in the format asked for."
        return MarkedTurn(turn, mark, _ENDINGS.get(said.ending, astray), letter, said.text)

    def lost_marks(self, attempt: Attempt) -> bool:
        """A right answer in another format is no miss."""
        return attempt.scores["accuracy"] == 0

    def attempt_details(self, case: Question, attempt: Attempt) -> dict[str, Any]:
        return {"question": case.model_dump(), "chosen": chosen_letter(attempt.state)}

    def chats(self, case: Question, attempt: Attempt, manifest: Manifest) -> Iterator[Chat]:
        options = ChoiceOptions.model_validate(manifest.settings.options)
        view = view_of(case, options, Prompts(manifest.prompts), seed=0)
        answer = attempt.state.said["choice", 1].text.strip()
        yield (*view.messages, Message("assistant", answer or SILENCE))

    def setting_rows(self, manifest: Manifest) -> Sequence[Fact]:
        options = ChoiceOptions.model_validate(manifest.settings.options)
        repeats = manifest.settings.repeats
        parts = {
            counted(len(manifest.cases), "question"): True,
            f"{repeats} times each": repeats > 1,
            f"options shuffled (seed {options.shuffle_seed})": options.shuffle_answers,
            f"ages jittered (seed {options.shuffle_seed})": options.jitter_age,
            "thinking first": options.use_think,
            f"answer as {in_format('X', options.answer_format)}": True,
        }
        return [("Asked", ", ".join(part for part, applies in parts.items() if applies))]

    def details(
        self, cases: Mapping[str, Question], settings: Settings, attempts: Sequence[Attempt]
    ) -> dict[str, Any]:
        options = ChoiceOptions.model_validate(settings.options)
        scored = [attempt for attempt in attempts if attempt.scores["accuracy"] is not None]
        endings = Counter(map(_ending, scored))
        unanswered = Counter(_ending(each) for each in scored if not each.measures["answered"])
        return {
            "options": {k: v for k, v in options.as_stored().items() if k != "examples_used"},
            "examples_used": options.examples_used,
            "replies": {"no_answer": unanswered["complete"], **{e: endings[e] for e in _ENDINGS}},
            "warnings": list(_warnings(unanswered, len(scored), settings)),
            "breakdowns": {
                name: _breakdown(group_of, cases, attempts) for name, group_of in _GROUPINGS.items()
            },
        }

    def summary(self, run: Run) -> RunSummary:
        silent = run.details["replies"]["no_answer"]
        return RunSummary(
            remarks=list(_remarks(run.details)),
            counts={name: n for name, n in run.counts.items() if name not in get_args(Ending)},
            irregularities=[f"{counted(silent, 'student turn')} with no answer"] if silent else [],
            breakdowns={
                _BREAKDOWNS[by][0]: [_group(by, *each) for each in groups.items()]
                for by, groups in run.details["breakdowns"].items()
            },
            lists_attempts=False,
        )

    def figure_tables(self, scores: Sequence[str], measures: Sequence[str]) -> list[FigureTable]:
        note = (
            "The share of replies that kept to the format, and that gave an answer at all. "
            "Format is never part of accuracy."
        )
        return [FigureTable("Format and answers", [*scores, *measures], note)]


def _remarks(details: Mapping[str, Any]) -> Iterator[Fact]:
    replies = details["replies"]
    counts = [f"{label}: {replies[name]}" for name, label in _REPLIES.items()]
    spent = [f"over budget: {replies['over_budget']}"] if replies["over_budget"] else []
    yield "Replies", "; ".join([*counts, *spent])
    if wanted := details["options"]["num_few_shot"]:
        used = details["examples_used"]
        short = f" ({wanted} were asked for, and no more exist)" if used < wanted else ""
        yield "Examples", f"{counted(used, 'example')} used{short}"
    yield from (("Warning", warning) for warning in details["warnings"])


def _group(by: str, name: str, found: Mapping[str, Any]) -> Group:
    score = Estimate(found["accuracy"], found["low"], found["high"], found["questions"], 0)
    return Group(_GROUP_NAMES.get((by, name), name), _BREAKDOWNS[by][1].format(name), score)


def _ending(attempt: Attempt) -> str:
    return next((ending for ending in _ENDINGS if attempt.counts.get(ending)), "complete")


def _warnings(unanswered: Counter[str], scored: int, settings: Settings) -> Iterator[str]:
    only_capped = settings.reply_tokens is not None and settings.reply_tokens == settings.max_tokens
    flag = "--max-tokens" if only_capped else "--reply-tokens"
    causes = {
        "cut": ("A token limit", "cut off", f"Raise {flag}."),
        "over_budget": ("The budget", "stopped", "Raise --max-calls or --max-tokens."),
    }
    for ending, (cause, fate, remedy) in causes.items():
        if lost := unanswered[ending]:
            yield (
                f"{cause} is costing accuracy, by up to {100 * lost / scored:.1f} points: "
                f"{counted(lost, 'attempt')} {fate} before an answer. {remedy}"
            )


def _breakdown(
    group_of: Callable[[Question], str],
    questions: Mapping[str, Question],
    attempts: Sequence[Attempt],
) -> dict[str, dict[str, float | None]]:
    groups: dict[str, dict[str, list[float | None]]] = defaultdict(lambda: defaultdict(list))
    for attempt in attempts:
        groups[group_of(questions[attempt.case])][attempt.case].append(attempt.scores["accuracy"])
    estimates = {group: estimate(groups[group]) for group in sorted(groups)}
    return {
        group: {"accuracy": e.mean, "low": e.low, "high": e.high, "questions": e.units}
        for group, e in estimates.items()
    }
