"""A student's diagnosis note, read into ranked entries."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from osce.language.negation import denied_list, has_negation, rules_out
from osce.language.sentences import plain_lines, split_sentences, without_bullet

_RANKS = (
    r"(?:first|second|third|1st|2nd|3rd|primary|secondary|leading|working|final|top|alternative"
    r"|provisional|(?:most|less|least) likely)"
)
_DIAGNOSIS_LABEL = re.compile(
    rf"(?:{_RANKS} )*(?:differential )?(?:diagnosis|dx|differential|name|condition|impression)"
    r"(?: name)? ?(?:#|no\.? ?)?\d{0,2} ?(?:\([^()]{0,30}\))? ?(?:[:.)=]|[-–—] |$)"
    rf"|(?:{_RANKS} ?)+[:,]|#?\d{{1,2}} ?:|(?:diagnosis|dx) ?#?\d{{1,2}}\b",
    re.IGNORECASE,
)
_LIST_LABEL = re.compile(
    r"(?:\w+ ){0,4}(?:diagnoses|differentials?|ddx)(?: diagnos[ie]s)?(?: \w+){0,3}? ?"
    r"(?::|$|\b(?:are|is|includes?)\b:?)",
    re.IGNORECASE,
)
_SECTION_LABEL = re.compile(
    r"(?:^|(?<=[.;,)(-] )|(?<=\())(?:(?:supporting|key|pertinent|relevant) )?(?:"
    r"(?P<skip>(?:\w+ ){0,3}reasons?|reasoning|rationale|against|(?:evidence|findings) against"
    r"|plan|tests?|work-?up|next steps?|investigations?|management|notes?|summary|assessment)"
    r"|(?P<history>history|historical|hx|hpi|symptoms|evidence|findings|support|supported by)"
    r"|(?P<exam>(?:physical )?exam(?:ination)?|physical|pe|signs|vitals|vital signs)"
    r")(?: (?:findings?|data|evidence|features|support))?(?:\(s\))? ?(?::|$|[-–—] )",
    re.IGNORECASE,
)
_NUMBERED = re.compile(r"\(?(\d{1,2})[.)] ")
_INLINE_SLOT = re.compile(r"(?<=\S)[,;]? (?=(?:diagnosis|dx) ?#?\d ?:|\(?[2-9][.)] [a-z])", re.I)
_PROPOSAL = re.compile(
    r"\b(?:(?:diagnosis|cause|possibility|consideration|explanation|alternative|choice|second"
    r"|third|likely) (?:here )?(?:is|would be)|(?:likely|probably|may|might|could)(?: also)?"
    r" (?:has|have|be)|(?:i|we)(?: would|'d)?(?: also)? (?:suspect|consider|favor)"
    r"|think (?:this|it|s?he) (?:is|has)|consistent with|followed by)"
    r"(?: most likely)?:? (?:that (?:this|it|s?he) (?:is|has) )?(?:an? )?",
    re.IGNORECASE,
)
_EVIDENCE = re.compile(
    r" [-–—] |—|: |,? \b(?:because|given|based on|supported by|suggested by|in view of|since"
    r"|as evidenced by|which|is (?:also |the |less |most )*(?:possible|likely))\b(?: of)?",
    re.IGNORECASE,
)
_BETWEEN_NAMES = re.compile(r"[,;](?![^()]{0,80}\))(?: and| or)?| and ")
_NOTHING = re.compile(
    r"(?:n/a|none|nil|not (?:done|performed|applicable|examined)|no exam\w*)\b|(?:na|nothing)$",
    re.IGNORECASE,
)


@dataclass
class Entry:
    name: str
    history: list[str] = field(default_factory=list)
    exam: list[str] = field(default_factory=list)


def parse_note(text: str) -> list[Entry]:
    """Every diagnosis in the note, likeliest first, with the findings given under it."""
    lines = [part for line in plain_lines(text) for part in _INLINE_SLOT.split(line)]
    return (
        _read(lines, _labelled(lines))
        or _read(lines, _numbered(lines))
        or _listed(lines)
        or _from_prose(lines)
        or _read(lines, _unlabelled(lines))
    )


def _labelled(lines: list[str]) -> dict[int, str]:
    """For each line like `Diagnosis 2: NAME`, the text from the name on."""
    heads = {}
    for n, line in enumerate(map(without_bullet, lines)):
        if (label := _DIAGNOSIS_LABEL.match(line)) and not _several(line):
            rest = line[label.end() :].strip()
            if rest and not _NUMBERED.match(rest):
                heads[n] = rest
            elif not rest and re.search(r"\d", line) and n + 1 < len(lines):
                heads[n + 1] = without_bullet(lines[n + 1])
    if len(heads) == 1 and (numbered := _numbered(lines)) and _is_ranking(lines, numbered):
        return heads | {n: head for n, head in numbered.items() if n > min(heads)}
    return heads


def _is_ranking(lines: list[str], numbered: dict[int, str]) -> bool:
    return bool(_LIST_LABEL.fullmatch(lines[min(numbered) - 1]))


def _several(line: str) -> list[str]:
    """The names in a line like `Differential: A, B and C`."""
    label = _LIST_LABEL.match(line)
    names = _names(line[label.end() :]) if label else []
    return names if len(names) > 1 and not _NUMBERED.match(names[0]) else []


def _names(text: str) -> list[str]:
    return [name.strip() for name in _BETWEEN_NAMES.split(text) if name.strip()]


def _numbered(lines: list[str]) -> dict[int, str]:
    """Lines numbered 1, 2, 3, but not the numbered findings between them."""
    heads: dict[int, str] = {}
    inner = 0
    for n, line in enumerate(lines):
        label = _LIST_LABEL.match(line)
        line = line[label.end() :].strip() if label else line
        number = int(found[1]) if (found := _NUMBERED.match(line)) else 0
        if heads and number == inner + 1:
            inner = number
        elif number == len(heads) + 1 or (number == 2 and not heads):
            heads[n], inner = without_bullet(line), 0
        elif not number:
            inner = 0
    return heads


def _unlabelled(lines: list[str]) -> dict[int, str]:
    """With no label or number, each line that is not evidence names a diagnosis."""
    heads: dict[int, str] = {}
    under_label = False
    for n, line in enumerate(lines):
        bare = without_bullet(line)
        if label := _SECTION_LABEL.match(bare):
            under_label = not bare[label.end() :].strip()
        elif not (bare.endswith(":") or _LIST_LABEL.fullmatch(bare)):
            is_detail = bare != line and (under_label or _is_plain(lines, heads))
            if not is_detail:
                heads[n], under_label = bare, False
    return heads


def _is_plain(lines: list[str], heads: dict[int, str]) -> bool:
    return any(lines[n] == head for n, head in heads.items())


def _listed(lines: list[str]) -> list[Entry]:
    """Names in a row: after a label, or alone on the note's only line."""
    if len(lines) == 1 and not (_PROPOSAL.search(lines[0]) or _EVIDENCE.search(lines[0])):
        lines = [*lines, f"Differential: {lines[0]}"]
    return [_entry(name) for name in next(filter(None, map(_several, lines)), [])]


