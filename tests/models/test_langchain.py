import os
from pathlib import Path

import pytest
from langchain_core import exceptions
from langchain_core.messages import AIMessage
from langchain_core.output_parsers import StrOutputParser
from langchain_core.prompts import ChatPromptTemplate, MessagesPlaceholder
from langchain_core.runnables import RunnableLambda
from langchain_openai import ChatOpenAI
from langgraph.checkpoint.memory import InMemorySaver
from langgraph.graph import START, MessagesState, StateGraph

from osce.core.errors import CallFailed, InputError, RunStopped
from osce.core.messages import Message
from osce.models.names import resolve
from osce.models.spend import Spend
from osce.models.types import InnerCalls
from tests.loopback import faults


@pytest.fixture
def chat(server):
    # Not LangChain's shared client, whose connections belong to an earlier test's event loop.
    from openai import DefaultAsyncHttpxClient

    return ChatOpenAI(
        model="gpt-4",
        api_key="own-key-0123456789",
        max_retries=0,
        default_headers={"Connection": "close"},
        http_async_client=DefaultAsyncHttpxClient(),
    )


def graph_of(node, **options):
    return StateGraph(MessagesState).add_node("a", node).add_edge(START, "a").compile(**options)


def test_a_chat_model_keeps_its_own_settings(server, call, chat):
    target = resolve(chat)
    assert (target.spec.provider, target.spec.id, target.priced) == ("object", "gpt-4", True)
    reply = call(chat, defaults={"temperature": 0}, params={"seed": 3})
    assert (reply.text, reply.served_by, reply.sent) == ("OK", "gpt-4", {"seed": 3})
    assert reply.cost_usd == pytest.approx(120 / 1e6)
    assert server.requests[0].body["seed"] == 3 and "temperature" not in server.requests[0].body


def test_a_chat_model_is_retried_and_its_key_hidden(server, call, chat):
    unreadable = faults.HTML, faults.CUT_JSON, faults.ERROR_IN_200, faults.NO_CHOICES
    server.script(faults.OVERLOADED, faults.RESET, *unreadable, "Fine", faults.BAD_KEY)
    assert call(chat).text == "Fine"
    with pytest.raises(RunStopped, match=r"provided: \[redacted\]"):
        call(chat)


@pytest.mark.parametrize(
    ("template", "sent"),
    [
        ([("system", "Be brief"), MessagesPlaceholder("history")], "Be brief\n\nHello"),
        ([("user", "Answer: {question}")], "Answer: Hello"),
    ],
)
def test_a_chain_gets_what_its_template_expects(server, call, chat, template, sent):
    server.script(faults.cut("Half"))
    reply = call(ChatPromptTemplate(template) | chat | StrOutputParser())
    assert (server.requests[0].text, reply.text, reply.ending) == (sent, "Half", "cut")


def test_a_graph_is_charged_for_every_inner_call(server, call, chat):
    async def think_twice(state):
        await chat.ainvoke("Think")
        return {"messages": [await chat.ainvoke(state["messages"])]}

    earlier = []
    inner = InnerCalls(lambda running: None, earlier.append)
    reply = call(graph_of(think_twice, checkpointer=InMemorySaver()), inner=inner)
    spend = Spend.total(map(Spend.of, [*earlier, reply]))
    assert (reply.text, spend.calls, spend.input_tokens, spend.output_tokens) == ("OK", 2, 4, 2)
    assert spend.cost_usd == pytest.approx(240 / 1e6)


def test_a_graph_with_memory_sees_each_message_once(call):
    def count(state):
        return {"messages": [("ai", str(len(state["messages"])))]}

    graph = graph_of(count, checkpointer=InMemorySaver())
    prompt = Message("system", "Rules"), Message("user", "Hello")
    assert [call(graph, *prompt).text for _ in range(2)] == ["2", "2"]


@pytest.mark.parametrize(
    "output",
    [
        "Hi",
        AIMessage("Hi"),
        AIMessage([{"type": "reasoning", "reasoning": "hm"}, {"type": "text", "text": "Hi"}]),
        [AIMessage("No"), AIMessage("Hi")],
        {"messages": [("assistant", "Hi")]},
        {"messages": [{"role": "assistant", "content": "Hi"}]},
        {"output": "Hi"},
    ],
    ids=range(7),
)
def test_outputs(call, output):
    reply = call(RunnableLambda(lambda _: output))
    assert (reply.text, reply.cost_usd) == ("Hi", None)


