"""A LangChain runnable or a compiled LangGraph graph in the student's place."""

import inspect
from collections.abc import Callable
from typing import Any

from langchain_core.callbacks import BaseCallbackHandler
from langchain_core.messages import BaseMessage
from langchain_core.runnables import Runnable, RunnableLambda

from osce.core.errors import InputError
from osce.core.views import StudentView
from osce.models.failures import Failure
from osce.models.names import run_name
from osce.models.runnable_shapes import (
    answer_in,
    first_step,
    input_for,
    invoke_afresh,
    text_only,
    to_langchain,
)

AnyRunnable = Runnable[Any, Any]
Shape = Callable[[list[BaseMessage]], Any]

_TEXT_NAMES = ("prompt", "text", "input", "question", "query", "transcript")
_STATE_NAMES = ("state", "inputs")


def as_model(runnable: AnyRunnable) -> AnyRunnable:
    """The runnable as one that takes messages. Each invocation is then one journalled call."""
    shape = _own_shape(runnable)
    if shape is None:
        return runnable
    chain = RunnableLambda(shape) | runnable
    chain.name = runnable.get_name()
    return chain.with_config(run_name=name) if (name := run_name(runnable)) else chain


def as_strategy(runnable: AnyRunnable) -> Callable[[StudentView], Any]:
    """The runnable as code, whose calls through `osce.ChatModel` are journalled one by one."""

    async def strategy(view: StudentView) -> str:
        output = await invoke_afresh(runnable, _input(runnable, view), _OnlyJournalled())
        try:
            return str(answer_in(output).text)
        except Failure:
            raise TypeError(
                "The runnable gave no reply. Return a text, or add an AI message to 'messages'."
            ) from None

    return strategy


def takes_view(runnable: AnyRunnable) -> bool:
    name, annotation = _parameter(first_step(runnable))
    return name == "view" or "StudentView" in annotation


class _OnlyJournalled(BaseCallbackHandler):
    """The run names the student's model, so it must not quietly be another that answers."""

    raise_error = run_inline = True

    def on_chat_model_start(self, serialized: Any, messages: Any, **details: Any) -> None:
        if details.get("invocation_params", {}).get("_type") != "osce":
            raise InputError(
                "The runnable calls a model of its own, which would not be recorded. Use "
                "osce.ChatModel() in its place, or pass the runnable as the student."
            )


def _input(runnable: AnyRunnable, view: StudentView) -> Any:
    if takes_view(runnable):
        return view
    messages = to_langchain(view.messages)
    shape = _own_shape(runnable)
    return shape(messages) if shape else input_for(runnable, messages)


def _own_shape(runnable: AnyRunnable) -> Shape | None:
    """For a function or a graph that shows that it wants something other than messages."""
    first = first_step(runnable)
    if hasattr(first, "channels"):
        key = next((name for name in _TEXT_NAMES if name in first.channels), None)
        if key is None or "messages" in first.channels:
            return None
        return lambda messages: {key: _as_text(messages)}
    name, annotation = _parameter(first)
    if annotation == "str" or (not annotation and name in _TEXT_NAMES):
        return _as_text
    if annotation.lower().startswith("dict") or name in _STATE_NAMES:
        return lambda messages: {"messages": messages, "input": _as_text(messages)}
    return None


def _parameter(step: Any) -> tuple[str, str]:
    """The name and the annotation of a function's input. Both are empty for any other step."""
    if not isinstance(step, RunnableLambda):
        return "", ""
    try:
        first, *_ = inspect.signature(getattr(step, "func", None) or step.afunc).parameters.values()
    except ValueError:
        return "", ""
    hint = "" if first.annotation is first.empty else first.annotation
    return first.name, str(getattr(hint, "__name__", hint))


def _as_text(messages: list[BaseMessage]) -> str:
    return "\n\n".join("You said: " * (each.type == "ai") + text_only(each) for each in messages)