def _from_prose(lines: list[str]) -> list[Entry]:
    entries: list[Entry] = []
    for sentence in (part for line in lines for part in split_sentences(line)):
        before, *proposed = _PROPOSAL.split(sentence)
        if not proposed and re.search(r" is (?:also |less |most )*(?:possible|likely)", sentence):
            proposed = [before]
        elif has_negation(lead := " ".join(before.split()[-2:])) or rules_out(lead):
            continue
        entries += map(_entry, proposed)
        if entries and not proposed:
            _add_findings(entries[-1], sentence, "history")
    return entries


def _read(lines: list[str], heads: dict[int, str]) -> list[Entry]:
    entries: list[Entry] = []
    source = "history"
    for n, line in enumerate(lines):
        if n in heads:
            entries.append(_entry(heads[n]))
            source = "history"
        elif entries and (names := _several(line)):
            entries += map(_entry, names)
        elif entries and not _DIAGNOSIS_LABEL.fullmatch(line) and not _LIST_LABEL.fullmatch(line):
            source = _add_findings(entries[-1], without_bullet(line), source)
    return entries


def _entry(text: str) -> Entry:
    ends = [found for found in (_EVIDENCE.search(text), _SECTION_LABEL.search(text, 1)) if found]
    end = min(ends, key=lambda found: found.start(), default=None)
    name, *after = split_sentences(text[: end.start()] if end else text) or [""]
    entry = Entry(name.strip(" .,;:-(\"'"))
    if end:
        after.append(text[end.start() if end.re is _SECTION_LABEL else end.end() :].strip())
    _add_findings(entry, " ".join(after), "history")
    return entry


def _add_findings(entry: Entry, text: str, source: str) -> str:
    """File the text's findings under their labels. Returns the label that is left open."""
    start = 0
    for label in [*_SECTION_LABEL.finditer(text), None]:
        if source != "skip":
            found = _findings(text[start : label.start() if label else None])
            (entry.exam if source == "exam" else entry.history).extend(found)
        if label:
            source, start = str(label.lastgroup), label.end()
    return source


def _findings(text: str) -> Iterator[str]:
    for sentence in split_sentences(text):
        # Commas part findings only where semicolons do not, and never after "no".
        keeps_commas = ";" in text or denied_list(sentence)
        for part in re.split(";" if keeps_commas else r",(?![^()]{0,80}\))(?: and)? ", sentence):
            if (finding := part.strip(" .,-\"'")) and not _NOTHING.match(finding):
                yield finding
