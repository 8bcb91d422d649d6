"""A case in its own form, YAML or JSON: read with the line of any fault, and written back."""

import difflib
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any, get_args

import yaml
from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from osce.banks.importers import Imported, Locate
from osce.core.case import CASE_FORMAT, Case
from osce.core.errors import InputError
from osce.core.files.yaml import Location
from osce.core.text import counted, one_line

MOST_ID_FAULTS = 20

_SHAPES = {
    "string_type": "must be text. Put quotes round text that holds ': ' or starts with a symbol",
    "tuple_type": "must be a list. Start each entry on its own line with '- '",
    "model_type": "must be a group of 'name: value' lines",
    "dict_type": "must be a group of 'name: value' lines",
    "string_too_short": "is empty. Fill it in",
    "missing": "is missing or empty. Add it",
    "string_pattern_mismatch": "may hold only lower-case letters, digits, - and _. Rename it",
}


class CaseFaults(InputError):
    """Its message names the first fault, and `faults` has each as (`file:line`, message)."""

    def __init__(self, faults: list[tuple[str, str]]) -> None:
        (where, message), *others = faults
        more = f" ({counted(len(others), 'more fault')} in this case.)" if others else ""
        super().__init__(f"{where}: {message}.{more}")
        self.faults = faults


def cases_in(value: Any, locate: Locate, folder: Path) -> Iterator[Imported]:
    """The cases of a document: one case, a list of them, or `cases:` and a list."""
    place: Location = ()
    if isinstance(value, dict) and "cases" in value:
        value, place = value["cases"], ("cases",)
    if not isinstance(value, list):
        yield _case(value, place, locate, folder)
        return
    for index, entry in enumerate(value):
        yield _case(entry, (*place, index), locate, folder)


def case_to_yaml(case: Case) -> str:
    """The case as an author would write it: defaults left out, and a gap between sections."""
    fields = {"format": case.format} | case.model_dump(mode="json", exclude_defaults=True)
    text = yaml.dump(fields, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=96)
    return re.sub(r"(?m)^(?=\w+:$)", "\n", text)


def _case(value: Any, place: Location, locate: Locate, folder: Path) -> Imported:
    fields = _without_nulls(value)
    version = str(fields.get("format", "")) if isinstance(fields, dict) else ""
    if re.fullmatch("[0-9]{1,9}", version) and int(version) > CASE_FORMAT:
        raise InputError(
            f"{locate((*place, 'format'))}: this case has format {version}, and this osce reads "
            f"up to {CASE_FORMAT}. Upgrade osce."
        )
    try:
        case = Case.model_validate(fields, context={"folder": folder})
    except ValidationError as error:
        explained = [each for fault in _root_faults(error) for each in _explain(fault, fields)]
        faults = [(locate((*place, *at)), one_line(message)) for at, message in explained]
        raise CaseFaults(faults) from None
    return Imported(case, locate((*place, "id")), locate=lambda at: locate((*place, *at)))


def _without_nulls(value: Any) -> Any:
    if isinstance(value, dict):
        kept = (key for key in value if value[key] is not None and key != "$schema")
        return {key: _without_nulls(value[key]) for key in kept}
    return [_without_nulls(item) for item in value] if isinstance(value, list) else value


def _root_faults(error: ValidationError) -> list[ErrorDetails]:
    """Unknown fields first: a misspelt name is also the reason why the right one is missing."""
    return sorted(error.errors(), key=lambda fault: fault["type"] != "extra_forbidden")


def _explain(fault: ErrorDetails, fields: Any) -> list[tuple[Location, str]]:
    if fault["type"] != "value_error":
        return [_explain_field(fault)]
    messages = fault["msg"].removeprefix("Value error, ").splitlines()[:MOST_ID_FAULTS]
    return [(fault["loc"] or _place_of_id(message, fields), message) for message in messages]


def _explain_field(fault: ErrorDetails) -> tuple[Location, str]:
    location = fault["loc"]
    name = next((f"'{step}'" for step in reversed(location) if isinstance(step, str)), "a case")
    if location and isinstance(location[-1], int):
        name = f"entry {location[-1] + 1} of {name}"
    if fault["type"] == "extra_forbidden":
        return location, f"unknown field {name}. {_suggestion(location)}"
    if fault["type"] in _SHAPES:
        return location, f"{name} {_SHAPES[fault['type']]}"
    return location, f"{name}: {fault['msg']}"


def _suggestion(location: Location) -> str:
    model: type[BaseModel] = Case
    for step in location[:-1]:
        if isinstance(step, str):
            annotation = model.model_fields[step].annotation
            model = (get_args(annotation) or (annotation,))[0]
    if near := difflib.get_close_matches(str(location[-1]).lower(), model.model_fields, n=1):
        return f"Rename it to '{near[0]}', or delete it"
    return f"The fields here are {', '.join(model.model_fields)}"


def _place_of_id(message: str, fields: Any) -> Location:
    """Where the id that a message quotes was last given, or else last pointed at."""
    quoted = re.search("'([^']*)'", message)
    places = [place for place, text in _leaves(fields, ()) if quoted and text == quoted[1]]
    given = [place for place in places if place[-1] == "id" and place[1:]]
    pointed = [place for place in places if place[-1] == "follows" or "items" in place[-2:]]
    return given[-1] if given[1:] else next(iter(pointed), ())


def _leaves(value: Any, place: Location) -> Iterator[tuple[Location, str]]:
    if isinstance(value, dict | list):
        for step, child in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _leaves(child, (*place, step))
    else:
        yield place, str(value).strip()


class _Dumper(yaml.SafeDumper):
    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, indentless=False)

    def represent_text(self, text: str) -> yaml.Node:
        # Only double quotes keep Unicode's other line breaks as they are.
        style = '"' if re.search("[\x85\u2028\u2029]", text) else "|" if "\n" in text else None
        return self.represent_scalar("tag:yaml.org,2002:str", text, style)

    def represent_entries(self, items: list[Any]) -> yaml.Node:
        is_short = all(isinstance(item, str) for item in items) and len(str(items)) < 70
        return self.represent_sequence("tag:yaml.org,2002:seq", items, flow_style=is_short)

    def represent_number(self, number: float) -> yaml.Node:
        return (
            self.represent_int(int(number)) if number.is_integer() else self.represent_float(number)
        )


_Dumper.add_representer(str, _Dumper.represent_text)
_Dumper.add_representer(list, _Dumper.represent_entries)
_Dumper.add_representer(float, _Dumper.represent_number)
