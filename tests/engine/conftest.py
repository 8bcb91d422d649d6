import pytest

from tests.command import osce_command
from tests.engine.exams import KINDS, Till, exam


@pytest.fixture
def till(server):
    server.reply = Till()
    return server.reply


@pytest.fixture(params=KINDS)
def kind(request):
    return request.param


@pytest.fixture
def clean(server, till, kind):
    """The summary of an undisturbed run. The server then forgets it."""
    result = osce_command(*exam(kind, "clean"))
    assert result.status == 0, result.err
    assert result.json["calls"] == len(till.paid)
    till.paid.clear()
    server.requests.clear()
    return result.json
