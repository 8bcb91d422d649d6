"""A circuit: its stations, its rule for passing, and its candidates with their codes."""

import hmac
import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from difflib import get_close_matches
from functools import cached_property
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import AwareDatetime, BeforeValidator, ConfigDict, Field, ValidationError

from osce.core.errors import InputError
from osce.core.files.atomic import write_atomically
from osce.core.files.tables import column_name, read_sheets
from osce.core.files.text import read_text
from osce.core.files.toml import read_toml
from osce.core.text import counted, one_line, words
from osce.core.transcript import Record
from osce.engine.journal.folder import slug
from osce.web.access import id_of, new_secret
from osce.web.attempt_info import INFO_FILE, MOST_MINUTES, now
from osce.web.forms import MOST_IN_A_NAME

REGISTER_FILE = "circuit.json"
MOST_CANDIDATES = 2000
_MOST_BYTES = 1_000_000
_CODE_LETTERS = "BCDFGHJKMNPQRTVWXY346789"
"""No vowel to spell a word with, and none that looks like another."""
_GIVEN_COLUMNS = ("first_name", "given_name", "forename")
_FAMILY_COLUMNS = ("last_name", "family_name", "surname")
_NAME_COLUMNS = ("name", "names", "full_name", "student_name")
_ID_COLUMNS = ("id", "student_id", "id_number", "student_number")

Minutes = Annotated[float, Field(gt=0, le=MOST_MINUTES, strict=True)]


class CircuitStation(Record):
    model_config = ConfigDict(coerce_numbers_to_str=True, str_strip_whitespace=True)

    case: str = Field(min_length=1)
    minutes: Minutes | None = None
    note_minutes: Minutes | None = None


class PassRule(Record):
    stations: int | None = Field(default=None, ge=0, strict=True)
    """How many must be passed. By default, all."""
    mean: float = Field(default=0, ge=0, le=100, strict=True)
    """The lowest mean of the stations' overall scores."""
    allow_unsafe: bool = False
    """Whether an unsafe act fails only its own station."""


def _as_table(station: object) -> object:
    return station if isinstance(station, dict) else {"case": station}


class CircuitFile(Record):
    title: str = Field(default="Circuit", max_length=200)
    candidates: str | list[str]
    minutes: Minutes | None = None
    note_minutes: Minutes | None = None
    stations: list[Annotated[CircuitStation, BeforeValidator(_as_table)]] = Field(min_length=1)
    rule: PassRule = Field(default=PassRule(), alias="pass")

    @property
    def cases(self) -> list[str]:
        return [station.case for station in self.stations]


@dataclass(frozen=True)
class CircuitCandidate:
    name: str
    id: str
    secret: str
    """Stands in for a browser's, so the candidate is the same person in any browser."""

    @property
    def owner(self) -> str:
        return id_of(self.secret)

    @property
    def code(self) -> str:
        pairs = (int(self.secret[n : n + 4], 16) for n in range(0, 32, 4))
        letters = "".join(_CODE_LETTERS[pair % len(_CODE_LETTERS)] for pair in pairs)
        return f"{letters[:4]}-{letters[4:]}"


class _Register(Record):
    """What must outlast a restart."""

    format: Literal[1] = 1
    key: str = Field(default_factory=new_secret)
    """The codes are worked out from it."""
    cases: list[str] = []
    released: AwareDatetime | None = None


class Circuit:
    def __init__(self, path: Path, runs: Path) -> None:
        self.file = _read_circuit(path)
        self.folder = runs / slug(path.stem)
        self._names = _names_of(self.file, path)
        self._register = _read_register(self.folder / REGISTER_FILE)
        if self._register.cases != self.file.cases and any(self.folder.glob(f"*/{INFO_FILE}")):
            raise InputError(
                f"{self.folder} holds attempts at other stations than {path} has. "
                "Restore the stations, or give the file of a new circuit another name."
            )

    @cached_property
    def candidates(self) -> list[CircuitCandidate]:
        return [
            CircuitCandidate(
                name, id, self._derived(f"id {id}" if id else f"name {name.casefold()}")
            )
            for name, id in self._names
        ]

    @cached_property
    def by_owner(self) -> dict[str, CircuitCandidate]:
        return {candidate.owner: candidate for candidate in self.candidates}

    @cached_property
    def _by_code(self) -> dict[str, CircuitCandidate]:
        return {"".join(words(each.code)): each for each in self.candidates}

    @property
    def needed(self) -> int:
        """How many stations must be passed."""
        return (
            len(self.file.stations) if self.file.rule.stations is None else self.file.rule.stations
        )

    @property
    def teacher_token(self) -> str:
        """For a server that was given none."""
        return self._derived("teacher")[:24]

    @property
    def is_released(self) -> bool:
        return self._register.released is not None

    def with_code(self, code: str) -> CircuitCandidate | None:
        return self._by_code.get("".join(words(code)))

    def open(self) -> None:
        self._amend(cases=self.file.cases)

    def release(self, is_released: bool) -> None:
        self._amend(released=now() if is_released else None)

    def _amend(self, **changes: object) -> None:
        register = self._register.model_copy(update=changes)
        write_atomically(self.folder / REGISTER_FILE, register.model_dump_json(indent=1))
        self._register = register

    def _derived(self, label: str) -> str:
        return hmac.new(self._register.key.encode(), label.encode(), "sha256").hexdigest()


