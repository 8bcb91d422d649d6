"""Fit the network that weighs a question's evidence: `python benchmarks/fit_ranking.py`.

It reads only model-written text and PriMock57 (CC BY 4.0), so that the weights can be shipped.
Run it after any change to the intents or the features.
"""

import json
import random
from collections.abc import Iterator
from functools import cache

import numpy as np
from fit_intents import FITTED, read_bank
from matching_data import History, Question, bundled, fitted_questions, is_reserved
from scipy import optimize

from osce.language.history import grammar
from osce.language.history.intents import Reading, intent_model
from osce.language.history.ranking import SHORTLIST, TALK, evidence
from osce.language.history.script import IndexedScript, script_of

NETWORKS, HIDDEN, PENALTY = 3, 6, 15.0

Example = tuple[np.ndarray, list[bool], float]
"""Features by line; which of those lines, and lastly "none", would be right; a weight."""


def weighted_questions() -> Iterator[tuple[Question, float]]:
    chance, scripts = random.Random(0), list(bundled().values())
    for question in fitted_questions(reserved=True):
        yield question, 1
        if question.history in scripts:
            yield as_if_sparse(question), 1
    for intent in read_bank():
        if intent.name in TALK:
            for said in filter(is_reserved, intent.phrasings[:100]):
                yield Question(chance.choice(scripts), said, frozenset()), 1


def as_if_sparse(question: Question) -> Question:
    """Asked of a script like an imported one: no other wordings, and some lines lacking."""
    history = sparse(question.history)
    return question._replace(history=history, lines=question.lines & {i.id for i in history})


@cache
def sparse(history: History) -> History:
    chance = random.Random(history[0].answer)
    kept = [history[0], *(item for item in history[1:] if chance.random() > 0.15)]
    return tuple(item.model_copy(update={"also_asked": ()}) for item in kept)


def examples(question: Question, weight: float) -> Iterator[Example]:
    script = script_of(question.history)
    if script.lines_worded(question.asked):
        return
    whole = intent_model().read([script.in_brief(question.asked)])[0]
    texts = script.questions_in(question.asked) or [whole.text]
    entries = [e for text in texts for c in grammar.clauses(text) for e in grammar.list_entries(c)]
    things = len(question.lines) + len(question.topics)
    # Each text, and whether it may go unanswered: a piece of a question need not find the line.
    if things > 1:
        pieces = dict.fromkeys(entries, len(entries) != len(question.lines))
    else:
        pieces = dict.fromkeys(entries, True)
        pieces |= dict.fromkeys(texts, len(texts) > 1 or not question.lines)
    for text, optional in pieces.items():
        reading = intent_model().read([script.spelled(text)])[0]
        numbers, features, _ = evidence(script, reading, whole if text in texts else reading)
        fair = own_lines(script, reading, question) | question.tolerated
        right = [script.lines[n].id in fair for n in numbers]
        if len(numbers) == SHORTLIST and (any(right) or optional):
            yield features, [*right, optional], weight if text in texts else weight / 2


def own_lines(script: IndexedScript, piece: Reading, question: Question) -> set[str]:
    """Of the lines that a compound turn asks for, the one nearest to this piece, if it is near."""
    if len(question.lines) + len(question.topics) < 2:
        return set(question.lines)
    nearest = np.argsort(-script.index.nearness(piece).sum(axis=0))[:3]
    return set([script.lines[n].id for n in nearest if script.lines[n].id in question.lines][:1])


def fit(data: list[Example], seed: int) -> dict[str, np.ndarray]:
    """A softmax over the lines and "none", scored by a network with one hidden layer."""
    features, right, weights = (np.array(column) for column in zip(*data, strict=True))
    flat = features.reshape(-1, features.shape[-1])
    mean, spread = flat.mean(axis=0), flat.std(axis=0) + 0.15
    flat = (flat - mean) / spread
    width = flat.shape[1]

    def unpacked(x: np.ndarray) -> list[np.ndarray]:
        hidden, *rest = np.split(
            x.astype(np.float32), np.cumsum([width * HIDDEN, HIDDEN, HIDDEN, width])
        )
        return [hidden.reshape(width, HIDDEN), *rest]

    def loss(x: np.ndarray) -> tuple[float, np.ndarray]:
        hidden, bias, output, direct, offset = unpacked(x)
        active = np.tanh(flat @ hidden + bias)
        scores = (active @ output + flat @ direct + offset).reshape(len(data), -1)
        odds = np.exp(np.pad(scores, ((0, 0), (0, 1))).astype(float))
        total, good = odds.sum(axis=1, keepdims=True), (odds * right).sum(axis=1, keepdims=True)
        error = ((odds / total - odds * right / good) * weights[:, None])[:, :-1]
        error = error.astype(np.float32).ravel()
        back = error[:, None] * output * (1 - active**2)
        slopes = [flat.T @ back, back.sum(axis=0), error @ active, error @ flat, error.sum()]
        value = np.log(total / good)[:, 0] @ weights + PENALTY * x @ x / 2
        return value, np.concatenate([slope.ravel() for slope in slopes]) + PENALTY * x

    start = np.random.default_rng(seed).normal(0, 0.1, (width + 2) * HIDDEN + width + 1)
    best = optimize.minimize(loss, start, jac=True, method="L-BFGS-B", options={"maxiter": 150})
    hidden, bias, output, direct, offset = unpacked(best.x)
    return {
        "hidden": hidden / spread[:, None],
        "bias": bias - (mean / spread) @ hidden,
        "output": output,
        "direct": direct / spread,
        "offset": offset - (mean / spread) @ direct,
    }


def averaged(networks: list[dict[str, np.ndarray]]) -> dict[str, np.ndarray]:
    """One wider network, whose score is the mean of theirs."""
    parts = {name: [network[name] for network in networks] for name in networks[0]}
    return {
        "hidden": np.hstack(parts["hidden"]),
        "bias": np.hstack(parts["bias"]),
        "output": np.hstack(parts["output"]) / len(networks),
        "direct": np.mean(parts["direct"], axis=0),
        "offset": np.mean(parts["offset"], axis=0),
    }


def main() -> None:
    data = [example for pair in weighted_questions() for example in examples(*pair)]
    network = averaged([fit(data, seed) for seed in range(NETWORKS)])
    fitted = {name: values.astype(float).round(4).tolist() for name, values in network.items()}
    (FITTED / "ranking.json").write_text(json.dumps(fitted, separators=(",", ":")) + "\n")
    print(f"{len(data)} examples")


if __name__ == "__main__":
    main()
