"""Images in cases and prompts. A record holds an image's hash, and the bytes are found by it."""

import base64
import hashlib
import io
import os
import re
import warnings
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any, Literal, Self

from pydantic import BaseModel, ConfigDict, Field, ValidationInfo, model_validator

from osce.core.errors import InputError, RunStopped
from osce.core.files.atomic import write_atomically
from osce.core.text import one_line

MOST_BYTES = 3_750_000
"""5 MB as base64, which is the lowest limit among the providers."""
MOST_PIXELS_A_SIDE = 8000
FETCH_VARIABLE = "OSCE_FETCH_IMAGES"
_FORMATS = ("PNG", "JPEG", "GIF", "WEBP")
_FETCH_SECONDS = 30
_MOST_COPIES = 8

_sources: dict[str, set[Path | bytes]] = {}
"""By hash, where this process has read each image. A file is read again when it is needed."""
_copies: dict[str, list[Path]] = {}
"""And its latest copies in runs' folders, newest first."""


class Image(BaseModel):
    """A PNG, JPEG, GIF or WebP image. In a case file, a path or `{file, caption}`."""

    model_config = ConfigDict(extra="forbid", frozen=True)

    file: str = ""
    """As the case names it. The student is never told, since a name can give the answer away."""
    caption: str = ""
    sha256: str = Field("", pattern="^[0-9a-f]{64}$")
    """Filled in from the file, as is the media type."""
    media_type: Literal["image/png", "image/jpeg", "image/gif", "image/webp"] = "image/png"

    @classmethod
    def of(cls, data: bytes, caption: str = "") -> Self:
        """An image that is in no file."""
        return cls(caption=caption, **_identified(data, data, "The image"))

    @classmethod
    def named(cls, name: str, folder: Path | None) -> Self:
        """From a path within the folder, a data URL, or an address if fetching is allowed."""
        return cls(**_found(name, folder))

    @model_validator(mode="before")
    @classmethod
    def _read(cls, given: Any, info: ValidationInfo) -> Any:
        """The reader of a case file gives its folder as the context."""
        given = {"file": given} if isinstance(given, str) else given
        if not isinstance(given, dict):
            return given
        folder, name = (info.context or {}).get("folder"), given.get("file")
        if given.get("sha256") and not (folder and name):
            return given
        if not name or not isinstance(name, str):
            raise ValueError("an image needs a file, such as ecg.png")
        try:
            return given | _found(name, folder)
        except InputError as error:
            raise ValueError(str(error)) from None

    @classmethod
    def __get_pydantic_json_schema__(cls, schema: Any, handler: Any) -> dict[str, Any]:
        return {"anyOf": [{"type": "string"}, handler(schema)]}

    @property
    def stored_name(self) -> str:
        return f"{self.sha256}.{self.media_type.removeprefix('image/')}"

    @property
    def path(self) -> Path | None:
        """Its copy in a run's folder."""
        return next(iter(_copies.get(self.sha256, ())), None)

    @property
    def data(self) -> bytes:
        for source in (*_copies.get(self.sha256, ()), *_sources.get(self.sha256, ())):
            if isinstance(source, bytes):
                return source
            data = _start_of(source) if source.is_file() else b""
            if hashlib.sha256(data).hexdigest() == self.sha256:
                return data
        raise RunStopped(
            f"The image {one_line(self.file)} is missing or has changed. "
            f"Put it back, or copy it into the run's folder as images/{self.stored_name}."
        )

    @property
    def base64(self) -> str:
        return base64.b64encode(self.data).decode()

    @property
    def url(self) -> str:
        """A data URL."""
        return f"data:{self.media_type};base64,{self.base64}"

    def __str__(self) -> str:
        return f"[Image: {self.caption}]" if self.caption else "[Image]"


def images_in(value: object) -> Iterator[Image]:
    """At any depth of a record."""
    if isinstance(value, Image):
        yield value
    elif isinstance(value, BaseModel | tuple | list):
        for each in vars(value).values() if isinstance(value, BaseModel) else value:
            if not isinstance(each, str):
                yield from images_in(each)


