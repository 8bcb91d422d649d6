"""Damage, changes and mistakes around a run's folder."""

import json
import shutil
from pathlib import Path

import pytest

from tests.actors import WRIST
from tests.command import osce_command
from tests.engine.exams import EXAMINER, exam, journals, scores_of

RESUME = ("resume", "run", "--json", "--max-cost", "inf")
ALIAS = '[models.mine]\nmodel = "gpt-4o-mini"\nparams = { seed = 1 }'


def edit(path, old, new):
    text = Path(path).read_text("utf-8")
    assert old in text
    Path(path).write_text(text.replace(old, new, 1), "utf-8")


@pytest.fixture
def stopped(till):
    """A run that is part done, with a case, a prompt and an alias of its own."""
    shutil.copy(WRIST, "wrist.yaml")
    Path("osce.toml").write_text(ALIAS)
    Path("prompts").mkdir()
    Path("prompts/student_qa.md").write_text("Ask away.")
    Path("prompts/examiner_again.md").write_text("Once more.")
    result = osce_command(
        *("run", "--cases", "wrist.yaml", "--student", "mine", "--examiner", EXAMINER),
        *("--prompts", "prompts", "--max-turns", 3, "--max-cost", 0.04, "--out", "run"),
    )
    assert result.status == 1
    till.paid.clear()


@pytest.mark.parametrize(
    ("kind", "ending"), [("live", b""), ("medqa-cs", b"\n"), ("choice", b"\0\0\0")]
)
def test_a_torn_last_line_costs_one_call_at_most(till, kind, clean, ending):
    shutil.copytree("clean", "run")
    lines = journals()[0].read_bytes().splitlines(keepends=True)
    last = max(n for n, line in enumerate(lines) if b'"type":"call"' in line)
    journals()[0].write_bytes(b"".join(lines[:last]) + lines[last][:70] + ending)
    assert osce_command("replay", "run", "--json").json["status"] == "incomplete"
    assert scores_of(osce_command(*RESUME).json) == scores_of(clean)
    assert len(till.paid) == 1
    assert osce_command("replay", "run", "--json").json["status"] == "complete"


@pytest.mark.parametrize(
    "damage",
    [
        lambda lines: [lines[0], "garbage\n", *lines[1:]],
        lambda lines: [lines[0], *lines[2:]],
        lambda lines: [lines[0], lines[1][:20] + "\n", *lines[2:]],
        lambda lines: [lines[0], lines[1].replace("Is it", "It is"), *lines[2:]],
    ],
    ids=["added", "lost", "cut", "edited"],
)
def test_damage_in_a_journal_is_named_and_left_alone(till, stopped, damage):
    (journal,) = journals()
    damaged = "".join(damage(journal.read_text().splitlines(keepends=True)))
    journal.write_text(damaged)
    assert osce_command(*RESUME).is_refusal(journal.name, "line 2")
    assert (journal.read_text(), till.paid) == (damaged, [])


@pytest.mark.parametrize("name", ["manifest.json", "cases.json", "gradings/0001-gpt-4.json"])
def test_damage_in_another_file_is_named(stopped, name):
    path = Path("run", name)
    for content in (path.read_bytes()[:200], b"", b"\xff\xfe\0", b"[1]", b"null"):
        path.write_bytes(content)
        assert osce_command(*RESUME).is_refusal(path.name, "damaged")
    path.unlink()
    assert osce_command(*RESUME).is_refusal(name.split("/")[0])


def test_a_run_survives_git_and_a_move(stopped):
    for path in Path("run").rglob("*.json*"):
        path.write_bytes(path.read_bytes().replace(b"\n", b"\r\n"))
    shutil.move("run", "moved")
    Path("wrist.yaml").unlink()
    shutil.rmtree("prompts")
    assert osce_command("resume", "moved", "--max-cost", "inf").status == 0


@pytest.mark.parametrize(
    ("path", "old", "new", "named"),
    [
        ("run/manifest.json", '"max_turns": 3', '"max_turns": 9', "max_turns"),
        ("run/manifest.json", "Ask away.", "Ask on.", "prompt student_qa"),
        ("run/cases.json", "black ice", "a rug", "case wrist"),
        ("wrist.yaml", "black ice.", "a rug.", "case wrist"),
        ("prompts/student_qa.md", "away", "on", "prompt student_qa.md"),
        ("prompts/examiner_again.md", "more", "again", "prompt examiner_again.md"),
        ("osce.toml", "gpt-4o-mini", "gpt-4o", "id gpt-4o-mini is now gpt-4o"),
        ("osce.toml", "seed = 1", "seed = 2", "params"),
    ],
)
def test_a_change_is_refused_by_name(till, stopped, path, old, new, named):
    edit(path, old, new)
    assert osce_command(*RESUME).is_refusal(named)
    assert not till.paid


def test_a_changed_question_is_refused_by_name(till):
    osce_command(*exam("choice"), "--max-cost", 0)
    edit("questions.json", "number 7?", "number seven?")
    assert osce_command(*RESUME).is_refusal("have changed: case ")


def test_a_run_can_go_on_with_its_own_copies(till, stopped):
    edit("prompts/student_qa.md", "away", "on")
    assert osce_command(*RESUME, "--as-recorded").status == 0
    assert any("Ask away." in request.text for request in till.paid)
    assert not any("Ask on." in request.text for request in till.paid)


@pytest.mark.parametrize("command", ["resume", "replay"])
def test_a_newer_format_is_refused(stopped, command):
    Path("run/manifest.json").write_text(json.dumps({"format": 3, "novelty": True}))
    assert osce_command(command, "run").is_refusal("format 3", "Upgrade osce")


def test_out_overwrites_nothing(till, stopped):
    before = {path: path.read_bytes() for path in Path("run").rglob("*.json*")}
    assert osce_command(*exam("choice", "run")).is_refusal("osce resume run")
    assert osce_command(*exam("choice", "prompts")).is_refusal("not an empty folder")
    assert osce_command(*exam("choice", "osce.toml")).is_refusal("not an empty folder")
    assert before == {path: path.read_bytes() for path in Path("run").rglob("*.json*")}
    assert not till.paid


def test_a_journal_copied_over_another_is_refused(till):
    osce_command(*exam("choice"))
    first, second, *_ = journals()
    shutil.copy(first, second)
    assert osce_command("replay", "run").is_refusal(second.name, "another attempt")


def test_a_deleted_gradings_marks_do_not_come_back(till):
    osce_command(*exam("live"))
    regrade = ("regrade", "run", "--json", "--examiner", "gpt-4-turbo")
    calls = osce_command(*regrade).json["spend"]["examiner"]["calls"]
    Path("run/gradings/0002-gpt-4-turbo.json").unlink()
    till.paid.clear()
    assert osce_command(*regrade).json["grading"] == "gpt-4-turbo-2"
    assert len(till.paid) == calls
