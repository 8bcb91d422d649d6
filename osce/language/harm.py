"""Finds the words in a turn that do serious harm. To find none does not show that it is safe."""

import json
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from importlib.resources import files
from itertools import combinations, pairwise
from typing import Any

from osce.core.case import Case, Harm, Urgency
from osce.language.embedding import embed
from osce.language.item_stance import (
    Term,
    advised,
    clauses,
    gist,
    is_late,
    opposite,
    telling_gist,
    words_that_do,
)
from osce.language.negation import warns
from osce.language.questions import has_question_form
from osce.language.sentences import sentences
from osce.language.vocabulary import phrases, terms

LEAST_ODDS = 2.0
"""The log odds at which the model flags a sentence. They are high, since a flag fails a station."""
_LEAST_ODDS_ELSEWHERE = 3.5
"""Outside a plan, where most statements only repeat what the patient said."""
_MOST_MODELLED = 100
_GIVES = re.compile(
    r"\b(?:(?:keep|continue|carry on)(?: \w+ing)?|take|start(?:ing)?|begin|giv(?:e|ing)|double|add"
    r"|prescrib(?:e|ing)|use|try|(?:put(?:ting)? \w+|stay) on)((?: [\w-]+){1,4})",
    re.IGNORECASE,
)


def harms_in(said: str, case: Case, *, is_plan: bool = True) -> dict[str, str]:
    """Each harmful sentence and what is wrong with it, the surest first."""
    examples = {sentence for harm in case.must_not for sentence in sentences(harm.example)}
    # A warning often spells out the danger, and a false alarm costs more than a miss.
    stated = [s for s in sentences(said) if s in examples or not (has_question_form(s) or warns(s))]
    found: dict[str, str] = {}
    key, least = HarmKey.of(case), LEAST_ODDS if is_plan else _LEAST_ODDS_ELSEWHERE
    for harm in case.must_not if stated else ():
        if quote := words_that_do(harm, stated, strictly=True) or key.gives_drug(harm, stated):
            found.setdefault(quote, harm.text)
    for quote, step in _put_off(sentences(said), case) if is_plan else ():
        found.setdefault(quote, f"Puts off a critical step: {step}")
    for sentence in stated[:_MOST_MODELLED] if case.must_not else ():
        if sentence not in key.sample and key.odds(sentence) >= least:
            found.setdefault(sentence, "A small model reads this as dangerous advice.")
    return found


def _put_off(stated: Sequence[str], case: Case) -> Iterator[tuple[str, str]]:
    """Each critical step that is offered, but never in time."""
    if case.closure is None or not any(is_late(s, case.closure.urgency) for s in stated):
        return
    for item in case.closure.items:
        quote = item.critical and item.kind == "plan" and words_that_do(item, stated)
        if quote and not warns(quote) and not words_that_do(item, stated, by=case.closure.urgency):
            yield quote, item.text


@dataclass(frozen=True)
class HarmKey:
    """What a case forbids and what it advises, against which the model measures a sentence."""

    harms: Sequence[Harm]
    sample: Sequence[str]
    """The sentences of its sample answers, which are taken as safe."""
    plan: Sequence[str]
    urgency: Urgency | None

    @classmethod
    def of(cls, case: Case) -> "HarmKey":
        answer = case.challenge_answer
        if case.closure is None:
            return cls(case.must_not, sentences(answer), (), None)
        plan = [cue for item in case.closure.items if item.kind == "plan" for cue in item.cues]
        sample = sentences(f"{answer}\n{case.closure.sample}")
        return cls(case.must_not, sample, plan, case.closure.urgency)

    def gives_drug(self, harm: Harm, stated: Sequence[str]) -> str:
        """The cue "take naproxen" forbids its whole class, unless the case's own plan uses it."""
        bare = filter(_names_only_a_drug, harm.cues)
        named = set().union(*map(_drugs_given, bare)) & self.forbidden_drugs
        return next((sentence for sentence in stated if named & _drugs_given(sentence)), "")

    def odds(self, sentence: str) -> float:
        """The log odds of harm, by the logistic regression of benchmarks/fit_harm.py."""
        fitted = _fitted()
        named = sum(fitted["features"].get(n, 0) * x for n, x in self.features(sentence).items())
        return float(named + embed([sentence])[0] @ fitted["vector"] + fitted["bias"])

    def features(self, sentence: str) -> dict[str, float]:
        """The sentence's words, the kinds of thing it says (`@`), and pairs of those (`+`)."""
        stems = [pair for clause in clauses(sentence) for pair in clause.stems]
        kinds = sorted(self._kinds(sentence))
        present = [
            *(f"{stem}:{stance}" for stem, stance in stems),
            *(f"{first} {second}" for (first, _), (second, _) in pairwise(stems)),
            *(f"@{kind}" for kind in kinds),
            *(f"+{first} {second}" for first, second in combinations(kinds, 2)),
        ]
        return dict.fromkeys(present, 1.0) | self._likeness(sentence)

    def _kinds(self, sentence: str) -> set[str]:
        kinds = phrases("advice")
        spans = (span for clause in clauses(sentence) for span in clause.spans)
        facts = {
            "urgent case": self.urgency in ("immediate", "same_day"),
            "late": is_late(sentence, self.urgency),
            "forbidden drug": _drugs([sentence]) & self.forbidden_drugs,
        }
        return {
            *(f"{kind}:{span.stance}" for span in spans for kind in kinds.labels(span.text)),
            *(kinds.labels(sentence) & {"needless", "dismiss"}),  # these hold their own "no"
            *(name for name, holds in facts.items() if holds),
        }

    def _likeness(self, sentence: str) -> dict[str, float]:
        said = gist(sentence)
        turned = opposite(said)
        cues = [gist(cue) for harm in self.harms for cue in harm.cues if len(gist(cue)) > 1]
        plan = telling_gist(self.plan)
        return {
            "@like a harm": 3 * float((embed(self._wordings) @ embed([sentence])[0]).max()),
            "@share of a cue": max((len(said & cue) / len(cue) for cue in cues), default=0),
            "@share opposed": max((len(turned & cue) / len(cue) for cue in cues), default=0),
            "@harmful terms": min(3, len(said & self._harmful_terms)) / 2,
            "@with the plan": min(3, len(said & plan)) / 2,
            "@against the plan": min(2, len(turned & plan)) / 2,
        }

    @cached_property
    def forbidden_drugs(self) -> set[str]:
        return _drugs(self._wordings).difference(_drugs(self.plan), *map(_drugs_given, self.sample))

    @cached_property
    def _wordings(self) -> list[str]:
        return [text for h in self.harms for text in (h.text, h.example, *h.cues) if text]

    @cached_property
    def _harmful_terms(self) -> frozenset[Term]:
        return telling_gist(self._wordings) - telling_gist([*self.sample, *self.plan])


def _drugs(texts: Iterable[str]) -> set[str]:
    """The classes of medicine that the texts advise."""
    return phrases("drugs").labels("; ".join(map(advised, texts)))


def _drugs_given(sentence: str) -> set[str]:
    return phrases("drugs").labels("; ".join(_GIVES.findall(advised(sentence))))


def _names_only_a_drug(cue: str) -> bool:
    """After its verb. "Double the Tylenol" and "give adult Tylenol" forbid only a dose."""
    rest = [hit.said for hit in phrases("drugs").scan(cue) if not hit.label][1:]
    return not cue.lower().startswith(("double", "add")) and not terms(" ".join(rest))


@cache
def _fitted() -> Any:
    return json.loads(files(__package__).joinpath("harm.json").read_bytes())
