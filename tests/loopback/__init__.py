"""A model server on 127.0.0.1 that speaks OpenAI's and Anthropic's protocols.

def test_something(server):
    server.reply = lambda request: "Hello" if request.model == "gpt-4" else faults.BAD_KEY
    ...
    assert "chest pain" in server.requests[0].text
"""

from tests.loopback import faults
from tests.loopback.faults import Fault
from tests.loopback.protocols import Answer, Received
from tests.loopback.server import Server

__all__ = ["Answer", "Fault", "Received", "Server", "faults"]
