import pytest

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
