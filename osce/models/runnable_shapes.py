"""What a user's runnable takes, and where the reply is in what it gives back."""

from collections.abc import Mapping
from typing import Any

from langchain_core.messages import AIMessage, BaseMessage, convert_to_messages
from langchain_core.prompts import BasePromptTemplate, MessagesPlaceholder
from langchain_core.runnables import Runnable

from osce.models.failures import Failure

_ANSWER_KEYS = ("output", "answer", "reply", "response", "text", "content")


def input_for(runnable: Runnable[Any, Any], messages: list[BaseMessage]) -> Any:
    """Messages, in the wrapping that the runnable's first step expects."""
    first: Any = runnable
    while (inner := getattr(first, "first", None) or getattr(first, "bound", None)) is not None:
        first = inner
    if hasattr(first, "channels"):
        return {"messages": messages}
    if not isinstance(first, BasePromptTemplate):
        return messages
    for part in getattr(first, "messages", ()):
        if isinstance(part, MessagesPlaceholder):
            return {part.variable_name: messages}
    text = "\n\n".join(message.text for message in messages)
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
