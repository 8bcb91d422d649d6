"""The seam between osce and any provider. Importing it loads no SDK."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, Literal

from pydantic import JsonValue

from osce.core.messages import Message, ToolCall, ToolResult
from osce.core.transcript import Record

Params = dict[str, JsonValue]
ReplyEnding = Literal["complete", "cut", "refused"]


class ModelSpec(Record):
    """A model as a run records it. It holds no secret."""

    name: str
    """As the user gave it."""
    provider: str
    id: str
    """What is sent to the provider."""
    params: Params = {}
    """Set by the model's alias."""


@dataclass(frozen=True)
class InnerCalls:
    """Hears of the calls that an agent makes to its own models, within one request."""

    admit: Callable[[int], None]
    """Runs before each, with the number still under way. It raises to stop the agent."""
    record: Callable[["Reply"], None]
    """Told of each but the last, which the reply to the request accounts for."""


@dataclass(frozen=True)
class Request:
    messages: tuple[Message, ...]
    params: Mapping[str, JsonValue] = field(default_factory=dict)
    """What the user asked for. If the provider rejects one, the run stops.

    `tools`, `tool_choice` and `response_format` are in the form of OpenAI's chat API, and each
    adapter translates them.
    """
    defaults: Mapping[str, JsonValue] = field(default_factory=dict)
    """What osce would like. If the provider rejects one, it is dropped."""
    cache: bool = False
    """Whether a later request will start with these messages."""
    urgent: bool = True
    """Whether somebody is waiting for the reply. Background calls queue behind these."""
    key: tuple[str, int] = field(default=("", 0), compare=False)
    """Its hash, and how many equal requests came before it in the turn."""
    on_loss: Callable[[float], None] | None = field(default=None, compare=False)
    """Told the estimated dollars of each try that gave no reply, yet may be billed."""
    inner: InnerCalls | None = field(default=None, compare=False)


class Usage(Record):
    input_tokens: int = 0
    """Cached tokens included."""
    output_tokens: int = 0
    cache_read_tokens: int = 0
    cache_write_tokens: int = 0


class Reply(Record):
    text: str
    reasoning: str = ""
    """The model's thinking, whether it came in a field of its own or within the text."""
    tool_calls: tuple[ToolCall, ...] = ()
    tool_results: tuple[ToolResult, ...] = ()
    """Those that the model had just been given. A journal keeps no request to show them from."""
    verbatim: tuple[dict[str, Any], ...] = ()
    """With tool calls, the provider's own blocks, which must go back unchanged."""
    ending: ReplyEnding = "complete"
    blocked: str = ""
    """The provider's category, if its safety classifier is what refused."""
    usage: Usage = Usage()
    cost_usd: float | None = None
    """None when the price is unknown."""
    served_by: str = ""
    """The model id in the provider's response."""
    sent: Params = {}
    """The parameters that were really sent."""
    dropped: tuple[str, ...] = ()
    """Defaults that the provider rejected."""
    tries: int = 1
