"""The journalled handle, as a LangChain chat model."""

import asyncio
import json
from collections.abc import Sequence
from functools import partial
from typing import Any

from langchain_core.exceptions import OutputParserException
from langchain_core.language_models import BaseChatModel
from langchain_core.messages import AIMessage, BaseMessage
from langchain_core.outputs import ChatGeneration, ChatResult
from langchain_core.runnables import Runnable, RunnableLambda
from langchain_core.utils.function_calling import convert_to_openai_tool
from langchain_core.utils.json import parse_json_markdown
from pydantic import BaseModel

from osce.agents.model_handle import Model, ask_in_full, current_model
from osce.core.errors import InputError
from osce.core.messages import Message, Verbatim, only
from osce.models.runnable_shapes import VERBATIM, ai_message, fingerprint
from osce.models.types import Params, Reply


class ChatModel(BaseChatModel):
    """The student's model, for use in a chain or a graph that is, or is run by, a strategy.

    It finds the turn that is being played, so one object can serve every attempt.
    """

    model: Any = None
    """Another model than the student's: a name, or a LangChain chat model."""

    @property
    def _llm_type(self) -> str:
        return "osce"

    def bind_tools(
        self,
        tools: Sequence[Any],
        *,
        tool_choice: Any = None,
        strict: bool | None = None,
        **params: Any,
    ) -> Runnable[Any, AIMessage]:
        """`tool_choice` is `auto`, `none`, `any` or a tool's name."""
        if tools:
            params["tools"] = [convert_to_openai_tool(tool, strict=strict) for tool in tools]
        if tools and tool_choice:
            params["tool_choice"] = _choice(tool_choice)
        return self.bind(**params)

    def with_structured_output(
        self,
        schema: Any,
        *,
        include_raw: bool = False,
        method: str = "function_calling",
        strict: bool | None = None,
        **params: Any,
    ) -> Runnable[Any, Any]:
        """By a tool call, which most models can make, or with `method="json_schema"`."""
        tool = convert_to_openai_tool(schema, strict=strict)["function"]
        if method == "function_calling":
            model = self.bind_tools([schema], tool_choice=tool["name"], strict=strict, **params)
        elif method == "json_schema":
            shape = {"name": tool["name"], "schema": tool["parameters"], "strict": bool(strict)}
            asked = {"type": "json_schema", "json_schema": shape}
            model = self.bind(response_format=asked, **params)
        else:
            raise InputError(f"There is no method '{method}'. Use function_calling or json_schema.")
        return model | RunnableLambda(partial(_with_raw if include_raw else _parsed, schema))

    def _generate(
        self,
        messages: list[BaseMessage],
        stop: list[str] | None = None,
        run_manager: Any = None,
        **params: Any,
    ) -> ChatResult:
        answer = self._ask(messages, params)
        if asyncio.iscoroutine(answer):
            answer.close()
            raise TypeError("In an `async def`, write `await chat.ainvoke(...)`.")
        reply, message = answer
        return _result(reply, message, stop)

    async def _agenerate(
        self,
        messages: list[BaseMessage],
        stop: list[str] | None = None,
        run_manager: Any = None,
        **params: Any,
    ) -> ChatResult:
        reply, message = await self._ask(messages, params)
        return _result(reply, message, stop)

    def _ask(self, messages: list[BaseMessage], params: Params) -> Any:
        handle = self._handle()
        # Some models refuse to be made to call a tool, and are then left to choose.
        if params.get("tool_choice", "auto") not in ("auto", "none"):
            handle = handle.preferring(tool_choice=params.pop("tool_choice"))
        return ask_in_full(handle, messages, params)

    def _handle(self) -> Model:
        handle = current_model.get()
        if handle is None:
            raise InputError(
                "osce.ChatModel works only within a strategy's turn. Pass the chain or graph as "
                "the strategy, and name a model as the student."
            )
        return handle if self.model is None else handle.using(self.model)


def _choice(given: Any) -> Any:
    if given in (True, "any"):
        return "required"
    if isinstance(given, str) and given not in ("auto", "none", "required"):
        return {"type": "function", "function": {"name": given}}
    return given


def _result(reply: Reply, whole: Message, stop: list[str] | None) -> ChatResult:
    """The text is cut here, since providers name `stop` differently and some reject it."""
    text, usage = reply.text, reply.usage
    for marker in filter(None, stop or ()):
        text = text.partition(marker)[0]
    tokens = {"input_tokens": usage.input_tokens, "output_tokens": usage.output_tokens}
    message = ai_message(
        reply.tool_calls,
        content=text,
        usage_metadata={**tokens, "total_tokens": sum(tokens.values())},
    )
    for verbatim in only(Verbatim, whole.parts):
        message.additional_kwargs[VERBATIM] = {**vars(verbatim), "stands_for": fingerprint(message)}
    return ChatResult(generations=[ChatGeneration(message=message)])


def _parsed(schema: Any, message: AIMessage) -> Any:
    """From the tool call or, where the model made none, from JSON in its text."""
    try:
        found = (
            message.tool_calls[0]["args"]
            if message.tool_calls
            else parse_json_markdown(message.text, parser=json.loads)
        )
        is_model = isinstance(schema, type) and issubclass(schema, BaseModel)
        return schema.model_validate(found) if is_model else found
    except ValueError as error:
        raise OutputParserException(f"The reply does not fit the schema: {error}") from error


def _with_raw(schema: Any, message: AIMessage) -> dict[str, Any]:
    try:
        return {"raw": message, "parsed": _parsed(schema, message), "parsing_error": None}
    except OutputParserException as error:
        return {"raw": message, "parsed": None, "parsing_error": error}
