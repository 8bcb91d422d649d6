"""The text of a file, whatever editor or system saved it."""

import codecs
import re
from pathlib import Path
from typing import BinaryIO

from osce.core.errors import InputError

MEGABYTE = 1_000_000
SIZE_LIMIT = 20 * MEGABYTE

# UTF-32's little-endian mark begins with UTF-16's, so it comes first.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_STRAY_BYTES = {
    0xDC00 + byte: bytes([byte]).decode("cp1252", "replace") for byte in range(0x80, 0x100)
}
# What other encodings look like when they are read as Windows-1252.
_GARBLED = re.compile(
    r"[\ufffdƒ]|[^\0-\x7f\xa0•…·–—]{4}|[À-ÿ]{3}|\b[À-ÖØ-öø-ÿ]{2}\b"  # Cyrillic, Greek, East Asian
    r"|[a-z][À-ÖØ-ÞŠŽŸ]|[A-Z]Õ[a-z]|(?<!\w)(?:[ÐÑÕÒ](?![a-zA-Z])|Ò[A-Z])|\d ?¡|¡[CF]\b"  # Mac Roman
    r"|[a-z][³¹¿¡¾‡ˆ‰‹‚][a-z]"  # Central European and DOS
)
# A stray byte beside bytes that only happen to be UTF-8.
_RARE = "[\u0180-\u1fff\u2e00-\ud7ff]"
_BY_CHANCE = re.compile(f"[\udc80-\udcff]{_RARE}|{_RARE}[\udc80-\udcff]")


def read_text(path: str | Path, limit: int = SIZE_LIMIT) -> str:
    """The text, with `\\n` for every line ending. `limit` is in bytes."""
    return decode(read_bytes(path, limit), path)


def read_bytes(path: str | Path, limit: int = SIZE_LIMIT) -> bytes:
    try:
        with Path(path).open("rb") as file:
            data = _read_up_to(file, limit + 1)
    except FileNotFoundError:
        raise InputError(f"{path} does not exist. Check the path.") from None
    except IsADirectoryError:
        raise InputError(f"{path} is a folder. Name a file in it.") from None
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}. Check the file.") from None
    if len(data) > limit:
        raise InputError(f"{path} is over the limit of {limit / MEGABYTE:g} MB. Split it.")
    return data


def decode(data: bytes, name: str | Path) -> str:
    encoding = _encoding(data)
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError:
        if not encoding.startswith("utf-8"):
            raise InputError(f"{name} is damaged {encoding.upper()}. Save it as UTF-8.") from None
        text = _with_windows_bytes(data.decode(encoding, "surrogateescape"), name)
    if "\0" in text:
        raise InputError(f"{name} holds NUL bytes, so it is not text. Save it as UTF-8 text.")
    return text.replace("\r\n", "\n").replace("\r", "\n").lstrip("\ufeff").removesuffix("\x1a")


def _with_windows_bytes(escaped: str, name: str | Path) -> str:
    """Byte by byte, so that one pasted Windows quote does not garble a UTF-8 file."""
    strays = re.sub("[^\0-\x7f\udc80-\udcff]", "x", escaped).translate(_STRAY_BYTES)
    if "\0" not in strays and (found := _GARBLED.search(strays) or _BY_CHANCE.search(escaped)):
        line = len(re.findall("\r\n?|\n", strays[: found.start()])) + 1
        raise InputError(
            f"{name}:{line}: the encoding is neither UTF-8 nor Windows-1252, so the text would be "
            "garbled. Save it as UTF-8 (in Excel, as CSV UTF-8)."
        )
    return escaped.translate(_STRAY_BYTES)


def _read_up_to(file: BinaryIO, size: int) -> bytes:
    """In pieces: one `read(size)` would reserve the whole limit, and a pipe has no size to ask."""
    pieces = []
    while size > 0 and (piece := file.read(min(size, MEGABYTE))):
        pieces.append(piece)
        size -= len(piece)
    return b"".join(pieces)


def _encoding(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    start = data[:2000]
    even, odd = start[::2].count(0), start[1::2].count(0)
    if max(even, odd) > len(start) / 10 and min(even, odd) < max(even, odd) / 4:
        return "utf-16-be" if even > odd else "utf-16-le"
    return "utf-8"
