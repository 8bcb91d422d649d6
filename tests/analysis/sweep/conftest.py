import pytest

from tests.engine.exams import Till


@pytest.fixture
def till(server):
    server.reply = Till()
    return server.reply
