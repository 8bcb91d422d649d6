import csv
import json
from pathlib import Path

import pytest
from markdown_it import MarkdownIt

from tests.actors import CALLS, SCORES, Play, run_wrist
from tests.analysis.report.sittings import HOSTILE, sit, sit_written
from tests.command import osce_command


def exported(out, *arguments):
    result = osce_command("export", *arguments, "--out", out)
    assert result == (0, f"Wrote {out}\n", "")
    with Path(out).open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file) if out.endswith(".csv") else map(json.loads, file))


def test_a_row_an_attempt(server):
    server.reply = Play()
    run = run_wrist(repeats=2)
    rows = exported("out.jsonl", run.path)
    assert [(row["case"], row["repeat"]) for row in rows] == [("wrist", 0), ("wrist", 1)]
    assert {name: rows[0][name] for name in SCORES} == SCORES
    assert (rows[0]["student"], rows[0]["calls"]) == ("claude-3-opus", CALLS)
    assert sum(row["cost_usd"] for row in rows) == pytest.approx(run.cost_usd)


def test_unscored_is_blank_and_never_zero():
    rows = exported("out.csv", sit("one", [0, None]).path)
    assert [(row["overall"], row["unscored"]) for row in rows] == [("0.0", "0"), ("", "1")]


def test_a_row_a_turn_keeps_text_exact_in_jsonl_and_inert_in_csv():
    path = sit("one", [10], words=[HOSTILE, "fail"]).path
    first, hostile, failed = exported("out.jsonl", path, "--rows", "turn")
    assert (first["turn"], first["items"], first["manner_reason"]) == (1, ["item9"], "Polite.")
    assert hostile["said"] == HOSTILE
    assert (failed["score"], failed["unscored"]) == (None, 1)
    assert exported("out.csv", path, "--rows", "turn")[1]["said"] == f"'{HOSTILE}"


def test_stations_and_questions_share_one_table(server):
    server.script("\\boxed{B}")
    written = sit_written(1, "gpt-4o")
    paths = sit("one", [10]).path, written.path
    rows = exported("out.csv", *paths)
    assert [(row["qa"], row["accuracy"]) for row in rows] == [("10.0", ""), ("", "0.0")]
    turns = exported("out.jsonl", *paths, "--rows", "turn")
    assert [(turn["choice"], turn["score"]) for turn in turns] == [(None, 1), ("B", 0)]


def test_markdown_renders_a_models_text_as_written():
    path = sit("one", [10], words=[HOSTILE]).path
    assert osce_command("export", path, "--out", "out.md").status == 0
    tokens = MarkdownIt().enable("table").parse(Path("out.md").read_text("utf-8"))
    cells = [
        "".join("\n" if (c.type, c.content) == ("html_inline", "<br>") else c.content for c in text)
        for token in tokens
        if (text := token.children)
    ]
    row = cells[cells.index(HOSTILE) - 1 :][:5]
    assert row == ["2", HOSTILE, f"You said {HOSTILE}", "1 Polite.", f"1 Asks {HOSTILE}"]
    kinds = {child.type for token in tokens for child in token.children or ()}
    assert kinds == {"text", "html_inline", "strong_open", "strong_close"}


def test_a_folder_gets_a_file_named_for_the_format():
    path = sit("one", [10]).path
    result = osce_command("export", path, "--format", "csv", "--out", "new/", "--json")
    assert result.json == {"format": "csv", "files": ["new/attempts.csv"]}


@pytest.mark.parametrize("part", ["manifest.json", "cases.json", "attempts", "gradings/new.csv"])
def test_no_export_touches_any_run(part):
    ours, other = sit("one", [10]).path, sit("two", [20]).path
    Path("link").symlink_to(other.resolve())
    before = {path: path.read_bytes() for path in other.rglob("*.json*")}
    for folder in (ours, Path("link")):
        result = osce_command("export", ours, "--format", "csv", "--out", folder / part)
        assert result.is_refusal("belongs to the run")
    assert {path: path.read_bytes() for path in other.rglob("*.*")} == before


def test_refusals():
    path = sit("one", [10]).path
    assert osce_command("export", path, "--out", "out.xlsx").is_refusal("--format")
    assert osce_command("export", path, "--out", "a.md", "--rows", "turn").is_refusal("--rows")
    assert osce_command("export", "nowhere", "--out", "a.csv").is_refusal("not a run")
    assert osce_command("export", path, "--out", "bank/1.yaml/a.csv").is_refusal("under a file")
