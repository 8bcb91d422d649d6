import pytest

from tests.runs.exams import Till


@pytest.fixture
def till(server):
    server.reply = Till()
    return server.reply
