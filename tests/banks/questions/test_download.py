"""The benchmarks' files, from a stand-in for the Hub."""

import hashlib

import huggingface_hub
import pytest

from osce.banks.questions.bank import load_questions
from osce.core.errors import InputError
from osce.engine.saved_run import load_run
from tests.banks.questions.samples import HUB, VALIDATION, as_parquet, knowing
from tests.command import osce_command
from tests.hub import COMMIT, serving_hub
from tests.loopback import faults

HEALTH, BULLETS = "mkieffer/MMLU-Pro-Health", "mkieffer/Medbullets"


@pytest.fixture
def hub(monkeypatch, tmp_path):
    with serving_hub(monkeypatch, tmp_path / "cache") as hub:
        yield hub


def test_a_run_records_what_it_downloaded_and_resumes_from_that_revision(hub, server):
    name, content = "data/test-00000-of-00001.parquet", as_parquet(HUB)
    hub.add(HEALTH, name, content)
    hub.add(HEALTH, "data/validation-00000-of-00001.parquet", as_parquet(VALIDATION))
    server.script(faults.BAD_KEY)
    osce_command("bench", "mmlu-pro-health", "-m", "openai/gpt-5-mini", "--out", "run")
    bank = load_run("run").manifest.bank
    assert (bank.revision, bank.sha256) == (COMMIT, hashlib.sha256(content).hexdigest())
    hub.add(HEALTH, name, as_parquet([HUB[0] | {"answer": "B"}]), commit="b" * 40)
    server.reply = knowing
    summary = osce_command("resume", "run", "--json").json
    assert (summary["scores"]["accuracy"], summary["examples_used"]) == (100, 2)


def test_a_split_in_several_files_is_read_whole_and_then_offline(hub, monkeypatch):
    names = [f"data/op4_test-0000{n}-of-00002.parquet" for n in (0, 1)]
    for name, rows in zip(names, (HUB[:1], HUB[1:]), strict=True):
        hub.add(BULLETS, name, as_parquet(rows))
    listed = ["README.md", "data/op5_test-00000-of-00001.parquet", *names]
    monkeypatch.setattr(huggingface_hub.HfApi, "list_repo_files", lambda *_, **__: listed)
    assert [q.id for q in load_questions("medbullets").questions] == ["001", "002", "003"]
    monkeypatch.setattr(huggingface_hub.constants, "HF_HUB_OFFLINE", True)
    assert len(load_questions("medbullets").questions) == 3


def test_a_failed_download_says_what_to_do(hub):
    with pytest.raises(InputError, match=r"op5_test.*mkieffer/Medbullets.*--data"):
        load_questions("medbullets", num_options=5)
