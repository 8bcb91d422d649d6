"""Settings from the working folder: keys in `.env`, and defaults and aliases in `osce.toml`."""

import io
import json
import tomllib
from collections.abc import Iterable
from difflib import get_close_matches
from pathlib import Path
from typing import Annotated, Literal

from pydantic import Field, JsonValue, ValidationError, field_validator, model_validator

from osce.core.errors import InputError
from osce.core.files.text import read_text
from osce.core.files.toml import parse_toml
from osce.core.text import one_line
from osce.core.transcript import Record

CONFIG_FILE = "osce.toml"
_SET_BY_OSCE = ("model", "messages", "input", "stream")

Dollars = Annotated[float, Field(ge=0, allow_inf_nan=False, strict=True)]


class Prices(Record):
    """US dollars for a million tokens. Cached tokens cost as input unless priced."""

    input: Dollars
    output: Dollars
    cache_read: Dollars | None = None
    cache_write: Dollars | None = None


class Alias(Record):
    model: str = Field(min_length=1)
    base_url: str | None = Field(default=None, repr=False)
    api_key_env: str | None = None
    params: dict[str, JsonValue] = {}
    api: Literal["chat", "responses"] | None = None
    prices: Prices | None = None

    @field_validator("api_key_env")
    @classmethod
    def _is_a_variable(cls, name: str) -> str:
        # The value is not echoed: the usual mistake is to paste the key itself.
        if not name.isidentifier() or (len(name) > 30 and not name.isupper()):
            raise ValueError("give the name of an environment variable, not the key itself")
        return name

    @model_validator(mode="after")
    def _leaves_the_call_alone(self) -> "Alias":
        if taken := [name for name in _SET_BY_OSCE if name in self.params]:
            raise ValueError(f"osce sets '{taken[0]}' itself; remove it from params")
        try:
            json.dumps(self.params, allow_nan=False)
        except ValueError:
            raise ValueError("params holds nan or inf; use a finite number") from None
        return self


class Config(Record):
    cases: str | None = Field(default=None, min_length=1)
    """The default bank: a name, or an absolute path."""
    models: dict[str, Alias] = {}


def load_config() -> Config:
    """Put `.env` into the environment, where it overrides nothing, and read `osce.toml`."""
    _load_env(Path(".env"))
    path = Path(CONFIG_FILE)
    if not path.exists():
        return Config()
    try:
        config = Config.model_validate(parse_toml(read_text(path)))
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        raise InputError(f"{path} is not valid TOML: {one_line(str(error))}. Fix it.") from None
    except ValidationError as error:
        raise InputError(one_line(f"{path}: {_first_problem(error)}", 500)) from None
    return config.model_copy(update={"cases": _bank(config.cases)})


def _load_env(path: Path) -> None:
    if not path.is_file():  # A folder named .env is a virtual environment.
        return
    from dotenv import load_dotenv

    try:
        load_dotenv(stream=io.StringIO(read_text(path)), override=False)
    except (ValueError, OSError):
        raise InputError(f"{path} holds a line that is not NAME=value. Fix it.") from None


def _bank(cases: str | None) -> str | None:
    if cases is None or cases in ("builtin", "hard", "medqa-cs"):
        return cases
    path = Path(cases)
    return str((path.expanduser() if path.parts[:1] == ("~",) else path).absolute())


def _first_problem(error: ValidationError) -> str:
    # A misspelt key is also a missing one, and the misspelling is the more useful to hear of.
    problem = min(error.errors(), key=lambda found: found["type"] != "extra_forbidden")
    place = [str(part) for part in problem["loc"]]
    if problem["type"] == "extra_forbidden":
        return f"unknown key '{'.'.join(place)}'. {_hint(place)}"
    if problem["type"] == "missing":
        return f"'{'.'.join(place)}' is missing. Add it."
    if problem["type"] in ("model_type", "dict_type"):
        return f"'{'.'.join(place)}' must be a table: write [{'.'.join(place)}] above its keys."
    return f"'{'.'.join(place)}': {problem['msg'].removeprefix('Value error, ')}."


def _hint(place: list[str]) -> str:
    tables: dict[int, Iterable[str]] = {1: Config.model_fields, 3: Alias.model_fields}
    known = list(tables.get(len(place), Prices.model_fields))
    if close := get_close_matches(place[-1], known, n=1):
        return f"Did you mean '{close[0]}'?"
    quoting = " Put an alias in quotes if it holds a dot." if len(place) == 3 else ""
    return f"The keys here are {', '.join(known)}.{quoting}"
