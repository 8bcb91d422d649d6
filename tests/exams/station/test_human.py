"""`osce run --student human`"""

import os
import signal
import sys

import pytest

import osce
from tests.actors import ANSWERS, SCORES, TURNS, WRIST, Play, main_scores, requests_to, role_of
from tests.command import finish, osce_command
from tests.engine.exams import in_a_terminal
from tests.loopback import faults

FIRST, SECOND, THIRD = ANSWERS
RUN = ("run", "--student", "human", "--patient", "gpt-4o", "--examiner", "gpt-4", "--out", "out")
SIT = (*RUN, "--cases", WRIST)
REST = "END\n" + "\n\n".join(TURNS.values())


@pytest.fixture(autouse=True)
def play(server):
    server.reply = Play()
    return server.reply


def said():
    return [turn.student for turn in osce.load_run("out").attempts[0].turns]


def test_a_piped_station_is_marked_like_a_models_and_only_at_the_end():
    result = osce_command(*SIT, stdin=f"{FIRST}\n\n{SECOND}\r\n{THIRD}\n{REST}")
    assert result.status == 0
    run = osce.load_run("out")
    assert (main_scores(run.scores), run.manifest.student.kind) == (SCORES, "person")
    during, _, after = result.out.partition("Broken navicular")
    for heard in ("Noor Ekdahl", "Yesterday at dusk.", "base of the thumb", "play the cello"):
        assert heard in during
    assert "MARK" not in during
    assert "MARK-NOTE" in after


@pytest.mark.parametrize("leaving", ["/quit\nnot read\n", ""])
def test_leaving_shows_no_mark_and_resuming_shows_the_dialogue(server, leaving):
    left = osce_command(*SIT, stdin=f"{FIRST}\n{SECOND}\n{leaving}")
    assert (left.status, "osce resume out" in left.err) == (1, True)
    assert not any(word in left.out for word in ("MARK", "Score", "Missed"))
    resumed = osce_command("resume", "out", "--json", stdin=f"{THIRD}\n{REST}")
    assert main_scores(resumed.json["scores"]) == SCORES
    assert resumed.err.index("I slipped on black ice.") < resumed.err.index(THIRD)
    assert len(requests_to(server, "patient")) == 5
    assert osce_command("resume", "out").status == 0


def test_json_holds_no_score_while_the_station_is_open():
    result = osce_command(*SIT, "--json", stdin=f"{FIRST}\nEND\nFeel the wrist\n/quit\n")
    assert set(result.json["scores"].values()) == {None}
    assert set(result.json["attempts"][0]["scores"].values()) == {None}
    assert said() == [FIRST]


def test_a_failed_call_is_tried_again_without_retyping(server, play):
    server.reply = lambda r: faults.SERVER_ERROR if role_of(r) == "patient" else play(r)
    assert osce_command(*SIT, "--retries", 0, stdin=f"{FIRST}\n{SECOND}\n").status == 1
    server.reply = play
    assert "Yesterday at dusk." in osce_command("resume", "out").out
    assert said() == [FIRST]


def test_sections_can_be_skipped_and_a_note_can_have_gaps():
    note = "Diagnosis 1: Sprain\nHistory: fell\n\nDiagnosis 2: Bruise"
    typed = f"/hepl\n{'x' * 9000}\n[red]Hi\x1b\n/next\n/next\n\nGoodbye.\nEND\n{note}\n\n\nnot read"
    result = osce_command(*SIT, stdin=typed)
    assert said() == ["[red]Hi", "", "Goodbye.", note]
    assert result.out.count("That was not sent.") == 2


def test_tests_are_ordered_in_rounds():
    typed = "Wrist X-ray\n\nEND\nSprain"
    result = osce_command(*SIT, "--workup", "--section", "diagnosis", stdin=typed)
    assert said() == ["Wrist X-ray", "Sprain"]
    assert result.out.index("A faint line") < result.out.index("Sprain")


def test_several_stations_are_sat_one_after_another():
    result = osce_command(
        *RUN, "--case", "1,2", "--section", "qa", stdin=f"{FIRST}\nEND\n{SECOND}\n"
    )
    first, second = osce.load_run("out").attempts
    assert (first.status, second.status) == ("complete", "incomplete")
    assert [a.turns[0].student for a in (first, second)] == [FIRST, SECOND]
    assert result.out.count("MARK-MANNER") == 1


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
def test_ctrl_c_at_a_terminal_leaves_cleanly():
    keyboard, terminal = os.openpty()
    with in_a_terminal(*SIT, stdin=terminal) as process:
        os.write(keyboard, f"{FIRST}\n".encode())
        next(line for line in process.stdout if "Yesterday at dusk." in line)
        process.send_signal(signal.SIGINT)
        result = finish(process)
    os.close(keyboard)
    os.close(terminal)
    assert (result.status, result.err) == (1, "Your turns are saved. To go on: osce resume out\n")
    assert said() == [FIRST]


def test_a_person_takes_no_strategy_and_no_other_protocol():
    assert osce_command(*SIT, "--strategy", "direct").is_refusal("--strategy")
    assert osce_command(*SIT, "--protocol", "medqa-cs").is_refusal("--protocol")
