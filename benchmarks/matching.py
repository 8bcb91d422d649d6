"""How well and how fast the scripted patient finds lines: `python benchmarks/matching.py`."""

import argparse
import time
from collections.abc import Iterable, Iterator, Sequence
from statistics import mean, quantiles

from matching_data import (
    DIALOGUES,
    HELD_OUT_DIALOGUES,
    Question,
    given_questions,
    own_questions,
    spoken_questions,
    student_questions,
)

from osce.analysis.authoring.script_gaps import ask
from osce.banks.bank import load_bank
from osce.core.case import Case
from osce.core.views import Script
from osce.language.embedding import embed, ensure_ready
from osce.language.history import match_history
from osce.language.history.script import script_of


def answered(question: Question) -> set[str]:
    """What the patient would answer, leaving out lines that the label tolerates."""
    match = match_history(question.history, question.asked)
    return set() if match.crowded else set(match.items) - (question.tolerated - question.lines)


def share(outcomes: Sequence[bool]) -> str:
    return f"{mean(outcomes):.1%} of {len(outcomes)}" if outcomes else "-"


def accuracy(questions: Iterable[Question]) -> str:
    pairs = [(question.lines, answered(question)) for question in questions]
    paraphrases = [found == lines for lines, found in pairs if len(lines) == 1]
    compound = [line in found for lines, found in pairs if len(lines) > 1 for line in lines]
    off_script = [not found for lines, found in pairs if not lines]
    return "".join(f"{share(outcomes):>17}" for outcomes in (paraphrases, compound, off_script))


def students() -> Iterator[str]:
    """Cross-validated: each dialogue is asked of a script taught with nine tenths of them."""
    outcomes: dict[bool, list[tuple[bool, bool, bool]]] = {True: [], False: []}
    for fold in (set(DIALOGUES[start::10]) for start in range(10)):
        for held_out, found in outcomes.items():
            asked_in = {n for n in fold if (n in HELD_OUT_DIALOGUES) == held_out}
            found += student_outcomes(list(student_questions(asked_in, set(DIALOGUES) - fold)))
    yield f"{'Real students':44}{'Right line first':>17}{'and alone':>17}{'Nearest vector':>17}"
    for held_out, found in outcomes.items():
        name = "held out  12 dialogues" if held_out else "tuned on  35 dialogues"
        yield f"{name:44}" + "".join(f"{share(column):>17}" for column in zip(*found, strict=True))


def student_outcomes(questions: Sequence[Question]) -> Iterator[tuple[bool, bool, bool]]:
    for question, nearest in zip(questions, nearest_neighbour(questions), strict=True):
        match = match_history(question.history, question.asked)
        first = not match.crowded and set(match.items[:1]) == question.lines
        yield first, answered(question) == question.lines, nearest


def nearest_neighbour(questions: Sequence[Question]) -> list[bool]:
    known = [(i.id, text) for i in questions[0].history for text in (i.question, *i.also_asked)]
    cosines = embed([q.asked for q in questions]) @ embed([text for _, text in known]).T
    return [known[row.argmax()][0] in q.lines for q, row in zip(questions, cosines, strict=True)]


def speed() -> str:
    """Run first, while no cache holds these texts."""
    start = time.process_time()
    ensure_ready()
    loaded = time.process_time()
    cases = load_bank("builtin").cases
    read = time.process_time()
    for case in cases:
        script_of(case.history).index  # noqa: B018
    indexing = (time.process_time() - read) / len(cases)
    typed, spoken = (_costs(cases[0], q) for q in (given_questions(), spoken_questions("real")))
    return (
        f"CPU: {loaded - start:.2f} s to load the model, {indexing:.2f} s to index a bundled case, "
        f"{typed} a typed question, {spoken} a spoken turn"
    )


def _costs(case: Case, questions: Iterable[Question]) -> str:
    """Of the whole answer, with the mark for manner."""
    costs = []
    for question in questions:
        script = Script.of(case.model_copy(update={"history": question.history, "story": ()}))
        script_of(question.history).index  # noqa: B018
        start = time.process_time()
        ask(script, question.asked)
        costs.append(1000 * (time.process_time() - start))
    return f"{mean(costs):.1f} ms (95th percentile {quantiles(costs, n=20)[-1]:.1f})"


def main() -> None:
    argparse.ArgumentParser(description=__doc__).parse_args()
    print(speed(), end="\n\n")
    print(f"{'':44}{'Paraphrase':>17}{'Compound':>17}{'Off-script':>17}")
    sets = {
        "held out  new questions on 5 bundled cases": own_questions("blind"),
        "held out  8 sheets": own_questions("held-out"),
        "tuned on  5 sheets, questions.jsonl": given_questions(),
        "tuned on  14 sheets": own_questions("tuning"),
    }
    for name, questions in sets.items():
        print(f"{name:44}{accuracy(questions)}")
    print("", *students(), sep="\n")


if __name__ == "__main__":
    main()
