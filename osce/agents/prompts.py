"""Prompts: the bundled templates, a user's overrides, and their rendering."""

import re
from collections.abc import Mapping
from difflib import get_close_matches
from functools import cache, lru_cache
from importlib.resources import files
from pathlib import Path

from jinja2 import StrictUndefined, Template, TemplateError, meta
from jinja2.sandbox import SandboxedEnvironment

from osce.core.errors import InputError
from osce.core.files.text import read_text
from osce.core.section import SECTIONS

PERSONA = "persona"
MOST_PROMPT_BYTES = 200_000

_JINJA = SandboxedEnvironment(undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True)
_OUR_TAGS = re.compile(r"<(?=\s{0,20}/?\s{0,20}(?:student|reply|turn|context)\b)", re.IGNORECASE)


class Prompts:
    def __init__(self, texts: Mapping[str, str]) -> None:
        self.texts = {**bundled_prompts(), **texts}

    def render(self, name: str, /, **values: object) -> str:
        if name not in self.texts:
            raise InputError(f"There is no prompt {name}. Add it to the `prompts` of its section.")
        try:
            return _template(self.texts[name]).render(values).strip()
        except TemplateError as error:
            raise InputError(f"The prompt {name}.md fails: {error}. Correct it.") from error


def quoted(tag: str, text: str) -> str:
    """Other people's words as data: between tags, which nothing in them can close."""
    return f"<{tag}>\n{_OUR_TAGS.sub('&lt;', text)}\n</{tag}>"


@cache
def bundled_prompts(folder: str = "") -> Mapping[str, str]:
    entries = sorted(files("osce.prompts").joinpath(folder).iterdir(), key=lambda e: e.name)
    return {
        entry.name.removesuffix(".md"): entry.read_text("utf-8")
        for entry in entries
        if entry.name.endswith(".md")
    }


def load_prompts(folder: str | Path | None = None) -> dict[str, str]:
    """Every prompt by name, with those in the folder in place of the bundled ones."""
    own = {name: text for section in SECTIONS for name, text in section.prompts.items()}
    return {**bundled_prompts(), **own, **(read_overrides(folder) if folder else {})}


def read_overrides(folder: str | Path) -> dict[str, str]:
    paths = [
        path
        for path in sorted(Path(folder).glob("*.md"))
        if not path.name.startswith(".") and path.stem.upper() != "README"
    ]
    if not paths:
        raise InputError(
            f"There is no folder {folder} with a .md file in it. "
            f"`osce prompts {folder}` writes the bundled prompts there, to edit."
        )
    return {path.stem: _read_override(path) for path in paths}


def load_persona(persona: str | Path) -> tuple[str, str]:
    """The name and text of a bundled persona, or of the user's file."""
    bundled = bundled_prompts("personas")
    name = "-".join(str(persona).lower().replace("_", " ").split())
    if name in bundled:
        return name, bundled[name]
    path = Path(persona)
    if not path.is_file():
        raise InputError(f"There is no persona '{persona}'. Use {', '.join(bundled)}, or a file.")
    text = read_text(path, limit=MOST_PROMPT_BYTES)
    if not text.strip():
        raise InputError(f"{path} is empty. Describe in it how the patient speaks.")
    return path.stem, text


def _read_override(path: Path) -> str:
    bundled = load_prompts()
    if path.stem not in bundled:
        nearest = get_close_matches(path.stem, bundled, n=1, cutoff=0)[0]
        raise InputError(f"{path} is not the name of a prompt. Did you mean {nearest}.md?")
    text = read_text(path, limit=MOST_PROMPT_BYTES)
    try:
        used = _variables(text)
    except TemplateError as error:
        line = getattr(error, "lineno", 1)
        raise InputError(f"{path}, line {line}: {error}. Correct the Jinja template.") from error
    known = _variables(bundled[path.stem])
    if unknown := used - known:
        raise InputError(
            f"{path} uses the unknown variable '{min(unknown)}'. "
            f"It can use: {', '.join(sorted(known)) or 'none'}."
        )
    return text


def _variables(text: str) -> set[str]:
    return meta.find_undeclared_variables(_JINJA.parse(text))


@lru_cache(maxsize=128)
def _template(text: str) -> Template:
    return _JINJA.from_string(text)
