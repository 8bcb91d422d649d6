"""What `osce cases` prints."""

from collections import Counter
from collections.abc import Mapping
from typing import TextIO

from rich import box
from rich.table import Table

from osce.banks.bank import Bank
from osce.cli.terminal import print_json
from osce.cli.terminal.console import new_console, text
from osce.core.files.text import decode
from osce.core.transcript import Turn
from osce.core.views import Script


def print_cases(bank: Bank) -> None:
    table = Table("Id", "Complaint", "Patient", "Specialty", "Setting", box=box.SIMPLE_HEAD)
    for case in bank.cases:
        who = ", ".join(filter(None, (case.patient.sex, case.patient.age_in_words)))
        table.add_row(*map(text, (case.id, case.title, who, case.specialty, case.setting)))
    console = new_console()
    console.print(text(f"{bank.name}: {bank.description}"))
    console.print(table)


def answer_each(script: Script, questions: TextIO) -> None:
    from osce.analysis.authoring.script_gaps import ask

    # From the bytes, since a file piped in may have been saved in any encoding.
    raw = getattr(questions, "buffer", None)
    asked = decode(raw.read(), "Standard input") if raw else questions.read()
    turns = [ask(script, line.strip()) for line in asked.split("\n") if line.strip()]
    print_json({"answers": [{"items": t.items, "reply": t.reply, "kind": t.kind} for t in turns]})


def converse(script: Script, questions: TextIO) -> None:
    from osce.analysis.authoring.script_gaps import ask

    console = new_console()
    console.print(text(script.scenario))
    if questions.isatty():
        console.print(text("Type a question, and press Enter. Ctrl-D ends.", "dim"))
    turns: tuple[Turn, ...] = ()
    for line in filter(None, map(str.strip, questions)):
        turns += (ask(script, line, turns),)
        if not questions.isatty():
            console.print(text(line, "cyan"))
        items = ", ".join(turns[-1].items or ()) or turns[-1].kind
        console.print(text(f"  {turns[-1].reply} ") + text(f"[{items}]", "dim"))


def print_unmatched(unmatched: Mapping[str, Counter[str]], as_json: bool) -> None:
    rows = [
        {"case": case, "times": times, "question": question}
        for case, questions in unmatched.items()
        for question, times in questions.most_common()
    ]
    if as_json:
        print_json({"unmatched": rows})
        return
    table = Table("Case", "Times", "Question", box=box.SIMPLE_HEAD)
    for row in rows:
        table.add_row(*map(text, row.values()))
    new_console().print(table if rows else "Every question found a line.")
