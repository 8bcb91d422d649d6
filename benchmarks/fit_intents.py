"""Fit the scripted patient's intent classifier: `python benchmarks/fit_intents.py`.

Each line of data/intents/*.txt is `name* > broader, broader: phrasing | phrasing`.

- `*` marks an intent whose lists offer answers ("sharp or dull?") and so are not split.
- `broader` names the intents whose line may answer when a script lacks this one.
- A phrasing in lowercase is a noun, which is put into several frames.
- `{it}` stands for a complaint, `{symptom}` for any symptom and `{part}` for a part of the body.

Run fit_ranking.py afterwards. Both need SciPy.
"""

import base64
import json
import random
import re
from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
from matching_data import Question, civil_sentences, fitted_questions
from scipy import optimize, sparse, special

from osce.banks.bank import load_bank
from osce.core.text import words
from osce.core.transcript import SCORN
from osce.language.history.intents import question_vectors
from osce.language.history.normalizing import as_if_present, stems_and_pairs, tidy
from osce.language.history.script import script_of
from osce.language.manner import behaviours_in
from osce.language.sentences import split_sentences
from osce.language.shared_topics import topics

FITTED = Path(__file__).parents[1] / "osce" / "language" / "history"
BANK = Path(__file__).parent / "data" / "intents"
VECTOR_PENALTY, TERM_PENALTY, TURN_WEIGHT = 0.007, 0.6, 0.5

FRAMES = (
    "have you had any {}",
    "do you have {}",
    "have you noticed any {} recently",
    "have you experienced {}",
    "any history of {}",
    "what about {}",
    "how about {}",
    "tell me about your {}",
    "have you ever had {}",
    "are you experiencing any {}",
)
PARTS = ("knee", "back", "ear", "eye", "arm", "leg", "hand", "foot", "neck", "chest", "shoulder")
COMPLAINTS = (
    "the cough",
    "your headache",
    "the dizziness",
    "the rash",
    "your chest pain",
    "the back pain",
    "the bleeding",
    "the tiredness",
    "the swelling",
    "the vomiting",
    "the stomach pain",
    "the fever",
    "the diarrhea",
    "the numbness",
    "the shortness of breath",
    "the shaking",
    "the itching",
    "the knee pain",
    "this problem",
    "the discomfort",
    "these symptoms",
)


class Intent(NamedTuple):
    name: str
    group: str
    indivisible: bool
    broader: list[str]
    phrasings: list[str]


def read_bank() -> Iterator[Intent]:
    for path in sorted(BANK.glob("*.txt")):
        for row in path.read_text("utf-8").splitlines():
            if not row.startswith("#"):
                head, _, body = row.partition(": ")
                name, *broader = re.findall(r"[\w-]+", head)
                phrasings = body.split(" | ") + closure_sentences().get(name, [])
                yield Intent(name, path.stem, "*" in head, broader, phrasings)


@cache
def closure_sentences() -> dict[str, list[str]]:
    """Plain and kind speaking from the sample closures. Every fourth case is held out."""
    cases = [case for case in load_bank("builtin").cases if int(case.id) % 4]
    samples = [f"{case.challenge.sample_answer} {case.closure.sample}" for case in cases]
    spoken = [s for sample in samples for s in split_sentences(sample) if s.endswith(".")]
    return {
        "explaining": [s for s in spoken if not behaviours_in(s)],
        "empathy": [s for s in spoken if behaviours_in(s) == {"empathy"}],
    }


@cache
def symptoms() -> list[str]:
    rows = (BANK / "symptoms.txt").read_text("utf-8").splitlines()[1:]
    nouns = [p for row in rows for p in row.partition(": ")[2].split(" | ")[:2] if p[-1] != "?"]
    return [noun for noun in nouns if "{" not in noun]


def fillers(slot: str, chance: random.Random) -> list[str]:
    if slot == "part":
        return chance.sample(PARTS, 5)
    if slot == "symptom":
        return chance.sample(symptoms(), 12)
    rare = [f"the {re.sub('^an? ', '', noun)}" for noun in chance.sample(symptoms(), 3)]
    return ["it", "the pain", *chance.sample(COMPLAINTS, 2), *rare]


def variants(phrasing: str, chance: random.Random) -> list[str]:
    if slot := re.search(r"{(\w+)}", phrasing):
        texts = [phrasing.replace(slot[0], filler) for filler in fillers(slot[1], chance)]
    elif phrasing[-1] not in "?.":
        bare = re.sub(r"^(?:an?|the) ", "", phrasing)
        frames = chance.sample(FRAMES, 2)
        texts = [bare, f"any {bare}", *(f.format(bare if "any" in f else phrasing) for f in frames)]
    else:
        texts = [phrasing]
    texts = [tidy(text).strip("?. ") for text in texts]
    for_child = [as_if_present(t, "he|she|the baby") for t in texts if re.search(r"\bs?he\b", t)]
    return [*texts, *for_child]


