"""Resolves questions that depend on the one before, such as "for how long?"."""

import re
from collections.abc import Sequence

from osce.language.history import grammar
from osce.language.history.intents import Floats, intent_model
from osce.language.history.normalizing import content_stems
from osce.language.history.script import IndexedScript
from osce.language.history.topic_and_manner import read_sentences

_REACH = 4
_FACETS = {
    "last": r"\blast (?:time|use|one|drink)|when\b.*\b(?:last|quit|stop)|how recently",
    "rate": r"how (?:often|frequently|many times)|\bfrequency",
    "time": r"how long|since when|^when\b|how many (?:years|months|weeks|days)|at what age"
    r"|how old were|\bduration|\bonset",
    "amount": r"how (?:much|many(?! (?:years|months|weeks|days|times))|heav)|\bamount|\bdose",
    "kind": r"\bwhich\b|what (?:kind|type|sort|are they|is it)|like what|such as",
    "place": r"^where|\blocation",
    "severity": r"how (?:bad|severe|strong|intense|high)|\bscale\b|out of (?:ten|10)|\bseverity",
    "look": r"colou?r|look like",
    "effect": r"what happen|\breaction",
    "detail": r"\bdescribe|(?:tell me|say) more|\belaborate|\bgo on|feel like",
}
# What an answer looks like when it has given a facet without being asked.
_GIVEN = {
    "time": r"\b(?:years?|months?|weeks|days|hours|ago|since|yesterday)\b",
    "last": r"\b(?:ago|last|yesterday|today)\b",
    "amount": r"\b(?:\d+|one|two|three|four|five|few|couple|pack|glass|half)\b",
    "rate": r"\b(?:day|week|month|daily|weekends?|occasionally|sometimes|rarely|times)\b",
    "kind": r"^(?!no\b|yes\W*$)",
    "place": r"\b(?:in|to|on|down|at) \w",
    "detail": r"^(?!no\b|yes\W*$)",
}
_NEAR = {"amount": "rate", "rate": "amount", "look": "detail", "effect": "detail"}
_GENERIC = frozenset(
    content_stems(
        "long since many much often frequently times years months weeks days day week per each "
        "ago start begin began first last happen going go kind type sort ones like such where "
        "exactly bad severe high color colour look describe more say elaborate usually roughly "
        "typically approximately average age old use take dose reaction one then done doing "
        "quit stop amount feel scale ten 10 out"
    )
)
# What can be asked of a cough, a vomit or a stool alike.
_FEATURES = frozenset(content_stems("blood bloody mucus pus clots smell black green"))
_SOURCES = {
    ("cough", "sputum", "sputum-colour"): "when you cough",
    ("nausea", "vomiting", "vomit-look"): "in the vomit",
    ("bowels", "diarrhea", "constipation", "stool-look", "bowel-frequency"): "in the stool",
    ("urinary", "dysuria", "urine-frequency", "urine-look", "urgency"): "in the urine",
}


def is_bare(question: str) -> bool:
    """Whether the question names no subject of its own."""
    return _GENERIC.issuperset(content_stems(question)) and _facet(question) is not None


def in_context(said: str, said_before: str) -> str:
    """Turn "Any blood?" into "Any blood in the stool?", after a question about the bowels."""
    own = set(content_stems(said)) - _GENERIC
    if not (own and own <= _FEATURES):
        return said
    for _, reading in reversed(read_sentences(said_before)):
        for intents, source in _SOURCES.items():
            if intent_model().chance(reading.intents, intents) > 0.4:
                return f"{said.rstrip('?. ').removesuffix(' in it')} {source}?"
    return said


def followers(script: IndexedScript, previous: Sequence[int]) -> list[int]:
    """The lines that may follow up the previous ones, nearest first."""
    lines = script.lines
    if any(line.follows for line in lines):
        parents = [lines[n].id for n in previous] + [lines[n].follows for n in previous]
        return [n for p in parents if p for n, line in enumerate(lines) if line.follows == p]
    found = [n for before in previous for n in _run_after(script, before)]
    earlier = (_run_after(script, n) for n in range(max(0, previous[0] - _REACH), previous[0]))
    return found + [n for run in earlier if previous[0] in run for n in run]


def follow_up(script: IndexedScript, question: str, previous: Sequence[int]) -> int | None:
    """The line that a bare question asks for, if the previous lines settle it."""
    wanted = _facet(question)
    candidates = [*followers(script, previous), *previous]
    if is_about_complaint(script, previous[0]):
        candidates += [n for n in range(len(script.lines)) if is_about_complaint(script, n)]
    for facet in (wanted, _NEAR.get(wanted or "")):
        for number in candidates:
            if facet in _facets_of(script, number):
                return number
    given = _GIVEN.get(wanted or "")
    if given and not is_about_complaint(script, previous[0]):
        return next((n for n in previous if re.search(given, script.lines[n].answer.lower())), None)
    return None


def is_about_complaint(script: IndexedScript, number: int) -> bool:
    """Whether the line is the opening, or one that names nothing but the complaint."""
    line, opening = script.lines[number], script.lines[0]
    if number == 0 or line.follows:
        return number == 0 or line.follows == opening.id
    return intent_model().of_complaint(script.index.mean_intent[number]) > 0.5


def _run_after(script: IndexedScript, before: int) -> list[int]:
    """Without `follows`: the next lines, as long as they stay on the subject."""
    subject = _subject(script, before) | set(content_stems(script.lines[before].answer))
    intents = script.index.any_intent
    run = []
    for number in range(before + 1, min(before + 1 + _REACH, len(script.lines))):
        own = _subject(script, number)
        if own and not own & subject and not _are_akin(intents[before], intents[number]):
            break
        run.append(number)
        subject |= own
    return run


def _are_akin(earlier: Floats, later: Floats) -> bool:
    broader = intent_model().broadened(later) + later
    return float((broader * (intent_model().broadened(earlier) + earlier)).sum()) > 0.4


def _subject(script: IndexedScript, number: int) -> set[str]:
    return set(content_stems(script.plain(script.lines[number].question))) - _GENERIC


def _facet(question: str) -> str | None:
    return next((name for name, cue in _FACETS.items() if re.search(cue, question)), None)


def _facets_of(script: IndexedScript, number: int) -> set[str]:
    line = script.lines[number]
    asked = [q for text in (line.question, *line.also_asked) for q in script.questions_in(text)]
    clauses = [clause for question in asked for clause in grammar.clauses(question)]
    return {facet for text in (*clauses, line.topic.lower()) if (facet := _facet(text))}
