"""Encounters as chats, with their scores, for fine-tuning."""

import json
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from osce.agents.prompts import Prompts
from osce.analysis.export.destination import file_at
from osce.banks.questions.question import ChoiceOptions
from osce.core.errors import InputError
from osce.core.files.atomic import write_atomically
from osce.core.messages import Message
from osce.core.views import StudentView
from osce.engine.attempt import Attempt
from osce.engine.run import Run
from osce.exams.choice.answering import view_of
from osce.exams.medqa.prompts import student_view
from osce.exams.station.briefing import SILENCE, Briefing, ended_by_student
from osce.exams.station.sections import with_record
from osce.models.adapter import turns

Chat = Sequence[Message]


def export(runs: Sequence[Run], out: Path) -> list[Path]:
    lines = [json.dumps(row) + "\n" for run in runs for row in _rows(run)]
    if not lines:
        raise InputError("The student has taken no turn, so there is no chat. Resume the run.")
    path = file_at(out, "chats.jsonl")
    write_atomically(path, "".join(lines))
    return [path]


def _rows(run: Run) -> Iterator[dict[str, Any]]:
    chats_of = {"live": _live, "medqa-cs": _forced, "choice": _choice}[run.manifest.protocol]
    prompts = Prompts(run.manifest.prompts)
    for attempt in (attempt for attempt in run.attempts if attempt.turns):
        for chat in chats_of(run, attempt, prompts):
            yield {
                "messages": _alternating(chat),
                "scores": attempt.scores,
                "status": attempt.status,
                "case": attempt.case,
                "repeat": attempt.repeat,
                "student": run.manifest.student.label,
                "run": str(run.path),
            }


def _alternating(chat: Chat) -> list[dict[str, str]]:
    """Joined as they were for the provider, and ending with the student's last words."""
    messages = [{"role": turn.role, "content": turn.text} for turn in turns(chat)]
    return messages if messages[-1]["role"] == "assistant" else messages[:-1]


def _live(run: Run, attempt: Attempt, prompts: Prompts) -> Iterator[Chat]:
    case, settings = run.cases[attempt.case], run.manifest.settings
    briefing = Briefing(prompts, case, settings.max_turns, seed=0)
    transcript = with_record(case, settings.sections, attempt.turns)
    yield briefing.messages(transcript, ended_by_student(attempt.state.said.values()))


def _forced(run: Run, attempt: Attempt, prompts: Prompts) -> Iterator[Chat]:
    """Each row was asked on its own, so each is a chat."""
    case = run.cases[attempt.case]
    for row in case.rows:
        if said := attempt.state.said.get((row.section, row.number)):
            yield _answered(student_view(case, row, prompts, seed=0), said.text)


def _choice(run: Run, attempt: Attempt, prompts: Prompts) -> Iterator[Chat]:
    options = ChoiceOptions.model_validate(run.manifest.settings.options)
    view = view_of(run.cases[attempt.case], options, prompts, seed=0)
    yield _answered(view, attempt.state.said["choice", 1].text)


def _answered(view: StudentView, text: str) -> Chat:
    return (*view.messages, Message("assistant", text.strip() or SILENCE))
