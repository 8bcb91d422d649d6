"""Every test runs in an empty folder, without the machine's keys, and reaches no real provider."""

import os
import socket
from contextlib import suppress
from pathlib import Path
from unittest import mock

import pytest

from osce.core.errors import InputError
from osce.language.embedding import ensure_ready
from tests.loopback import Server, llama
from tests.needs import missing

PROVIDER_VARIABLES = ("OPENAI_", "ANTHROPIC_", "AZURE_OPENAI_", "LANGSMITH_", "LANGCHAIN_")

# Tests leave the folder that these are relative to.
for variable in ("OSCE_TEST_DATA", "OSCE_TEST_LOCAL_MODEL"):
    if os.environ.get(variable):
        os.environ[variable] = str(Path(os.environ[variable]).absolute())


@pytest.fixture(scope="session", autouse=True)
def matching_model():
    """Downloaded first, or a test would meet the download's notice, or a stand-in for the Hub."""
    with suppress(InputError):  # Offline, only the tests that need it fail.
        ensure_ready()


@pytest.fixture(scope="session")
def dead_url():
    """A loopback port that is held and never listens, so every connection is refused."""
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        yield f"http://127.0.0.1:{held.getsockname()[1]}"


@pytest.fixture(scope="session", autouse=True)
def sealed_environment(dead_url):
    """For the whole session, so that it also covers fixtures that outlive a test."""
    with mock.patch.dict(os.environ):
        for name in list(os.environ):
            if name.startswith(PROVIDER_VARIABLES) or name.endswith("_API_KEY"):
                del os.environ[name]
        os.environ["OPENAI_BASE_URL"] = f"{dead_url}/v1"
        os.environ["ANTHROPIC_BASE_URL"] = dead_url
        os.environ["OSCE_BACKOFF"] = "0.002"
        direct = ",".join(filter(None, [os.environ.get("no_proxy"), os.environ.get("NO_PROXY")]))
        os.environ["no_proxy"] = os.environ["NO_PROXY"] = f"127.0.0.1,{direct}".rstrip(",")
        yield


@pytest.fixture(autouse=True)
def isolated(sealed_environment, tmp_path):
    """Also undoes whatever a .env file added to the environment."""
    with mock.patch.dict(os.environ), pytest.MonkeyPatch.context() as patch:
        patch.chdir(tmp_path)
        yield


@pytest.fixture
def server(isolated):
    """Both providers, on loopback, for this process and those that it starts."""
    with Server() as server:
        os.environ.update(server.environment)
        yield server
    if server.errors:
        raise server.errors[0]


@pytest.fixture(scope="session")
def local_model(tmp_path_factory):
    """A real model behind both protocols: its `url` and `key`."""
    folder = Path(os.environ.get("OSCE_TEST_LOCAL_MODEL", ""))
    if not (folder / "model.gguf").is_file():
        missing("needs a local model: set OSCE_TEST_LOCAL_MODEL to a folder with llama.cpp and one")
    with llama.serve(folder, tmp_path_factory.mktemp("llama") / "server.log") as model:
        yield model
