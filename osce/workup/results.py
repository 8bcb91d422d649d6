"""The results in a case that answer an order."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from osce.case import Investigation
from osce.text import words
from osce.workup.names import Terms, covered, is_specific, likeness, term_class, terms_of


def results_for(order: str, tests: Sequence[Investigation]) -> list[Investigation]:
    """The nearest test. Failing that, each result within the ordered panel, or a panel with it."""
    ordered = terms_of(order)
    offered = [part for test in tests for part in _parts(test)]
    if named := _called(order, tests, offered):
        return [named]
    nearest = max(offered, key=lambda test: _fit(order, test), default=None)
    if nearest and _fit(order, nearest)[0]:
        return [nearest]
    within = [test for test in offered if _is_within(terms_of(test.name), ordered)]
    return within or [test for test in offered if _is_within(ordered, terms_of(test.name))][:1]


def _called(
    order: str, tests: Sequence[Investigation], parts: Sequence[Investigation]
) -> Investigation | None:
    """The test that has these very words as its name, or as another name that says enough."""
    names = [(test.name, test) for test in (*tests, *parts)]
    if not terms_of(order) <= term_class("imaging", "methods"):
        names += [(name, test) for test in parts for name in test.also_called]
    return next((test for name, test in names if words(name) == words(order)), None)


def _fit(order: str, test: Investigation) -> tuple[float, int]:
    """Ties go to the test whose own name shares more of the student's words."""
    others = filter(is_specific, map(terms_of, test.also_called))
    best = max(likeness(terms_of(order), terms) for terms in (terms_of(test.name), *others))
    return best, len({*words(order)} & {*words(test.name)})


def _is_within(part: Terms, panel: Terms) -> bool:
    return bool(part) and part <= covered(panel)


def _parts(test: Investigation) -> Iterator[Investigation]:
    """A catch-all such as `Blood tests` is several results, and an order gets only its own."""
    labels = [re.search(rf"(?:^|(?<=\. )){re.escape(n)}: ", test.result) for n in test.also_called]
    found = sorted(filter(None, labels), key=lambda label: label.start())
    if terms_of(test.name) or not found:
        yield test
        return
    spans = pairwise([*(label.start() for label in found), None])
    for label, (_, end) in zip(found, spans, strict=True):
        result = test.result[label.end() : end].strip()
        yield test.model_copy(update={"name": label[0][:-2], "also_called": (), "result": result})
