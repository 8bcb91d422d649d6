"""The journalled handle, as a LangChain chat model."""

import asyncio
from typing import Any

from langchain_core.language_models import BaseChatModel
from langchain_core.messages import AIMessage, BaseMessage
from langchain_core.outputs import ChatGeneration, ChatResult

from osce.agents.handle import Model, current_model
from osce.core.errors import InputError


class ChatModel(BaseChatModel):
    """The student's model, for use in a chain or a graph that is, or is run by, a strategy.

    It finds the turn that is being played, so one object can serve every attempt.
    """

    model: Any = None
    """Another model than the student's: a name, or a LangChain chat model."""

    @property
    def _llm_type(self) -> str:
        return "osce"

    def bind_tools(self, tools: Any, **options: Any) -> Any:
        raise InputError(
            "osce.ChatModel carries text, not tool calls. Build the agent on the provider's own "
            "chat model, and pass it as the student."
        )

    def _generate(
        self,
        messages: list[BaseMessage],
        stop: list[str] | None = None,
        run_manager: Any = None,
        **params: Any,
    ) -> ChatResult:
        reply: Any = self._handle().ask(messages, **params)
        if asyncio.iscoroutine(reply):
            reply.close()
            raise TypeError("In an `async def`, write `await chat.ainvoke(...)`.")
        return _result(reply, stop)

    async def _agenerate(
        self,
        messages: list[BaseMessage],
        stop: list[str] | None = None,
        run_manager: Any = None,
        **params: Any,
    ) -> ChatResult:
        return _result(await self._handle().ask(messages, **params), stop)

    def _handle(self) -> Model:
        handle = current_model.get()
        if handle is None:
            raise InputError(
                "osce.ChatModel works only within a strategy's turn. Pass the chain or graph as "
                "the strategy, and name a model as the student."
            )
        return handle if self.model is None else handle.using(self.model)


def _result(text: str, stop: list[str] | None) -> ChatResult:
    """The text is cut here, since providers name `stop` differently and some reject it."""
    for marker in filter(None, stop or ()):
        text = text.partition(marker)[0]
    return ChatResult(generations=[ChatGeneration(message=AIMessage(text))])