def _read_circuit(path: Path) -> CircuitFile:
    try:
        file = CircuitFile.model_validate(_with_plain_keys(read_toml(path, _MOST_BYTES), path))
    except ValidationError as error:
        first = min(error.errors(), key=lambda each: each["type"] != "extra_forbidden")
        raise InputError(f"{path}: {_fault(first)}") from None
    if twice := [case for case in file.cases if file.cases.count(case) > 1]:
        raise InputError(f"{path}: case {twice[0]} is at two stations. Change one.")
    if (file.rule.stations or 0) > len(file.stations):
        there = counted(len(file.stations), "station")
        raise InputError(f"{path}: [pass] asks for {file.rule.stations} of {there}. Lower it.")
    return file


def _with_plain_keys(value: Any, path: Path) -> Any:
    if isinstance(value, list):
        return [_with_plain_keys(each, path) for each in value]
    if not isinstance(value, dict):
        return value
    plain = {re.sub("^station$", "stations", column_name(k)): v for k, v in value.items()}
    if len(plain) < len(value):
        raise InputError(f"{path} spells one key in two ways. Keep one.")
    return {key: _with_plain_keys(each, path) for key, each in plain.items()}


def _fault(error: Any) -> str:
    first, *rest = error["loc"]
    table: type[Record] = CircuitFile
    place, key = "", first
    if first == "stations" and rest:
        table, place, key = CircuitStation, f" in station {rest[0] + 1}", rest[-1]
    elif first == "pass" and rest:
        table, place, key = PassRule, " under [pass]", rest[-1]
    if error["type"] == "missing":
        return f"'{key}' is missing{place}. Add it."
    if error["type"] == "extra_forbidden":
        known = [field.alias or name for name, field in table.model_fields.items()]
        close = get_close_matches(key, known, n=1)
        hint = f"Did you mean '{close[0]}'?" if close else f"Use {', '.join(known)}."
        return f"unknown key '{one_line(key, 60)}'{place}. {hint}"
    return f"'{key}'{place} cannot be {one_line(repr(error['input']), 60)}. {error['msg']}."


def _names_of(file: CircuitFile, path: Path) -> list[tuple[str, str]]:
    """Each name with its id, if the list has ids."""
    if isinstance(file.candidates, str):
        path = path.parent / Path(file.candidates).expanduser()
        listed = list(_listed_in(path))
    else:
        listed = [(name, "") for name in file.candidates]
    names = [
        (one_line(unicodedata.normalize("NFC", name), MOST_IN_A_NAME), one_line(id, 40))
        for name, id in listed
        if words(name) or id
    ]
    if not 0 < len(names) <= MOST_CANDIDATES:
        raise InputError(f"{path} lists {len(names):,} names. Give 1 to {MOST_CANDIDATES:,}.")
    seen = set()
    for name, id in names:
        if not name:
            raise InputError(f"{path}: the id '{id}' has no name. Add it.")
        if (key := id or name.casefold()) in seen:
            raise InputError(
                f"{path} lists '{id or name}' twice. Remove one, or tell two candidates apart "
                "in a table with the columns name and id."
            )
        seen.add(key)
    return names


def _listed_in(path: Path) -> Iterator[tuple[str, str]]:
    if path.suffix.lower() == ".txt":
        lines = read_text(path, _MOST_BYTES).splitlines()
        yield from ((line, "") for line in lines if column_name(line) not in _NAME_COLUMNS)
        return
    for sheet in read_sheets(path, [_NAME_COLUMNS + _FAMILY_COLUMNS], _MOST_BYTES):
        for row in sheet.rows:
            name, given, family, id = (
                next(filter(None, (row[column] for column in columns)), "")
                for columns in (_NAME_COLUMNS, _GIVEN_COLUMNS, _FAMILY_COLUMNS, _ID_COLUMNS)
            )
            yield name if family in name and given in name else f"{given or name} {family}", id


def _read_register(path: Path) -> _Register:
    try:
        return _Register.model_validate_json(path.read_bytes())
    except (FileNotFoundError, NotADirectoryError):
        return _Register()
    except (OSError, ValidationError) as error:
        raise InputError(f"{path} is damaged, and the codes depend on it. Restore it.") from error
