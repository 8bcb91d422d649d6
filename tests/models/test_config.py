import os
from pathlib import Path

import pytest

from osce.core.errors import InputError
from osce.models.config import load_config


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_files_as_editors_save_them(encoding):
    os.environ["ANTHROPIC_API_KEY"] = "from the shell"
    env = 'OPENAI_API_KEY="sk-1"\r\nexport ANTHROPIC_API_KEY=sk-2\r\n'
    Path(".env").write_bytes(env.encode(encoding))
    toml = 'cases = "bank"\r\n[models."é.1"]\r\nmodel = "gpt-4"\r\n'
    Path("osce.toml").write_bytes(toml.encode(encoding))
    config = load_config()
    assert (config.cases, config.models["é.1"].model) == (str(Path.cwd() / "bank"), "gpt-4")
    assert os.environ["OPENAI_API_KEY"] == "sk-1"
    assert os.environ["ANTHROPIC_API_KEY"] == "from the shell"


def test_no_files_and_a_virtual_environment_named_env():
    Path(".env").mkdir()
    assert (load_config().cases, load_config().models) == (None, {})


def test_a_named_bank_is_not_a_path():
    Path("osce.toml").write_text('cases = "medqa-cs"')
    assert load_config().cases == "medqa-cs"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("case = 'x'", "unknown key 'case'. Did you mean 'cases'"),
        ("cases = ", "not valid TOML"),
        ("cases = 3", "'cases': Input should be a valid string"),
        ("[models]\na = 'gpt-4'", r"write \[models.a\]"),
        ("[models.a]", "'models.a.model' is missing"),
        ("[models.a]\nmodle = 'x'", "Did you mean 'model'"),
        ("[models.a]\nmodel = 'x'\napi_key = 'sk-SECRET'", "Did you mean 'api_key_env'"),
        ("[models.a]\nmodel = 'x'\napi_key_env = 'sk-SECRET'", "not the key itself"),
        ("[models.gpt-5.5]\nmodel = 'x'", "in quotes if it holds a dot"),
        ("[models.a]\nmodel = 'x'\napi = 'rest'", "'chat' or 'responses'"),
        ("[models.a]\nmodel = 'x'\nparams.stream = true", "sets 'stream' itself"),
        ("[models.a]\nmodel = 'x'\nparams.seed = nan", "params"),
        ("[models.a]\nmodel = 'x'\nparams.seed = 2026-01-01", "params"),
        ("[models.a]\nmodel = 'x'\nprices = { input = -1, output = 1 }", "prices.input"),
    ],
)
def test_a_wrong_file_gets_one_line(text, message):
    Path("osce.toml").write_text(text)
    with pytest.raises(InputError, match=message) as caught:
        load_config()
    assert str(caught.value).isprintable() and "SECRET" not in str(caught.value)
