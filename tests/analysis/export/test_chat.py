import json
from pathlib import Path

import pytest

from tests.actors import SCORES, WRIST, Play, main_scores
from tests.agents.students import run
from tests.command import osce_command


def exported(path):
    assert osce_command("export", path, "--format", "chat", "--out", "chats.jsonl").status == 0
    return [json.loads(line) for line in Path("chats.jsonl").read_text().splitlines()]


def pairs(row):
    return [(message["role"], message["content"]) for message in row["messages"]]


@pytest.mark.parametrize(
    "options", [{}, {"section": "qa"}, {"section": "closure"}, {"workup": True}, {"max_turns": 1}]
)
def test_a_chat_is_the_students_last_request_and_its_reply(server, options):
    def reply(request):
        return (
            "Ordering is over.\nEND" if "order tests" in request.messages[-1][1] else play(request)
        )

    play, server.reply = Play().student, reply
    (row,) = exported(run(student="claude-3-opus", **options).path)
    assert pairs(row) == [*server.requests[-1].messages, ("assistant", reply(server.requests[-1]))]
    roles = [role for role, _ in pairs(row)]
    assert roles == ["system", *["user", "assistant"] * (len(roles) // 2)]


def test_a_chat_has_its_scores_and_no_mark(server):
    server.reply = Play()
    rows = exported(run(student="claude-3-opus", repeats=2).path)
    assert [(row["repeat"], main_scores(row["scores"])) for row in rows] == [
        (0, SCORES),
        (1, SCORES),
    ]
    assert ("assistant", "END") in pairs(rows[0]) and "MARK" not in str(rows)


@pytest.mark.parametrize(
    "command",
    [
        ["bench", "one.csv", "-m", "gpt-4o"],
        ["run", "--protocol", "medqa-cs", "--cases", WRIST, "--student", "gpt-4o"],
    ],
)
def test_questions_and_fixed_rows_are_a_chat_each(server, command):
    Path("one.csv").write_text("question,opa,opb,answer_idx\nWhich?,Ice,Rest,B\n")
    rows = exported(osce_command(*command, "--json").json["run"])
    asked = [[*request.messages, ("assistant", "OK")] for request in server.requests]
    assert sorted(map(pairs, rows)) == sorted(asked) != []


def test_a_run_without_a_turn_is_refused():
    path = run(strategy=lambda view: 1 / 0).path
    assert osce_command("export", path, "--format", "chat", "--out", "x").is_refusal("no turn")
