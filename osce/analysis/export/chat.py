"""Encounters as chats, with their scores, for fine-tuning."""

import json
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from osce.analysis.export import file_at
from osce.core.errors import InputError
from osce.core.files.atomic import write_atomically
from osce.engine.presentation import Chat
from osce.engine.saved_run import Run
from osce.models.openai_format import chat_prompt


def export(runs: Sequence[Run], out: Path) -> list[Path]:
    lines = [json.dumps(row) + "\n" for run in runs for row in _rows(run)]
    if not lines:
        raise InputError("The student has taken no turn, so there is no chat. Resume the run.")
    path = file_at(out, "chats.jsonl")
    write_atomically(path, "".join(lines))
    return [path]


def _rows(run: Run) -> Iterator[dict[str, Any]]:
    for attempt in (attempt for attempt in run.attempts if attempt.turns):
        for chat in run.exam.chats(run.cases[attempt.case], attempt, run.manifest):
            yield {
                "messages": _alternating(chat),
                "scores": attempt.scores,
                "safety": attempt.safety,
                "passed": attempt.passed,
                "provisional_pass": attempt.provisional_pass,
                "rubric": run.grading.rubric.version,
                "status": attempt.status,
                "case": attempt.case,
                "repeat": attempt.repeat,
                "student": run.manifest.student.label,
                "run": str(run.path),
            }


def _alternating(chat: Chat) -> list[dict[str, Any]]:
    """Joined as they were for the provider, and ending with the student's last words."""
    messages: list[dict[str, Any]] = chat_prompt(chat, cache=False, field=None)["messages"]
    return messages if messages[-1]["role"] == "assistant" else messages[:-1]