def fitting_intents(question: Question, names: Sequence[str]) -> np.ndarray:
    """What a turn's label tells of its intent: one of its topics', or else no small talk."""
    if question.topics and not question.lines:
        raised = [topics()[name] for name in question.topics]
        return np.isin(names, [name for t in raised for name in (*t.intents, *t.also)])
    return ~np.isin(names, _no_question())


def civil_examples(names: Sequence[str], reserved: bool) -> list[tuple[str, np.ndarray]]:
    """Without these, any frank sentence that is no question would pass for scorn."""
    fitting = ~np.isin(names, topics()[SCORN].also)
    return [(tidy(sentence).strip(".? "), fitting) for sentence in civil_sentences(reserved)]


@cache
def _no_question() -> list[str]:
    talk = [intent.name for intent in read_bank() if intent.group == "talk"]
    return [name for name in talk if name != "name"]


def fit(
    vectors: np.ndarray, present: sparse.csr_array, truth: np.ndarray, weights: np.ndarray
) -> tuple[np.ndarray, sparse.coo_array]:
    """Logistic regression, in which a term has a weight only for the intents that use it.

    A row of `truth` marks the intents that would be right.
    """
    used = np.nonzero(present.T @ (truth * (truth.sum(axis=1, keepdims=True) == 1)))
    split = truth.shape[1] * vectors.shape[1]
    # Each weight is scaled by its penalty, so that one step size suits all.
    scale = np.repeat([VECTOR_PENALTY**-0.5, TERM_PENALTY**-0.5], [split, len(used[0])])

    def unpacked(x: np.ndarray) -> tuple[np.ndarray, sparse.coo_array]:
        x = (x * scale).astype(np.float32)
        shape = (present.shape[1], truth.shape[1])
        return x[:split].reshape(truth.shape[1], -1), sparse.coo_array((x[split:], used), shape)

    def loss(x: np.ndarray) -> tuple[float, np.ndarray]:
        dense, by_term = unpacked(x)
        chances = special.softmax(vectors @ dense.T + present @ by_term.toarray(), axis=1)
        right = (chances * truth).sum(axis=1, keepdims=True)
        error = chances * (1 - truth / right) * weights[:, None]
        slope = np.concatenate([(error.T @ vectors).ravel(), (present.T @ error)[used]])
        return x @ x / 2 - float(np.log(right[:, 0]) @ weights), x + slope * scale

    start = np.zeros(len(scale))
    return unpacked(optimize.minimize(loss, start, jac=True, method="L-BFGS-B", tol=1e-5).x)


def pack(values: np.ndarray) -> str:
    return base64.b64encode(values.astype("<f2").tobytes()).decode()


def main() -> None:
    bank = list(read_bank())
    names = [intent.name for intent in bank]
    examples = [
        (
            text,
            np.arange(len(bank)) == label,
            (10 / len(intent.phrasings)) ** 0.5 * len(texts) ** -0.6,
        )
        for label, intent in enumerate(bank)
        for texts in (variants(phrasing, random.Random(phrasing)) for phrasing in intent.phrasings)
        for text in texts
    ]
    vocabulary = sorted({word for text, *_ in examples for word in words(text)})
    worded = {text for text, *_ in examples}
    examples += [
        (gist, fitting_intents(q, names), TURN_WEIGHT)
        for q in fitted_questions(reserved=True)
        # The gist of "No fever. Is that right?" is about no line, whatever the turn's label.
        if (gist := script_of(q.history).gist(q.asked)) not in worded
    ]
    examples += [(*example, 1) for example in civil_examples(names, reserved=True)]
    texts, truth, weights = zip(*examples, strict=True)
    vectors = question_vectors(texts)
    columns: dict[str, int] = {}
    cells = [
        (r, columns.setdefault(t, len(columns)))
        for r, x in enumerate(texts)
        for t in stems_and_pairs(x)
    ]
    present = sparse.csr_array((np.ones(len(cells), np.float32), tuple(np.array(cells).T)))
    dense, by_term = fit(vectors, present, np.array(truth, np.float32), np.float32(weights))

    kept: dict[str, list[str]] = {}
    known = list(columns)
    for column, label, weight in zip(*by_term.coords, by_term.data, strict=True):
        if abs(weight) >= (0.1 if " " in known[column] else 0.02):
            kept.setdefault(known[column], []).append(f"{label}:{weight:.2f}")
    fitted = {
        "names": names,
        "indivisible": [intent.name for intent in bank if intent.indivisible],
        "of_complaint": [intent.name for intent in bank if intent.group == "complaint"],
        "broader": [[n, names.index(b)] for n, intent in enumerate(bank) for b in intent.broader],
        "vocabulary": " ".join(vocabulary),
        "weights": pack(dense),
        "terms": {term: " ".join(kept[term]) for term in sorted(kept)},
    }
    (FITTED / "intents.json").write_text(json.dumps(fitted, separators=(",", ":")) + "\n")
    print(f"{len(bank)} intents, {sum(len(i.phrasings) for i in bank)} phrasings")


if __name__ == "__main__":
    main()
