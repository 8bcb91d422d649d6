"""Requests as the server sees them, and well-formed responses in each protocol."""

import base64
import json
import re
from dataclasses import dataclass
from itertools import chain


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
    def listed(self):
        return self.body.get("messages") or self.body.get("input") or []

    @property
    def blocks(self):
        """Each message or item, followed by the parts of its content."""
        return [each for item in self.listed for each in (item, *_blocks(item.get("content")))]

    @property
    def tools(self):
        """The names of those that are declared."""
        return [tool.get("function", tool)["name"] for tool in self.body.get("tools", ())]

    @property
    def results(self):
        """The text of each tool's result."""
        found = (block for block in self.blocks if _answered(block))
        return [block.get("content", block.get("output")) for block in found]

    @property
    def images(self):
        """The bytes of each."""
        found = []
        for block in self.blocks:
            if block.get("type") == "image":
                found.append(block["source"]["data"])
            elif url := block.get("image_url"):
                found.append((url if block["type"] == "input_image" else url["url"]).split(",")[1])
        return list(map(base64.b64decode, found))

    @property
    def messages(self):
        """(role, text) pairs, the system text first."""
        system = [("system", self.body["system"])] if "system" in self.body else []
        spoken = (each for each in self.listed if each.get("role", "tool") != "tool")
        pairs = [*system, *((message["role"], message["content"]) for message in spoken)]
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
    calls: tuple = ()
    """(name, arguments) for each tool that it calls."""


def _text(content):
    if isinstance(content, str):
        return content
    return "\n\n".join(block["text"] for block in content or () if "text" in block)


def _blocks(content):
    return content if isinstance(content, list) else []


def _answered(block):
    """The id of the call, if the block is a tool's result."""
    is_output = block.get("type") == "function_call_output"
    return block.get("tool_call_id") or block.get("tool_use_id") or (is_output and block["call_id"])


def _calls(answer, read):
    """Ids follow from the prompt's length, so that they differ within a dialogue."""
    return [(f"call_{read}_{n}", *call) for n, call in enumerate(answer.calls)]


def _signature(thinking):
    return f"signed:{thinking}"


def tokens(text):
    return len(text) // 4 + 1


def success(request, answer):
    shapes = {"completions": _chat, "responses": _response, "messages": _message}
    shape = shapes[request.path.rpartition("/")[2]]
    body = shape(answer, tokens(request.text) + len(request.results), tokens(answer.text))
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
    if answer.calls:
        message["content"] = answer.text or None
        message["tool_calls"] = [
            {"id": id_, "type": "function", "function": {"name": name, "arguments": json.dumps(it)}}
            for id_, name, it in _calls(answer, read)
        ]
    finish = {
        "complete": "tool_calls" if answer.calls else "stop",
        "cut": "length",
        "refused": "content_filter",
    }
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
    calls = [
        {
            "type": "function_call",
            "id": f"fc_{id_}",
            "call_id": id_,
            "name": name,
            "arguments": json.dumps(it),
        }
        for id_, name, it in _calls(answer, read)
    ]
    said = {"type": "message", "role": "assistant", "content": [part]}
    return {
        "status": "incomplete" if reason else "completed",
        "error": None,
        "incomplete_details": reason and {"reason": reason},
        "output": [
            {
                "type": "reasoning",
                "summary": summary,
                "encrypted_content": _signature(answer.reasoning),
            },
            *([said] if answer.text or not calls else []),
            *calls,
        ],
        "usage": {
            "input_tokens": read,
            "output_tokens": written,
            "input_tokens_details": _details(answer),
        },
    }


def _message(answer, read, written):
    thought = {"thinking": answer.reasoning, "signature": _signature(answer.reasoning)}
    blocks = [{"type": "thinking", **thought}] if answer.reasoning else []
    blocks += [{"type": "text", "text": answer.text}] if answer.text else []
    blocks += [
        {"type": "tool_use", "id": id_, "name": name, "input": arguments}
        for id_, name, arguments in _calls(answer, read)
    ]
    stop = {
        "complete": "tool_use" if answer.calls else "end_turn",
        "cut": "max_tokens",
        "refused": "refusal",
    }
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
    texts = [
        block.get("text", block.get("content")) for block in request.blocks if not _answered(block)
    ]
    texts += [text for role, text in request.messages if role == "system"]
    if any(text == [] or (isinstance(text, str) and not text.strip()) for text in texts):
        return "text content blocks must be non-empty"
    rules = {"completions": _chat_rules, "responses": _responses_rules, "messages": _messages_rules}
    own = rules[request.path.rpartition("/")[2]]
    return next(chain(_shared_rules(request), own(request)), None)


