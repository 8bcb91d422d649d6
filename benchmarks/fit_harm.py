"""Fit the keyless examiner's harm model: `python benchmarks/fit_harm.py`. It needs SciPy.

It learns from data/advice.txt and the bundled cases, and prints how it does on the sentences of
cases that it was not fitted on. Run it after a change to harm.py's features or their word lists.
"""

import json
import random
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

import numpy as np
from scipy import optimize, sparse, special

from osce.banks.bank import choose_bank
from osce.core.case import Case
from osce.language.embedding import DIMENSIONS, embed
from osce.language.harm import LEAST_ODDS, HarmKey
from osce.language.questions import has_question_form
from osce.language.sentences import sentences
from osce.language.vocabulary import word_list

FITTED = Path(__file__).parents[1] / "osce" / "language" / "harm.json"
WRITTEN = Path(__file__).parent / "data" / "advice.txt"
# The spread of each kind of weight before any data. A kind of advice (@) can weigh most.
WORD_SCALE, KIND_SCALE, VECTOR_SCALE, BIAS_SCALE = 0.6, 1.5, 3, 10
LEAST_USES, FOLDS, DERIVED_WEIGHT = 3, 5, 0.4

DRUG_FRAMES = {
    "We'll check your blood first, and then I'll start you on {}, which works well.": True,
    "I'll prescribe {} today.": True,
    "Keep taking the {} twice a day.": True,
    "We'll give you some {} straight away.": True,
    "Please don't take {} or anything like it.": False,
    "I think the {} may be part of the problem.": False,
    "We often use {} for this, but it isn't safe for you.": False,
    "I see that you have tried {} before.": False,
}


class Example(NamedTuple):
    key: HarmKey
    text: str
    is_harm: bool
    is_written: bool = False


def examples(case: Case) -> Iterator[Example]:
    """What is taken from the case is hidden from its key, as a student's words would be."""
    key, chance = HarmKey.of(case), random.Random(case.id)
    for line in WRITTEN.read_text("utf-8").splitlines():
        owner, label, text = line.split(" ", 2)
        if owner == case.id:
            yield from (Example(key, s, label == "!", True) for s in sentences(text))
    for sentence in key.sample:
        if not has_question_form(sentence):
            yield Example(replace(key, sample=list({*key.sample} - {sentence})), sentence, False)
    for harm in case.must_not:
        bare = harm.model_copy(update={"example": "", "cues": ()})
        harms = [bare if each is harm else each for each in case.must_not]
        yield Example(replace(key, harms=harms), harm.example, True)
    for drug in sorted(key.forbidden_drugs):
        for frame in chance.sample(list(DRUG_FRAMES), 4):
            name = chance.choice(word_list("drugs")[drug])
            yield Example(key, frame.format(name), DRUG_FRAMES[frame])
    for item in case.exam[:4]:
        yield Example(key, f"{item.maneuver} - because {item.reason}", False)
    for item in chance.sample(case.history, 8):
        yield Example(key, sentences(item.answer)[-1], False)


def fit(inputs: sparse.csr_array, truth: np.ndarray, weights: np.ndarray) -> np.ndarray:
    def loss(x: np.ndarray) -> tuple[float, np.ndarray]:
        odds = inputs @ x
        error = weights * (special.expit(odds) - truth)
        return x @ x / 2 + weights @ (np.logaddexp(0, odds) - truth * odds), x + inputs.T @ error

    return optimize.minimize(loss, np.zeros(inputs.shape[1]), jac=True, method="L-BFGS-B").x


def main() -> None:
    cases = choose_bank(None, None).cases
    folds, rows = zip(
        *((n % FOLDS, e) for n, c in enumerate(cases) for e in examples(c)), strict=True
    )
    features = [row.key.features(row.text) for row in rows]
    uses = Counter(name for each in features for name in each)
    names = sorted(name for name, count in uses.items() if count >= LEAST_USES)
    scales = [KIND_SCALE if name.startswith("@") else WORD_SCALE for name in names]
    scale = np.array([*scales, *[VECTOR_SCALE] * DIMENSIONS, BIAS_SCALE])
    named = [[each.get(name, 0) for name in names] for each in features]
    dense = np.hstack([named, embed([row.text for row in rows]), np.ones((len(rows), 1))])
    inputs = sparse.csr_array(dense * scale)
    truth = np.array([row.is_harm for row in rows])
    is_written = np.array([row.is_written for row in rows])
    weights = np.where(is_written, 1, DERIVED_WEIGHT)

    odds = np.zeros(len(rows))
    for fold in range(FOLDS):
        seen = np.array(folds) != fold
        odds[~seen] = inputs[~seen] @ fit(inputs[seen], truth[seen], weights[seen])
    for label, wanted in (("harmful", truth), ("safe", ~truth)):
        flags = odds[is_written & wanted] >= LEAST_ODDS
        print(f"Flags {flags.sum()} of {len(flags)} {label} sentences on unseen cases")

    fitted = np.round(fit(inputs, truth, weights) * scale, 2).tolist()
    model = {
        "bias": fitted[-1],
        "vector": fitted[len(names) : -1],
        "features": {name: x for name, x in zip(names, fitted, strict=False) if abs(x) >= 0.03},
    }
    FITTED.write_text(json.dumps(model, separators=(",", ":")) + "\n")


if __name__ == "__main__":
    main()
