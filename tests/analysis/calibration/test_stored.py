"""`osce calibrate RUN...` on the gradings that runs hold."""

import osce
from osce.agents.cast import Role
from osce.core.marks import Mark
from osce.core.views import Verdict
from osce.engine.journal.file import open_journal
from osce.engine.journal.manifest import Grading
from osce.engine.journal.records import Marked
from tests.actors import WRIST
from tests.command import osce_command


def by_length(view):
    return Verdict(10 * len(view.turn.student))


def kinder(view):
    return Verdict(10 * len(view.turn.student) + 5)


def by_brevity(view):
    return Verdict(100 - 10 * len(view.turn.student))


def closure(words, examiner=by_length, **options):
    def student(view):
        return words

    roles = {"student": student, "patient": lambda view: "Thanks.", "examiner": examiner}
    return osce.run(section="closure", out=words, **roles, **options or {"cases": WRIST})


def calibrate(*runs):
    return osce_command("calibrate", *runs, "--json").json


def test_a_persons_grading_meets_the_examiners():
    run = closure("bye")
    run.folder.add_grading(Grading(name="Ana", examiners=(Role(name="Ana", kind="person"),)))
    with open_journal(run.attempts[0].journal_path) as journal:
        mark = Mark(score=90, items=("impression", "plan", "concerns"))
        journal.append(Marked(grading="Ana", turn=1, mark=mark))
    (found,) = calibrate("bye")["comparisons"]
    assert (found["first"], found["second"]) == ("by_length", "Ana")
    assert found["worst"][0]["scores"] == [30, 50]
    assert calibrate("bye", "--rating")["comparisons"][0]["worst"][0]["scores"] == [30, 90]


def test_a_panels_members_meet_each_other():
    closure("bye", [by_length, by_brevity])
    (found,) = calibrate("bye")["comparisons"]
    assert (found["first"], found["second"]) == ("by_length", "by_brevity")
    assert found["panel"] == "by_length+by_brevity"
    assert found["sections"]["closure"]["difference"] == -40


def test_whether_the_ranking_survives():
    runs = ("hi", "goodbye")
    for words in runs:
        run = closure(words, case="1-8")
        osce.regrade(run, kinder)
        osce.regrade(run, by_brevity)
    same, flipped, _ = calibrate(*runs)["rankings"]
    assert (same["examiners"], same["survives"], same["kendall"]) == (
        ["by_length", "kinder"],
        True,
        1,
    )
    assert list(same["scores"].values()) == [[70, 75], [20, 25]]
    assert (flipped["survives"], flipped["kendall"], flipped["cases"]) == (False, -1, 8)
    (change,) = flipped["changes"]
    assert (change["differences"], change["beyond_chance"]) == ([50, -50], True)
    shown = osce_command("calibrate", *runs).out
    assert "The ranking does not survive the change from by_length to by_brevity" in shown


def test_a_change_on_one_case_is_within_chance():
    for words in ("hi", "goodbye"):
        osce.regrade(closure(words), by_brevity)
    (ranking,) = calibrate("hi", "goodbye")["rankings"]
    assert [change["beyond_chance"] for change in ranking["changes"]] == [False]