def store(images: Iterable[Image], folder: Path) -> None:
    for image in images:
        if not (path := folder / image.stored_name).exists():
            write_atomically(path, image.data, sync=False)
        _remember_copy(path.absolute())


def find_stored(folder: Path) -> None:
    """Make the images that `store` put there readable in this process."""
    for path in folder.glob("*.*"):
        if not path.is_symlink():
            _remember_copy(path.absolute())


def _found(name: str, folder: Path | None) -> dict[str, Any]:
    if inline := re.match(r"data:[^,]*;base64,", name):
        try:
            data = base64.b64decode(name[inline.end() :])
        except ValueError:
            data = b""
        return {"file": "", **_identified(data, data, "The data URL")}
    label = f"The image '{one_line(name, 100)}'"
    if re.match(r"https?://", name, re.IGNORECASE):
        data = _fetched(name, label)
        return {"file": name.partition("?")[0], **_identified(data, data, label)}
    if folder is None:
        raise InputError(f"{label} has no folder to be found in. Use osce.Image.of(its_bytes).")
    try:
        folder = folder.resolve()
        path = (folder / name).resolve()
        if not path.is_relative_to(folder):
            raise InputError(f"{label} is outside {folder}. Move it into that folder.")
        if not path.is_file():
            raise InputError(f"{label} is not a file in {folder}. Check its name.")
        return {"file": name, **_identified(_start_of(path), path, label)}
    except (OSError, ValueError, RuntimeError) as error:
        raise InputError(f"{label} cannot be read ({one_line(str(error))}).") from None


def _start_of(path: Path) -> bytes:
    with path.open("rb") as file:
        return file.read(MOST_BYTES + 1)


def _fetched(address: str, label: str) -> bytes:
    if os.environ.get(FETCH_VARIABLE) != "1":
        raise InputError(
            f"{label} is an address. Save it as a file, or set {FETCH_VARIABLE}=1 to fetch it."
        )
    import httpx2

    try:
        with httpx2.stream("GET", address, timeout=_FETCH_SECONDS, follow_redirects=True) as reply:
            data = bytearray()
            for chunk in reply.raise_for_status().iter_bytes():
                data += chunk
                if len(data) > MOST_BYTES:
                    break
            return bytes(data)
    except (httpx2.HTTPError, httpx2.InvalidURL) as error:
        raise InputError(f"{label} cannot be fetched ({one_line(str(error), 100)}).") from None


def _identified(data: bytes, source: Path | bytes, label: str) -> dict[str, Any]:
    import PIL.Image

    if len(data) > MOST_BYTES:
        raise InputError(f"{label} is larger than {MOST_BYTES / 1e6:g} MB. Save it smaller.")
    too_wide = InputError(f"{label} is over {MOST_PIXELS_A_SIDE:,} pixels a side. Scale it down.")
    try:
        with (
            warnings.catch_warnings(action="ignore"),
            PIL.Image.open(io.BytesIO(data), formats=_FORMATS) as image,
        ):
            if max(image.size) > MOST_PIXELS_A_SIDE:
                raise too_wide
            kind = "jpeg" if image.format == "MPO" else str(image.format).lower()
            image.draft(None, (1, 1))  # A JPEG is then decoded at an eighth of its size.
            image.load()
    except PIL.Image.DecompressionBombError:
        raise too_wide from None
    except (OSError, SyntaxError, ValueError):
        raise InputError(f"{label} is not a whole PNG, JPEG, GIF or WebP. Convert it.") from None
    sha256 = hashlib.sha256(data).hexdigest()
    _sources.setdefault(sha256, set()).add(source)
    return {"sha256": sha256, "media_type": f"image/{kind}"}


def _remember_copy(path: Path) -> None:
    _copies[path.stem] = [*dict.fromkeys((path, *_copies.get(path.stem, ())))][:_MOST_COPIES]
