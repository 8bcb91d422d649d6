"""Both providers' Batch APIs. A row is answered as an ordinary request is, when its batch ends."""

import json
import re
import time
from dataclasses import dataclass, field
from datetime import UTC, datetime

from aiohttp import web

from tests.loopback.faults import Fault
from tests.loopback.protocols import Received

EXPIRED = Fault("expired", None)
"""Return it from `server.reply` for a row that the batch did not reach."""


@dataclass
class Batch:
    id: str
    rows: dict
    """The request of each custom_id."""
    metadata: dict | None = None
    created: datetime = field(default_factory=lambda: datetime.now(UTC))
    results: dict | None = None
    """The status and body of each custom_id, or None for one that expired."""
    error: dict | None = None


class Batches:
    def __init__(self, respond):
        self.made = []
        self.are_held = False
        """While true, no batch ends."""
        self.mishap = lambda http, batch: None
        """An HTTP status to answer with, though the request was carried out."""
        self.objection = lambda batch: None
        """The error with which OpenAI fails a whole batch."""
        self._respond, self._files = respond, {}

    @property
    def rows(self):
        return [request for batch in self.made for request in batch.rows.values()]

    def add_routes(self, router):
        router.add_post("/v1/files", self._upload)
        router.add_get("/v1/files/{id}/content", self._download)
        for path in ("/v1/batches", "/v1/messages/batches"):
            router.add_post(path, self._create)
            router.add_get(path, self._list)
            router.add_get(path + "/{id}", self._retrieve)
        router.add_get("/v1/messages/batches/{id}/results", self._download)

    async def _upload(self, http):
        form, name = await http.post(), f"file-{len(self._files)}"
        assert form["purpose"] == "batch"
        with form["file"].file as file:
            self._files[name] = file.read()
        return web.json_response({"id": name, "object": "file"})

    async def _download(self, http):
        return web.Response(body=self._files[http.match_info["id"]])

    async def _create(self, http):
        body, headers = await http.json(), {k.lower(): v for k, v in http.headers.items()}
        if _is_anthropic(http):
            lines = body["requests"]
            rows = [("anthropic", "/v1/messages", line["params"]) for line in lines]
        else:
            lines = [json.loads(line) for line in self._files[body["input_file_id"]].splitlines()]
            rows = [("openai", line["url"], line["body"]) for line in lines]
            assert len({(body["endpoint"], url, row["model"]) for _, url, row in rows}) == 1
        ids = [line["custom_id"] for line in lines]
        assert len(set(ids)) == len(ids)
        assert all(re.fullmatch(r"[\w-]{1,64}", name) for name in ids)
        requests = [Received(*row, headers, time.monotonic(), is_batched=True) for row in rows]
        rows = dict(zip(ids, requests, strict=True))
        self.made.append(Batch(f"batch_{len(self.made)}", rows, body.get("metadata")))
        return self._answer(http, self.made[-1])

    async def _list(self, http):
        return web.json_response({"data": [_described(http, b) for b in reversed(self.made)]})

    async def _retrieve(self, http):
        batch = next((each for each in self.made if each.id == http.match_info["id"]), None)
        if batch is None:
            raise web.HTTPNotFound
        if batch.results is None and not self.are_held:
            batch.error = self.objection(batch)
            rows = {} if batch.error else batch.rows
            batch.results = {name: await self._run(row, http) for name, row in rows.items()}
            self._write_results(http, batch)
        return self._answer(http, batch)

    async def _run(self, request, http):
        response = await self._respond(request, http)
        return response and (response.status, json.loads(response.text))

    def _write_results(self, http, batch):
        for name, result in reversed(batch.results.items()):
            has_failed = not result or result[0] != 200
            if _is_anthropic(http):
                file, line = batch.id, {"result": _anthropic_result(result)}
            else:
                file, line = f"{batch.id}-{'error' if has_failed else 'output'}", _line(result)
            text = json.dumps({"custom_id": name, **line})
            self._files[file] = self._files.get(file, b"") + text.encode() + b"\n"

    def _answer(self, http, batch):
        if status := self.mishap(http, batch):
            return web.json_response({"error": {"message": "mishap"}}, status=status)
        files = {
            f"{kind}_file_id": name if (name := f"{batch.id}-{kind}") in self._files else None
            for kind in ("output", "error")
        }
        return web.json_response(_described(http, batch) | ({} if _is_anthropic(http) else files))


def _is_anthropic(http):
    return "/messages/" in http.path


def _described(http, batch):
    has_ended = batch.results is not None
    if _is_anthropic(http):
        return {
            "id": batch.id,
            "created_at": batch.created.isoformat(),
            "processing_status": "ended" if has_ended else "in_progress",
            "request_counts": {"succeeded" if has_ended else "processing": len(batch.rows)},
            "results_url": f"{http.url}/results" if has_ended else None,
        }
    status = "completed" if has_ended and all(batch.results.values()) else "expired"
    return {
        "id": batch.id,
        "status": "failed" if batch.error else status if has_ended else "in_progress",
        "errors": batch.error and {"data": [batch.error]},
        "metadata": batch.metadata,
    }


def _anthropic_result(result):
    if not result:
        return {"type": "expired"}
    status, body = result
    return (
        {"type": "succeeded", "message": body}
        if status == 200
        else {"type": "errored", "error": body}
    )


def _line(result):
    if not result:
        return {"response": None, "error": {"code": "batch_expired", "message": "Not executed."}}
    return {"response": {"status_code": result[0], "body": result[1]}, "error": None}
