"""Small rules for text that came from a model or a user."""

import re
import unicodedata

# C0 and C1 controls except tab and newline, and the marks that reorder text.
_CONTROLS = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def printable(text: str) -> str:
    """The text without anything that a terminal would obey."""
    return _CONTROLS.sub("", text)


def well_formed(text: str) -> str:
    """The text with lone surrogates replaced: JSON can carry them, and UTF-8 cannot."""
    if text.isascii():
        return text
    return text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")


def one_line(text: str, limit: int = 300) -> str:
    line = " ".join(printable(text).split())
    return line if len(line) <= limit else line[: limit - 1] + "…"


def words(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", unicodedata.normalize("NFKC", text).casefold())


def is_quoted_from(quote: str, source: str) -> bool:
    """Whether the words are in the source, whatever their case and punctuation.

    An ellipsis may stand for words left out.
    """
    pieces = [" ".join(words(piece)) for piece in re.split(r"\.{3}|…", quote)]
    pieces = [piece for piece in pieces if piece]
    rest = f" {' '.join(words(source))} "
    for piece in pieces:
        _, found, after = rest.partition(f" {piece} ")
        if not found:
            return False
        rest = f" {after}"
    return bool(pieces)


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"
