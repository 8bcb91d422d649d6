"""`osce models`"""

from datetime import date
from typing import TYPE_CHECKING, Any

import click

from osce.cli import options
from osce.cli.terminal import print_json
from osce.core.errors import InputError

if TYPE_CHECKING:
    from osce.models.target import Target

Row = dict[str, Any]

_KEYLESS = {
    "student": [
        *("checklist", "reference", "harmful", "blind", "prompter", "shuffler"),
        *("silent", "repeater", "stuffer", "injector", "random"),
    ],
    "patient": ["scripted"],
    "examiner": ["checklist"],
}


@click.command("models")
@options.as_json
def models_command(as_json: bool) -> None:
    """List model names and aliases, with their status. Calls no provider."""
    from osce.models.catalog import listed_names
    from osce.models.config import load_config

    rows = [_row(name) for name in dict.fromkeys([*load_config().models, *listed_names()])]
    if as_json:
        print_json({"models": rows, "keyless": _KEYLESS})
    else:
        _print(rows)


def _row(name: str) -> Row:
    from osce.models.catalog import shutdown_of
    from osce.models.names import resolve

    row: Row = dict.fromkeys(("provider", "id", "address", "shutdown", "key", "key_env", "error"))
    try:
        target = resolve(name)
    except InputError as error:  # One broken alias must not hide the others.
        return {"name": name, **row, "error": str(error)}
    shutdown = shutdown_of(target.spec.id)
    return {
        "name": name,
        **row,
        "provider": target.spec.provider,
        "id": target.spec.id,
        "address": target.address,
        "shutdown": shutdown and shutdown.isoformat(),
        "key": _key_status(target),
        "key_env": target.key_variable,
    }


def _key_status(target: "Target") -> str:
    if target.key:
        return "set"
    return "missing" if target.needs_key else "optional"


def _print(rows: list[Row]) -> None:
    from rich.table import Column, Table

    from osce.cli.terminal.console import new_console, text

    headings = (Column(title, overflow="fold") for title in ("Name", "Model", "Status"))
    table = Table(*headings, box=None, pad_edge=False)
    for row in rows:
        table.add_row(text(row["name"], "bold"), text(_where(row)), text(_status(row)))
    console = new_console()
    console.print(table)
    console.print(text("\nAny other model: its id, provider:id, or an alias in osce.toml.\n"))
    console.print(text("With no key (baselines and controls):"))
    for role, names in _KEYLESS.items():
        console.print(text(f"  --{role:<9} {', '.join(names)}"))


def _where(row: Row) -> str:
    model = "" if row["error"] else f"{row['provider']}:{row['id']}"
    return f"{model}\nat {row['address']}" if row["address"] else model


def _status(row: Row) -> str:
    if row["error"]:
        return str(row["error"])
    key = "no key required" if row["key"] == "optional" else f"{row['key_env']} {row['key']}"
    if not row["shutdown"]:
        return key
    is_past = date.fromisoformat(row["shutdown"]) <= date.today()
    return f"{'shut' if is_past else 'shuts'} down on {row['shutdown']}\n{key}"
