"""llama.cpp's server with a small real model."""

import http.client
import socket
import subprocess
import time
from contextlib import closing, contextmanager, suppress
from typing import NamedTuple

CONTEXT_TOKENS = 8192


class LocalModel(NamedTuple):
    url: str
    """Anthropic's base URL as it is; OpenAI's with /v1 added."""
    key: str


@contextmanager
def serve(folder, log):
    port, key = _free_port(), "local-key-0123456789"
    command = [folder / "llama/bin/llama-server", "-m", folder / "model.gguf", "--no-webui"]
    command += ["--host", "127.0.0.1", "--port", str(port), "--api-key", key]
    # On a CPU that other tests share, more slots and threads that spin only slow it down.
    command += ["--parallel", "1", "--threads", "1"]
    with log.open("w") as output:
        process = subprocess.Popen(
            [*command, "-c", str(CONTEXT_TOKENS)], stdout=output, stderr=output
        )
    try:
        _wait_until_ready(process, port, log)
        yield LocalModel(f"http://127.0.0.1:{port}", key)
    finally:
        process.kill()
        process.wait()


def _free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def _wait_until_ready(process, port, log):
    deadline = time.monotonic() + 180
    while process.poll() is None and time.monotonic() < deadline:
        connection = http.client.HTTPConnection("127.0.0.1", port, timeout=5)
        with suppress(OSError), closing(connection):
            connection.request("GET", "/health")
            if connection.getresponse().status == 200:
                return
        time.sleep(0.2)
    raise RuntimeError(f"llama-server did not start:\n{log.read_text()[-2000:]}")
