"""What a reply's words, ending and cost are taken to be."""

import json
from pathlib import Path

import pytest

from osce.core.errors import CallFailed
from osce.core.messages import Message
from tests.loopback import Answer, faults


def test_thinking_and_what_follows_the_turn_leave_the_text(server, call, any_api):
    server.script(Answer("<unused94>Hm.<unused95>Yes.<end_of_turn>\nAnd th", "cut", "Because"))
    reply = call(any_api)
    assert (reply.text, reply.reasoning, reply.ending) == ("Yes.", "Because\nHm.", "complete")


def test_tags_that_the_prompt_asks_for_stay(server, call):
    server.script("<scratchpad>a</scratchpad>b")
    assert call("gpt-4", Message("user", "Use a <scratchpad>.")).text.startswith("<scratchpad>a")
    assert call("gpt-4").text == "b"


@pytest.mark.parametrize(
    ("text", "is_thinking"),
    [
        ("Okay, let me think. The rash could", True),
        ("We need to ask about travel, since", True),
        ("The user wants a question. Perhaps", True),
        ("Okay, so the patient has a rash. I should", True),
        ("Okay, and when did the rash", False),
        ("I need to ask you about your", False),
    ],
)
def test_untagged_thinking_that_is_cut_off_is_no_speech(server, call, text, is_thinking):
    server.script(faults.cut(text))
    reply = call("gpt-4")
    assert (reply.text, reply.reasoning) == (("", text) if is_thinking else (text, ""))
    assert any("max_tokens" in notice for notice in call.notices) == is_thinking


@pytest.mark.parametrize("reason", [None, "", "eos", "eos_token", "STOP", "end_turn", "COMPLETE"])
def test_the_usual_spellings_of_a_normal_stop(server, call, reason):
    server.script(Answer("Yes", reason))
    assert call("gpt-4").ending == "complete"


@pytest.mark.parametrize("reason", ["abort", "insufficient_system_resource", "error", "novel"])
def test_any_other_ending_is_a_failure_that_may_be_billed(server, call, any_api, reason):
    server.script(Answer("Yes", reason))
    losses = []
    with pytest.raises(CallFailed, match=reason):
        call(any_api, pool={"retries": 1}, on_loss=losses.append)
    assert len(losses) == 2


def test_a_block_is_a_refusal_with_its_category(server, call, any_api):
    server.script(faults.BLOCKED)
    reply = call(any_api)
    assert (reply.ending, reply.blocked[:3], reply.tries) == ("refused", "bio", 1)
    assert "safety classifier" in call.notices[0]


def test_a_message_that_could_not_be_finished_is_cut(server, call):
    server.script(faults.COULD_NOT_FINISH)
    reply = call("gpt-5.5", params={"max_tokens": 5})
    assert (reply.text, reply.ending, reply.tries) == ("", "cut", 1)


def test_reasoning_without_an_answer_draws_a_hint(server, call, model):
    server.script(Answer("", reasoning="It is B."))
    assert call(model).text == ""
    assert "reasoning and no answer" in call.notices[0]


def test_commentary_is_not_the_answer(server, call):
    def message(phase, text):
        content = [{"type": "output_text", "text": text}]
        return {"type": "message", "phase": phase, "content": content}

    output = [message("commentary", "Checking A."), message("final_answer", "B")]
    server.script(faults.raw(json.dumps({"status": "completed", "output": output})))
    Path("osce.toml").write_text('[models.m]\nmodel = "gpt-5.5"\napi = "responses"')
    reply = call("m")
    assert (reply.text, reply.reasoning) == ("B", "Checking A.")


@pytest.mark.parametrize("held", ["Hm.", [{"type": "text", "text": "Hm."}]])
def test_a_thinking_part_is_reasoning(server, call, held):
    content = [{"type": "thinking", "thinking": held}, {"type": "text", "text": "B"}]
    server.script(faults.raw(json.dumps({"choices": [{"message": {"content": content}}]})))
    reply = call("gpt-4")
    assert (reply.text, reply.reasoning) == ("B", "Hm.")


@pytest.mark.parametrize(
    ("written", "reasoning", "total", "billed"),
    [(5, 700, 725, 705), (5, 0, 725, 705), (5, 700, None, 705), (705, 700, 725, 705)],
)
def test_reasoning_is_billed_wherever_it_is_counted(
    server, call, written, reasoning, total, billed
):
    usage = {"prompt_tokens": 20, "completion_tokens": written, "total_tokens": total}
    usage["completion_tokens_details"] = {"reasoning_tokens": reasoning}
    server.script(Answer("B", usage=usage))
    assert call("gpt-4").cost_usd == pytest.approx((20 * 30 + billed * 60) / 1e6)


@pytest.mark.parametrize("usage", [{}, {"prompt_tokens": 9}, {"completion_tokens": 9}])
@pytest.mark.parametrize(("prices", "cost"), [((1, 2), None), ((1, 0), None), ((0, 0), 0)])
def test_without_counts_only_a_free_model_costs_nothing(server, call, usage, prices, cost):
    prices = "{{ input = {}, output = {} }}".format(*prices)
    Path("osce.toml").write_text(f'[models.m]\nmodel = "gpt-4"\nprices = {prices}')
    server.script(Answer("B", usage=usage))
    assert call("m").cost_usd == cost
