import json
import os
from pathlib import Path

from click.testing import CliRunner

from osce.agents import cast
from osce.cli.models import models_command as command

ALIASES = """
[models."[red]local"]
model = "llama3"
base_url = "http://me:pass-w0rd@127.0.0.1:1/v1"

[models.broken]
model = "gpt4"
"""


def listing(*flags):
    Path("osce.toml").write_text(ALIASES)
    os.environ["OPENAI_API_KEY"] = "sk-secret-123"
    output = CliRunner().invoke(command, flags, catch_exceptions=False).output
    assert "secret" not in output and "w0rd" not in output
    return output


def test_the_table():
    output = listing()
    for words in ("[red]local", "shut down on 2026-01-05", "OPENAI_API_KEY set", "scripted"):
        assert words in output


def test_json():
    models = {row["name"]: row for row in json.loads(listing("--json"))["models"]}
    assert (models["gpt-4"]["shutdown"], models["gpt-4"]["key"]) == ("2026-10-23", "set")
    assert models["claude-3-opus"]["id"] == "claude-3-opus-20240229"
    assert models["claude-3-opus"]["key"] == "missing"
    assert models["[red]local"]["address"] == "http://127.0.0.1:1/v1"
    assert "Did you mean 'gpt-4'" in models["broken"]["error"]


def test_every_keyless_role_is_listed():
    listed = json.loads(listing("--json"))["keyless"]
    assert {(role, name) for role in listed for name in listed[role]} == set(cast._KEYLESS)
