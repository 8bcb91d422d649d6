from datetime import timedelta

import pytest

from osce.web import attempt, attempt_info
from tests.actors import Play
from tests.web.visitors import MODELS, Person, serving


@pytest.fixture
def play(server):
    server.reply = Play()
    return server.reply


@pytest.fixture
def address(play):
    """A site whose patient and examiner are the models of tests.actors."""
    with serving(**MODELS) as address:
        yield address


@pytest.fixture
def person(address):
    return Person(address)


@pytest.fixture
def wait(monkeypatch):
    """Moves the server's clock on."""

    def wait(minutes):
        later = attempt_info.now() + timedelta(minutes=minutes)
        for module in (attempt_info, attempt):
            monkeypatch.setattr(module, "now", lambda: later)

    return wait