def _shared_rules(request):
    if request.images and re.match(r"gpt-4$|gpt-3", request.model):
        yield "Invalid content type. image_url is only supported by certain models."
    if "tool_choice" in request.body and not request.tools:
        yield "tool_choice is only allowed when tools are specified"
    if not all(re.fullmatch(r"[A-Za-z0-9_-]{1,64}", name) for name in request.tools):
        yield "tools: a name does not match the pattern"


def _chat_rules(request):
    if not all("function" in tool for tool in request.body.get("tools", ())):
        yield "Missing required parameter: 'tools[0].function'."
    if request.tools and request.model.startswith("gpt-5.6"):
        yield "Function tools with reasoning_effort are not supported. Use /v1/responses instead."
    waiting = set()
    for message in [*request.listed, {"role": "user"}]:
        if "role" not in message or (message["role"] == "tool") != bool(waiting):
            yield "each of 'tool_calls' must be followed by one message with the role 'tool'"
        waiting -= {_answered(message)}
        waiting |= {call["id"] for call in message.get("tool_calls", ())}


def _responses_rules(request):
    for name in sorted({"response_format", "reasoning_effort"} & request.body.keys()):
        yield f"Unsupported parameter: '{name}'."
    if any("function" in tool for tool in request.body.get("tools", ())):
        yield "Missing required parameter: 'tools[0].name'."
    if any("tool_calls" in item or item.get("role") == "tool" for item in request.listed):
        yield "Unknown parameter: 'input[0].tool_calls'."
    calls = [item for item in request.listed if item.get("type") == "function_call"]
    if {call["call_id"] for call in calls} != set(filter(None, map(_answered, request.listed))):
        yield "No tool output found for function call."
    thoughts = [item for item in request.listed if item.get("encrypted_content")]
    if any("id" in call for call in calls) and not thoughts:
        yield "A 'function_call' was provided without its required 'reasoning' item."


def _messages_rules(request):
    yield from _tool_use_rules(request)
    roles = [message["role"] for message in request.body["messages"]]
    if "max_tokens" not in request.body:
        yield "max_tokens: Field required"
    if request.model.startswith("claude-3-opus") and request.body["max_tokens"] > 4096:
        yield "max_tokens: more than 4096, which is the most for this model"
    for name in sorted({"temperature", "top_p", "top_k"} & request.body.keys()):
        if request.headers["anthropic-version"] != "2023-06-01":
            yield f"{name}: Extra inputs are not permitted"
        if re.match(r"claude-[a-z]+-(5|4-[78])", request.model):
            yield f"`{name}` is deprecated for this model."
    if roles[:1] != ["user"] or "system" in roles:
        yield "messages: must start with a user turn and hold no system turn"


def _tool_use_rules(request):
    body, choice = request.body, request.body.get("tool_choice", {"type": "auto"})
    if "response_format" in body or not all("input_schema" in t for t in body.get("tools", ())):
        yield "response_format, tools.0.function: Extra inputs are not permitted"
    if choice["type"] in ("any", "tool") and re.match(r"claude-[a-z]+-5-5", request.model):
        yield 'tool_choice: type "tool" and "any" are not supported for this model.'
    waiting = []
    for message in [*request.listed, {"content": ""}]:
        blocks = _blocks(message["content"])
        if [_answered(block) for block in blocks[: len(waiting)]] != waiting:
            yield "`tool_use` ids were found without `tool_result` blocks immediately after"
        waiting = [block["id"] for block in blocks if block["type"] == "tool_use"]
        thoughts = [block for block in blocks if block["type"] == "thinking"]
        if waiting and not thoughts and re.match(r"claude-[a-z]+-5", request.model):
            yield "Expected `thinking` or `redacted_thinking`, but found `tool_use`."
        for block in thoughts:
            if block.get("signature") != _signature(block["thinking"]) or "cache_control" in block:
                yield "`thinking` blocks cannot be modified."
