"""A real but tiny model in every role. Its marks mean nothing; they must still be honest."""

import os
from pathlib import Path

import pytest

import osce
from tests.actors import WRIST
from tests.command import osce_command


@pytest.mark.parametrize(
    ("provider", "path", "patient"), [("openai", "/v1", "scripted"), ("anthropic", "", "tiny")]
)
def test_a_station_ends_in_honest_marks(local_model, provider, path, patient):
    os.environ["LOCAL_KEY"] = local_model.key
    Path("osce.toml").write_text(
        f'[models.tiny]\nmodel = "{provider}:smollm"\nbase_url = "{local_model.url}{path}"\n'
        'api_key_env = "LOCAL_KEY"\nparams = {max_tokens = 24, temperature = 0}\n'
    )
    roles = ["--student", "tiny", "--examiner", "tiny", "--concurrency", 1, "--timeout", 600]
    roles += ["--patient", patient, "--section", "qa"]
    result = osce_command("run", "--cases", WRIST, *roles, "--max-turns", 1, "--out", "run")
    run = osce.load_run("run")
    (attempt,) = run.attempts
    assert result.status == (0 if run.status == "complete" else 1)
    assert "Traceback" not in result.err
    assert attempt.trace[0]["text"]
    if not attempt.turns:  # A tiny patient may never finish its first answer.
        assert (patient, run.status, run.scores["overall"]) == ("tiny", "incomplete", None)
    assert {failure.kind for failure in attempt.failures} <= {"unreadable"}
    for turn in attempt.turns:
        if turn.number not in attempt.marks:
            assert (run.scores[turn.section], run.scores["overall"]) == (None, None)
    assert run.unscored == len(attempt.failures)
    assert osce_command("replay", "run").status == 0
