"""Finding a person's name in what was said, however it was typed."""

import re
import unicodedata

from osce.language.vocabulary import word_list

MASK = "[name]"

_UNSPACED = "\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af"
"""Scripts in which no space marks the end of a name."""
_LETTER = rf"[^\W{_UNSPACED}]"
_APOSTROPHES = "'’‘`´ʼ"
_INTRODUCTION = r"i'?m|i am|name is|name's|call me|this is"
_MONTH_FOLLOWS = r"in|since|last|next|of|until|from|early|late"


def without_name(name: str, text: str) -> str:
    """A part that is also a word, such as May or Long, is masked only where it is a name."""
    text = unicodedata.normalize("NFC", text)
    folded, (parts, whole) = _folded(text), _parts(name)
    spans = [found.span() for part in whole for found in re.finditer(_pattern(part), folded)]
    for found in (found for part in parts for found in re.finditer(_pattern(part), folded)):
        if found[0] not in word_list("names")["words"] or _is_name(text, folded, *found.span()):
            spans.append(found.span())
    pieces, done = [], 0
    for start, end in sorted(spans):
        if start >= done:
            pieces += [text[done:start], MASK]
        done = max(done, end)
    return "".join([*pieces, text[done:]])


def _parts(name: str) -> tuple[list[str], list[str]]:
    """Each part, and each run of parts that can only be the name."""
    typed = re.findall(r"[\w']+", _folded(unicodedata.normalize("NFC", name)))
    typed = [part for part in typed if part not in word_list("names")["titles"]] or typed
    parts = [part for part in typed if len(part) > 1 or _is_unspaced(part)]
    for part in filter(_is_unspaced, typed):  # The family name is the first character or two.
        parts += [piece for cut in (1, 2) for piece in (part[:cut], part[cut:]) if piece]
    runs = [typed, typed[::-1], [typed[0], typed[-1]]] if len(typed) > 1 else []
    return parts, ["'".join(run) for run in runs]


def _pattern(part: str) -> str:
    """An apostrophe may be left out, or typed as a space."""
    letters = "[' -]?".join(map(re.escape, part.split("'")))
    return letters if _is_unspaced(part) else rf"(?<!{_LETTER}){letters}(?!{_LETTER})"


def _is_name(text: str, folded: str, start: int, end: int) -> bool:
    before = folded[max(0, start - 20) : start]
    titles = "|".join(word_list("names")["titles"])
    if re.search(rf"\b(?:{titles}|{_INTRODUCTION})\.? +$", before):
        return True
    if not text[start:end].istitle() or re.search(rf"\b(?:{_MONTH_FOLLOWS}) $", before):
        return False
    return bool(re.search(r"[\w,] +$", before) or re.match(r",| here\b", folded[end:]))


def _folded(text: str) -> str:
    """In lower case and without accents, each character keeping its place."""
    return "".join(map(_plain, text))


def _plain(character: str) -> str:
    if character in _APOSTROPHES:
        return "'"
    if _is_unspaced(character):
        return character
    return unicodedata.normalize("NFD", character.lower())[0]


def _is_unspaced(text: str) -> bool:
    return bool(re.match(f"[{_UNSPACED}]", text))
