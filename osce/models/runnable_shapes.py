"""LangChain's messages, what a user's runnable takes, and where its reply is."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any
from uuid import uuid4

from langchain_core.callbacks import BaseCallbackHandler
from langchain_core.messages import AIMessage, BaseMessage, ToolMessage, convert_to_messages
from langchain_core.messages.tool import invalid_tool_call
from langchain_core.prompts import BasePromptTemplate, MessagesPlaceholder
from langchain_core.runnables import Runnable

from osce.core.errors import InputError, RunStopped
from osce.core.hashing import digest
from osce.core.images import Image
from osce.core.messages import Message, Part, Speaker, ToolCall, ToolResult, Verbatim, only
from osce.models.adapter import Json, MessageGroup, tool_call, turns
from osce.models.failures import Failure

VERBATIM = "osce_verbatim"
"""Where, in `additional_kwargs`, a message from `osce.ChatModel` keeps its `Verbatim`."""

_ANSWER_KEYS = ("output", "answer", "reply", "response", "text", "content")
_SPEAKERS: dict[str, Speaker] = {"system": "system", "human": "user", "ai": "assistant"}
_UNSENDABLE = ("audio", "video", "file", "text-plain")


def to_langchain(messages: Iterable[Message]) -> list[BaseMessage]:
    return [message for turn in turns(messages) for message in _messages_of(turn)]


def _messages_of(turn: MessageGroup) -> Iterator[BaseMessage]:
    for result in only(ToolResult, turn.parts):
        status = "error" if result.is_error else "success"
        yield ToolMessage(result.text, tool_call_id=result.call_id, status=status)
    if calls := only(ToolCall, turn.parts):
        yield ai_message(calls, **(turn.verbatim or [{"content": turn.text}])[0])
    elif only(Image, turn.parts):
        blocks = [
            {"type": "image", "base64": part.base64, "mime_type": part.media_type}
            if isinstance(part, Image)
            else {"type": "text", "text": part}
            for part in turn.parts
            if isinstance(part, str | Image)
        ]
        yield from convert_to_messages([{"role": turn.role, "content": blocks}])
    elif turn.text:
        yield from convert_to_messages([(turn.role, turn.text)])


def ai_message(calls: Iterable[ToolCall], **fields: Any) -> AIMessage:
    valid, invalid = [], []
    for call in calls:
        if (arguments := call.parsed) is not None:
            valid.append({"id": call.id, "name": call.name, "args": arguments})
        else:
            invalid.append(invalid_tool_call(id=call.id, name=call.name, args=call.arguments))
    return AIMessage(tool_calls=valid, invalid_tool_calls=invalid, **fields)


def calls_in(message: BaseMessage) -> list[ToolCall]:
    if not isinstance(message, AIMessage):
        return []
    made: list[Any] = [*message.tool_calls, *message.invalid_tool_calls]
    return [tool_call(call["id"], call["name"] or "", call["args"]) for call in made]


def result_in(message: ToolMessage) -> ToolResult:
    return ToolResult(message.tool_call_id, str(message.text), message.status == "error")


def from_langchain(given: Any) -> Message:
    """From a LangChain message, or anything that LangChain reads as one."""
    message = convert_to_messages([given])[0]
    shown = [part for block in message.content_blocks for part in _parts_of(dict(block))]
    if isinstance(message, ToolMessage):
        return Message.of("user", result_in(message), *only(Image, shown))
    parts: list[Part] = [*shown] if only(Image, shown) else [str(message.text)]
    parts += calls_in(message)
    kept = message.additional_kwargs.get(VERBATIM)
    # Once code has edited a reply, the provider's blocks no longer say the same.
    if kept and kept["stands_for"] == fingerprint(message):
        parts.append(Verbatim(kept["source"], tuple(kept["blocks"])))
    return Message.of(_SPEAKERS[message.type.removesuffix("MessageChunk").lower()], *parts)


def fingerprint(message: BaseMessage) -> str:
    return digest([message.text, *map(vars, calls_in(message))])


def _parts_of(block: Json) -> Iterator[str | Image]:
    if block["type"] == "text":
        yield block["text"]
    elif block["type"] == "image" and (block.get("base64") or block.get("url")):
        yield Image.named(block.get("url") or f"data:;base64,{block['base64']}", None)
    elif block["type"] in ("image", *_UNSENDABLE):
        raise InputError(f"osce cannot send this {block['type']} block. Give text, or image data.")


def text_only(message: BaseMessage) -> str:
    if any(block["type"] == "image" for block in message.content_blocks):
        raise RunStopped(
            "The runnable takes one text, and the case has images. Have it take messages."
        )
    return str(message.text)


def first_step(runnable: Runnable[Any, Any]) -> Any:
    inner = getattr(runnable, "first", None) or getattr(runnable, "bound", None)
    return runnable if inner is None else first_step(inner)


async def invoke_afresh(
    runnable: Runnable[Any, Any], given: Any, callback: BaseCallbackHandler
) -> Any:
    """Each input holds the whole dialogue, so a graph with memory gets a new thread."""
    thread = {"thread_id": str(uuid4())}
    return await runnable.ainvoke(given, {"callbacks": [callback], "configurable": thread})


def input_for(runnable: Runnable[Any, Any], messages: list[BaseMessage]) -> Any:
    """Messages, in the wrapping that the runnable's first step expects."""
    first = first_step(runnable)
    if hasattr(first, "channels"):
        return {"messages": messages}
    if not isinstance(first, BasePromptTemplate):
        return messages
    for part in getattr(first, "messages", ()):
        if isinstance(part, MessagesPlaceholder):
            return {part.variable_name: messages}
    text = "\n\n".join(map(text_only, messages))
    return dict.fromkeys(first.input_variables[:1], text)


def answer_in(output: Any) -> BaseMessage:
    """The reply in a text, a message, a list of messages, or a graph's state."""
    if isinstance(output, str):
        return AIMessage(output)
    if isinstance(output, BaseMessage) and output.type not in ("human", "system"):
        return output
    if _is_spelled_out(output):
        return convert_to_messages([output])[0]
    if isinstance(output, list) and output:
        return answer_in(output[-1])
    state = output if isinstance(output, Mapping) else getattr(output, "__dict__", {})
    if not isinstance(output, BaseMessage) and "role" not in state:
        for key in (*_ANSWER_KEYS, "messages"):
            if state.get(key):
                return answer_in(state[key])
    raise Failure("error", "it returned no reply: return a text or add an AI message to 'messages'")


def _is_spelled_out(message: Any) -> bool:
    """Whether it is a message written as a pair or a dict, as a state without a reducer keeps."""
    match message:
        case ("assistant" | "ai", str()) | {"role": "assistant" | "ai", "content": _}:
            return True
    return False
