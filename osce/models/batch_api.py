"""OpenAI's and Anthropic's Batch APIs, in one shape: send rows, ask after them, read them."""

import json
from abc import ABC, abstractmethod
from collections.abc import Awaitable, Collection, Iterator, Mapping
from datetime import datetime, timedelta
from typing import Any

from pydantic_core import to_json

from osce.core.errors import RunStopped
from osce.models import failures
from osce.models.adapter import Adapter, Json
from osce.models.failures import Failure
from osce.models.sdk_adapter import SdkAdapter
from osce.models.target import Target
from osce.models.types import Params, Reply

Rows = Mapping[str, Json]
"""The body of each request, by an id of up to 64 letters and digits."""
Results = dict[str, bytes | Failure]
"""The body of each response, or why there is none. A row may be left out."""

_CLOCK_ERROR = timedelta(minutes=5)


class QueueFull(Exception):
    """The batch has more tokens than the account may have waiting. None of it was run."""


class BatchApi(ABC):
    """Each method makes one try, and raises Failure."""

    path: str

    def __init__(self, adapter: SdkAdapter) -> None:
        self.adapter, self._client = adapter, adapter.client

    @abstractmethod
    async def create(self, rows: Rows, label: str) -> str:
        """The id of a new batch."""

    @abstractmethod
    async def find(self, label: str, size: int, sent: datetime, known: Collection[str]) -> str:
        """The id of a batch whose creation may have gone through unanswered, or else ""."""

    @abstractmethod
    async def ended(self, batch_id: str) -> Json | None:
        """What the provider says of the batch, once it has ended."""

    @abstractmethod
    async def results(self, batch: Json, ids: Collection[str]) -> Results:
        """Of a batch that has ended."""

    def read(self, result: bytes | Failure, params: Params) -> Reply:
        if isinstance(result, Failure):
            raise result.with_traceback(None)
        return self.adapter.read(result, params)

    async def _get(self, path: str, **query: object) -> bytes:
        asking: Awaitable[bytes] = self._client.get(path, cast_to=bytes, options={"params": query})
        return await self.adapter.answer_to(asking)

    async def _post(self, body: Json, headers: Mapping[str, str]) -> str:
        options = {"headers": headers}
        asking = self._client.post(self.path, cast_to=bytes, content=to_json(body), options=options)
        return str(json.loads(await self.adapter.answer_to(asking))["id"])

    async def _latest(self) -> list[Json]:
        return list(json.loads(await self._get(self.path, limit=100))["data"])


class OpenAIBatches(BatchApi):
    path = "/batches"

    async def create(self, rows: Rows, label: str) -> str:
        url = f"/v1{self.adapter.path}"
        lines = b"".join(
            to_json({"custom_id": name, "method": "POST", "url": url, "body": body}) + b"\n"
            for name, body in rows.items()
        )
        upload = self._client.files.create(file=(f"osce-{label}.jsonl", lines), purpose="batch")
        file = await self.adapter.answer_to(upload)
        batch = {"input_file_id": file.id, "endpoint": url, "completion_window": "24h"}
        return await self._post({**batch, "metadata": {"osce": label}}, {})

    async def find(self, label: str, size: int, sent: datetime, known: Collection[str]) -> str:
        ours = (b for b in await self._latest() if (b.get("metadata") or {}).get("osce") == label)
        return next((batch["id"] for batch in ours), "")

    async def ended(self, batch_id: str) -> Json | None:
        batch = json.loads(await self._get(f"{self.path}/{batch_id}"))
        return batch if batch["status"] in ("completed", "failed", "expired", "cancelled") else None

    async def results(self, batch: Json, ids: Collection[str]) -> Results:
        if batch["status"] == "failed":
            error = next(iter((batch.get("errors") or {}).get("data") or ()), "the batch failed")
            if "token_limit_exceeded" in str(error) and len(ids) > 1:
                raise QueueFull
            failure = _failure(400, error)
            return dict.fromkeys(
                ids, _failure(500, error) if failure.kind == "rejected" else failure
            )
        results: Results = {}
        for file in filter(None, (batch.get("error_file_id"), batch.get("output_file_id"))):
            for line in _lines(await self._get(f"/files/{file}/content")):
                response = line.get("response") or {}
                status, body = response.get("status_code") or 500, response.get("body") or line
                results[line["custom_id"]] = (
                    _encoded(body) if status < 300 else _failure(status, body.get("error"))
                )
        return results


class AnthropicBatches(BatchApi):
    path = "/v1/messages/batches"

    async def create(self, rows: Rows, label: str) -> str:
        requests = [{"custom_id": name, "params": body} for name, body in rows.items()]
        used = {name: value for body in rows.values() for name, value in body.items()}
        return await self._post({"requests": requests}, self.adapter.headers(used))

    async def find(self, label: str, size: int, sent: datetime, known: Collection[str]) -> str:
        """A batch has no label here. A wrong guess costs only time: no row of it has our ids."""
        apart = {
            batch["id"]: abs(datetime.fromisoformat(batch["created_at"]) - sent)
            for batch in await self._latest()
            if sum(batch["request_counts"].values()) == size and batch["id"] not in known
        }
        near = (name for name in apart if apart[name] < _CLOCK_ERROR)
        return min(near, key=apart.__getitem__, default="")

    async def ended(self, batch_id: str) -> Json | None:
        batch = json.loads(await self._get(f"{self.path}/{batch_id}"))
        return batch if batch["processing_status"] == "ended" else None

    async def results(self, batch: Json, ids: Collection[str]) -> Results:
        url = str(batch.get("results_url"))
        # A gateway passes on the provider's address, to which its own key must not go.
        if not url.startswith(f"{str(self._client.base_url).rstrip('/')}/"):
            url = f"{self.path}/{batch['id']}/results"
        return {line["custom_id"]: _result(line["result"]) for line in _lines(await self._get(url))}


# A row's error has no HTTP status. These are the types that a second try would meet again.
_STATUSES = {
    "invalid_request_error": 400,
    "authentication_error": 401,
    "billing_error": 402,
    "permission_error": 403,
    "not_found_error": 404,
    "request_too_large": 413,
}


def _result(result: Json) -> bytes | Failure:
    if result["type"] == "succeeded":
        return _encoded(result["message"])
    envelope = result.get("error") or {"message": f"the row is {result['type']}"}
    error = envelope.get("error") or envelope
    return _failure(_STATUSES.get(error.get("type", ""), 500), error)


def _failure(status: int, error: object) -> Failure:
    return failures.from_status(status, json.dumps({"error": error}), {})


def _encoded(body: object) -> bytes:
    return json.dumps(body).encode()


def _lines(content: bytes) -> Iterator[Any]:
    return (json.loads(line, strict=False) for line in content.splitlines() if line.strip())


def batch_api(target: Target, adapter: Adapter) -> BatchApi:
    if not isinstance(adapter, SdkAdapter):
        raise RunStopped(failures.no_batch_api(target))
    return (AnthropicBatches if target.api == "messages" else OpenAIBatches)(adapter)