@pytest.mark.parametrize(
    "runnable",
    [
        RunnableLambda(lambda _: None),
        RunnableLambda(lambda _: {"messages": [{"role": "user", "content": "Hello"}]}),
        graph_of(lambda state: {}),
    ],
)
def test_the_prompt_is_never_taken_for_the_reply(call, runnable):
    with pytest.raises(CallFailed, match="returned no reply"):
        call(runnable)


def test_an_error_in_a_runnable_keeps_its_cause_and_is_not_retried(call):
    tries = []
    with pytest.raises(CallFailed, match="ZeroDivisionError") as caught:
        call(RunnableLambda(lambda _: 1 / 0), gate=lambda: tries.append(1))
    assert isinstance(caught.value.__cause__, ZeroDivisionError) and len(tries) == 1


def test_a_parameter_that_a_graph_cannot_take_is_not_ignored(call):
    with pytest.raises(RunStopped, match="'temperature'"):
        call(RunnableLambda(lambda _: "Hi"), params={"temperature": 1})


def test_another_provider(server, call):
    keys = f'model = "azure_openai:gpt-4"\nbase_url = "{server.url}"\napi_key_env = "MY_KEY"'
    Path("osce.toml").write_text(f"[models.azure]\n{keys}")
    os.environ["MY_KEY"] = "azure-key-123"
    del os.environ["OPENAI_BASE_URL"]
    with pytest.raises(InputError, match="LangChain cannot set up azure"):
        call("azure")
    os.environ["OPENAI_API_VERSION"] = "2026-01-01"
    server.script(faults.rejects("temperature"), faults.SERVER_ERROR, "Fine")
    reply = call("azure", defaults={"temperature": 0})
    assert (reply.text, reply.dropped, reply.tries) == ("Fine", ("temperature",), 3)
    assert server.requests[-1].headers["api-key"] == "azure-key-123"


def raised(message, cause=None, **fields):
    error = Exception(message)
    error.__dict__.update(fields)
    error.__cause__ = cause
    return error


def from_bedrock(status, message):
    return raised(message, response={"ResponseMetadata": {"HTTPStatusCode": status}})


def failing_once(error):
    errors = [error]

    def reply(_):
        if errors:
            raise errors.pop()
        return "Fine"

    return RunnableLambda(reply)


@pytest.mark.parametrize(
    "error",
    [
        from_bedrock(429, "ThrottlingException: Too many tokens, please wait"),
        from_bedrock(503, "ServiceUnavailableException"),
        raised("Error calling model", raised("RESOURCE_EXHAUSTED", code=429)),
        raised("UNAVAILABLE", code=503),
        exceptions.ModelRateLimitError("Slow down"),
        exceptions.ModelAPIError("Overloaded"),
    ],
    ids=str,
)
def test_other_clients_passing_errors_are_retried(call, error):
    assert call(failing_once(error)).tries == 2


@pytest.mark.parametrize(
    "error",
    [
        from_bedrock(403, "UnrecognizedClientException"),
        raised("Error calling model", raised("API key not valid", code=400)),
        exceptions.ModelAuthenticationError("Who are you?"),
    ],
    ids=str,
)
def test_other_clients_bad_keys_stop_the_run(call, error):
    with pytest.raises(RunStopped, match="The key for"):
        call(failing_once(error))


@pytest.mark.parametrize(
    ("facts", "category"),
    [
        ({"prompt_feedback": {"block_reason": "PROHIBITED_CONTENT"}}, "prohibited_content"),
        ({"finish_reason": "SAFETY"}, "safety"),
        ({"stopReason": "guardrail_intervened"}, "guardrail_intervened"),
        ({"finish_reason": "STOP", "prompt_feedback": {"block_reason": 0}}, ""),
    ],
)
def test_other_providers_blocks_are_refusals(call, facts, category):
    reply = call(RunnableLambda(lambda _: AIMessage("", response_metadata=facts)))
    assert (reply.ending == "refused", reply.blocked) == (bool(category), category)
