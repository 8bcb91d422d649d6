"""A loopback stand-in for the Hugging Face Hub's dataset downloads."""

import hashlib
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import unquote

import httpx2
from huggingface_hub import constants, set_client_factory
from huggingface_hub.utils._http import default_client_factory

COMMIT = "c0ffee" + "0" * 34


class Hub(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.files = {}
        self.requests = []

    def client(self):
        """An HTTP client that stops a request for any other address before it is sent."""

        def check(request):
            assert str(request.url).startswith(f"{self.url}/"), f"not the stand-in: {request.url}"

        return httpx2.Client(event_hooks={"request": [check]}, trust_env=False)

    def add(self, repo, filename, content, commit=COMMIT):
        """Serve bytes at `main`, at the commit, and at any abbreviation of it."""
        self.files[f"/datasets/{repo}", filename] = (content, commit)


class _Handler(BaseHTTPRequestHandler):
    def do_HEAD(self):
        self._answer()

    def do_GET(self):
        self.wfile.write(self._answer())

    def _answer(self):
        self.server.requests.append((self.command, self.path))
        repo, _, rest = unquote(self.path).partition("/resolve/")
        revision, _, filename = rest.partition("/")
        content, commit = self.server.files.get((repo, filename), (None, ""))
        if content is None:
            return self._send(404, b"", {"X-Error-Code": "EntryNotFound"})
        if revision != "main" and not commit.startswith(revision):
            return self._send(404, b"", {"X-Error-Code": "RevisionNotFound"})
        etag = hashlib.sha256(content).hexdigest()
        return self._send(200, content, {"X-Repo-Commit": commit, "ETag": f'"{etag}"'})

    def _send(self, status, content, headers):
        self.send_response(status)
        for name, value in {**headers, "Content-Length": len(content)}.items():
            self.send_header(name, str(value))
        self.end_headers()
        return content

    def log_message(self, *_):
        pass


@contextmanager
def serving_hub(monkeypatch, cache):
    """Point this process and its children at a new Hub, with `cache` as their Hub cache."""
    with Hub() as hub:
        monkeypatch.setenv("HF_ENDPOINT", hub.url)
        monkeypatch.setenv("HF_HUB_CACHE", str(cache))
        monkeypatch.setenv("HF_HUB_DISABLE_IMPLICIT_TOKEN", "1")
        monkeypatch.delenv("HF_HUB_OFFLINE", raising=False)
        # The client reads its variables once, on import.
        template = constants.HUGGINGFACE_CO_URL_TEMPLATE.replace(constants.ENDPOINT, hub.url)
        monkeypatch.setattr(constants, "HUGGINGFACE_CO_URL_TEMPLATE", template)
        monkeypatch.setattr(constants, "ENDPOINT", hub.url)
        monkeypatch.setattr(constants, "HF_HUB_CACHE", str(cache))
        monkeypatch.setattr(constants, "HF_HUB_DISABLE_IMPLICIT_TOKEN", True)
        monkeypatch.setattr(constants, "HF_HUB_OFFLINE", False)
        threading.Thread(target=hub.serve_forever, args=(0.01,), daemon=True).start()
        set_client_factory(hub.client)
        try:
            yield hub
        finally:
            set_client_factory(default_client_factory)
            hub.shutdown()
