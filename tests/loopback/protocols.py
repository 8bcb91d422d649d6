"""Requests as the server sees them, and well-formed responses in each protocol."""

import re
from dataclasses import dataclass


@dataclass
class Received:
    protocol: str
    """"openai" or "anthropic"."""
    path: str
    body: dict
    headers: dict
    """With lower-case names."""
    time: float
    """time.monotonic() on arrival."""
    is_batched: bool = False

    @property
    def model(self):
        return self.body.get("model")

    @property
    def key(self):
        bearer = self.headers.get("authorization", "").removeprefix("Bearer ")
        return self.headers.get("x-api-key", bearer)

    @property
    def messages(self):
        """(role, text) pairs, the system text first."""
        system = [("system", self.body["system"])] if "system" in self.body else []
        listed = self.body.get("messages") or self.body.get("input") or []
        pairs = [*system, *((message["role"], message["content"]) for message in listed)]
        return [(role, _text(content)) for role, content in pairs]

    @property
    def text(self):
        return "\n\n".join(text for _, text in self.messages)


@dataclass(frozen=True)
class Answer:
    """A reply with more to it than its text."""

    text: str
    ending: str = "complete"
    """Or "cut", or "refused". Any other is sent as the provider's own reason for stopping."""
    reasoning: str = ""
    cached_tokens: int = 0
    written_tokens: int = 0
    """To the cache."""
    category: str | None = None
    """Of a refusal. Only Anthropic names one in a 200."""
    usage: dict | None = None
    """Sent in place of the true counts."""


def _text(content):
    if isinstance(content, str):
        return content
    return "\n\n".join(block["text"] for block in content)


def tokens(text):
    return len(text) // 4 + 1


def success(request, answer):
    shapes = {"completions": _chat, "responses": _response, "messages": _message}
    shape = shapes[request.path.rpartition("/")[2]]
    body = shape(answer, tokens(request.text), tokens(answer.text))
    if answer.usage is not None:
        body["usage"] = answer.usage
    return {"id": "loopback", "model": request.model, **body}


def _details(answer):
    return {"cached_tokens": answer.cached_tokens, "cache_write_tokens": answer.written_tokens}


def _chat(answer, read, written):
    message = {"role": "assistant", "content": answer.text}
    if answer.ending == "refused":
        message |= {"content": None, "refusal": answer.text or None}
    if answer.reasoning:
        message["reasoning_content"] = answer.reasoning
    finish = {"complete": "stop", "cut": "length", "refused": "content_filter"}
    finish = finish.get(answer.ending, answer.ending)
    return {
        "object": "chat.completion",
        "created": 0,
        "choices": [{"index": 0, "message": message, "finish_reason": finish}],
        "usage": {
            "prompt_tokens": read,
            "completion_tokens": written,
            "total_tokens": read + written,
            "prompt_tokens_details": _details(answer),
        },
    }


def _response(answer, read, written):
    part = {"type": "output_text", "text": answer.text}
    if answer.ending == "refused":
        part = {"type": "refusal", "refusal": answer.text}
    summary = [{"type": "summary_text", "text": answer.reasoning}]
    reason = {"complete": None, "cut": "max_output_tokens", "refused": "content_filter"}
    reason = reason.get(answer.ending, answer.ending)
    return {
        "status": "incomplete" if reason else "completed",
        "error": None,
        "incomplete_details": reason and {"reason": reason},
        "output": [
            {"type": "reasoning", "summary": summary},
            {"type": "message", "role": "assistant", "content": [part]},
        ],
        "usage": {
            "input_tokens": read,
            "output_tokens": written,
            "input_tokens_details": _details(answer),
        },
    }


def _message(answer, read, written):
    blocks = [{"type": "thinking", "thinking": answer.reasoning}] if answer.reasoning else []
    blocks += [{"type": "text", "text": answer.text}] if answer.text else []
    stop = {"complete": "end_turn", "cut": "max_tokens", "refused": "refusal"}
    return {
        "type": "message",
        "role": "assistant",
        "content": blocks,
        "stop_reason": stop.get(answer.ending, answer.ending),
        "stop_details": answer.category and {"type": "refusal", "category": answer.category},
        "usage": {
            "input_tokens": read - answer.cached_tokens - answer.written_tokens,
            "output_tokens": written,
            "cache_read_input_tokens": answer.cached_tokens,
            "cache_creation_input_tokens": answer.written_tokens,
        },
    }


def objection(request):
    """Why a real provider would answer 400 to this request, if it would."""
    if request.body.get("stream"):
        return "this server does not stream"
    if not all(text.strip() for _, text in request.messages):
        return "text content blocks must be non-empty"
    if request.protocol == "openai":
        return None
    roles = [message["role"] for message in request.body["messages"]]
    if "max_tokens" not in request.body:
        return "max_tokens: Field required"
    if request.model.startswith("claude-3-opus") and request.body["max_tokens"] > 4096:
        return "max_tokens: more than 4096, which is the most for this model"
    for name in sorted({"temperature", "top_p", "top_k"} & request.body.keys()):
        if request.headers["anthropic-version"] != "2023-06-01":
            return f"{name}: Extra inputs are not permitted"
        if re.match(r"claude-[a-z]+-(5|4-[78])", request.model):
            return f"`{name}` is deprecated for this model."
    if roles[:1] != ["user"] or "system" in roles:
        return "messages: must start with a user turn and hold no system turn"
    return None
