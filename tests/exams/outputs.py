"""Every way in which a saved run is shown."""

import re
from pathlib import Path

from tests.command import osce_command
from tests.web.visitors import Person, serving


def printed(*arguments):
    result = osce_command(*arguments)
    assert result.status == 0, result.err
    return result.out


def outputs_of(run):
    """The text of each output, for the only run under runs/."""
    found = {"replay": printed("replay", run)}
    files = {
        "report": ("report",),
        "attempts": ("export", "--format", "csv"),
        "csv": ("export", "--format", "csv", "--rows", "turn"),
        "jsonl": ("export", "--format", "jsonl", "--rows", "turn"),
        "markdown": ("export", "--format", "markdown"),
        "chat": ("export", "--format", "chat"),
    }
    for name, command in files.items():
        printed(*command, run, "--out", name)
        found[name] = Path(name).read_text("utf-8-sig")
    with serving() as address:
        teacher = Person(address)
        found["web runs"] = teacher.get("/runs").raise_for_status().text
        link = re.search(r'href="(/runs/\w+)"', found["web runs"])[1]
        found["web run"] = teacher.get(link).raise_for_status().text
        found["web replay"] = teacher.get(f"{link}/1").raise_for_status().text
    return found


WITH_TURNS = ("replay", "report", "csv", "jsonl", "markdown", "chat", "web replay")
