"""A small study."""

import json
from pathlib import Path

from tests.actors import WRIST
from tests.command import osce_command
from tests.engine.exams import EXAMINER, PATIENT, STUDENT, scores_of, write_questions

SECOND_STUDENT, SECOND_EXAMINER = "gpt-5.4-mini", "gpt-4-turbo"
KEYS = {
    "students": [STUDENT, SECOND_STUDENT],
    "examiners": [EXAMINER, SECOND_EXAMINER],
    "patient": PATIENT,
    "banks": [str(WRIST)],
    "benchmarks": ["questions.json"],
    "max_turns": 2,
    "repeats": 2,
}
ENCOUNTER, MARKS, QUESTIONS = 5 + 4, 5, 6
CALLS = 2 * 2 * (ENCOUNTER + 2 * MARKS + QUESTIONS)
SWEEP = ("sweep", "study.toml", "--json")


def write_study(**changes):
    """None removes a key."""
    write_questions(QUESTIONS)
    keys = {key: value for key, value in (KEYS | changes).items() if value is not None}
    lines = (f"{key} = {json.dumps(value)}\n" for key, value in keys.items())
    Path("study.toml").write_text("".join(lines))


def sweep(*arguments, **changes):
    write_study(**changes)
    return osce_command(*SWEEP, *arguments)


def all_scores(summary):
    return {(Path(run["run"]).name, run["grading"]): scores_of(run) for run in summary["runs"]}
