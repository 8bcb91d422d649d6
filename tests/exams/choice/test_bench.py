"""`osce bench`, as typed, against the loopback server."""

import json
from pathlib import Path

import pytest

from osce.exams.choice.plan import plan_bench
from tests.actors import FLAGS, Play
from tests.banks.questions.samples import HUB, SECRET, VALIDATION, knowing, saved
from tests.command import osce_command
from tests.loopback import Answer, faults
from tests.needs import shared_data

MODEL = ("-m", "openai/gpt-5-mini")


def bench(*flags, source="mine.json"):
    if not Path(source).exists():
        saved(source)
    return osce_command("bench", source, *MODEL, "--out", "run", "--json", *flags)


def with_examples():
    saved("set/validation.json", VALIDATION)
    return saved("set/test.json").parent


@pytest.mark.parametrize(
    "flags", [(), ("--shuffle-answers", "--jitter-age", "--answer-format", "xml", "-s", "-n", -1)]
)
def test_a_model_that_knows_scores_100_and_sees_no_explanation(server, flags):
    server.reply = knowing
    result = bench("-r", 2, *flags)
    assert (result.status, result.json["calls"]) == (0, 6)
    assert result.json["scores"] == {"accuracy": 100, "format": 100}
    stored = "".join(path.read_text() for path in Path("run").rglob("*.json*"))
    assert SECRET not in stored + "".join(request.text for request in server.requests)


def test_the_breakdowns_and_the_misses(server):
    server.script("\\boxed{B}")
    summary = bench().json
    assert summary["intervals"]["accuracy"]["high"] == pytest.approx(79.2, abs=0.1)
    accuracies = {
        name: {group: (found["accuracy"], found["questions"]) for group, found in groups.items()}
        for name, groups in summary["breakdowns"].items()
    }
    assert accuracies == {
        "source": {"genes": (50, 2), "heart": (0, 1)},
        "key_position": {"A": (0, 1), "B": (100, 1), "C": (0, 1)},
        "figure": {"missing": (100, 1), "none": (0, 2)},
    }
    shown = osce_command("replay", "run", "--wrong").out
    assert "Wrong: B. The key is C." in shown and "Source: genes" in shown
    assert "karyotype" not in shown
    misses = osce_command("replay", "run", "--wrong", "--json").json["attempts"]
    found = [(miss["case"], miss["chosen"], miss["question"]["answer"]) for miss in misses]
    assert found == [("001", "B", "A"), ("003", "B", "C")]


@pytest.mark.parametrize(
    ("reply", "accuracy", "kept", "counted"),
    [
        ("The answer is (A).", 100, 0, None),
        ("\\boxed{B}", 0, 100, None),
        ("It is hard to say.", 0, 0, "no_answer"),
        ("<think>\\boxed{A}</think>", 0, 0, "no_answer"),
        (Answer("", "refused"), 0, 0, "refused"),
        (Answer("\\boxed{A} since an ECG", "cut"), 100, 100, "cut"),
        (Answer("The answer is (A). An ECG is", "cut"), 100, 0, "cut"),
        (Answer("Let me see. Maybe the answer is A. But then", "cut"), 0, 0, "cut"),
        (Answer("It could be \\boxed{A}. But the age", "cut"), 0, 100, "cut"),
        (Answer("Okay, let's see, \\boxed{A} fits the", "cut"), 0, 0, "cut"),
        (Answer("\\boxed{A", "cut"), 0, 0, "cut"),
    ],
)
def test_how_a_reply_counts(server, reply, accuracy, kept, counted):
    server.script(reply)
    result = bench("-n", 1)
    assert (result.status, result.json["scores"]) == (0, {"accuracy": accuracy, "format": kept})
    assert [name for name, n in result.json["replies"].items() if n] == [counted] * bool(counted)
    assert len(result.json["warnings"]) == (counted == "cut" and not accuracy)


@pytest.mark.parametrize(
    ("reply", "count", "words"),
    [
        (faults.BLOCKED, "blocked_bio_policy", "safety classifier"),
        (Answer("", reasoning="It is A."), "reasoning_only", "reasoning parser"),
    ],
    ids=["blocked", "reasoning only"],
)
def test_a_zero_that_may_be_the_providers_doing_draws_a_warning(server, reply, count, words):
    server.script(reply)
    result = bench("-n", 1)
    assert (result.json["scores"]["accuracy"], result.json["counts"][count]) == (0, 1)
    assert words in result.err


def test_a_claude_that_thinks_is_not_asked_to_write_it_out(server):
    result = bench("-n", 1, "--use-think", "-m", "claude-opus-5-5")
    assert "<think>" not in server.requests[0].text and "--use-think is left off" in result.err


@pytest.mark.parametrize(
    ("reply", "kept"),
    [
        ("<think>Hm.</think> \\boxed{A}", 100),
        (Answer("\\boxed{A}", reasoning="Hm."), 100),
        ("\\boxed{A}", 0),
    ],
)
def test_thinking_is_checked_but_is_no_part_of_accuracy(server, reply, kept):
    server.script(reply)
    assert bench("-n", 1, "--use-think").json["scores"] == {"accuracy": 100, "format": kept}
    assert "<think>" in server.requests[0].text


def test_max_tokens_caps_the_reply_and_the_summary_warns(server):
    server.script(Answer("First I", "cut"))
    shown = osce_command("bench", saved(), *MODEL, "--max-tokens", 9).out
    body = server.requests[0].body
    assert body.get("max_tokens", body.get("max_completion_tokens")) == 9
    assert "cut off: 3" in shown and "costing accuracy" in shown
    assert plan_bench(saved(), max_tokens=9, reply_tokens=5).manifest.settings.reply_tokens == 5


def test_a_failed_call_is_unscored_and_a_resume_asks_only_it(server):
    server.reply = lambda r: faults.SERVER_ERROR if "karyotype" in r.text else knowing(r)
    flags = ("--shuffle-answers", "--jitter-age", "--shuffle-seed", "null", "--retries", 0)
    first = bench(*flags, source=with_examples())
    assert (first.status, first.json["unscored"], first.json["scores"]["accuracy"]) == (1, 1, 100)
    assert first.json["options"]["shuffle_seed"] != 1618
    assert osce_command("replay", "run", "--wrong", "--json").json["attempts"] == []
    failed = next(request.text for request in server.requests if "karyotype" in request.text)
    server.reply = knowing
    saved("set/test.json", [HUB[0] | {"answer": "B"}, *HUB[1:]])
    assert osce_command("resume", "run").is_refusal("case 001")
    saved("set/test.json")
    assert osce_command("resume", "run", "--json").json["status"] == "complete"
    assert [request.text for request in server.requests[3:]] == [failed]


@pytest.mark.parametrize(
    ("flags", "used", "reply"),
    [
        ((), 2, "Reply:\nIt lies below the knee.\n\\boxed{B}"),
        (("--num-few-shot", 1, "--answer-format", "xml"), 1, "knee.\n<answer>B</answer>"),
        (("--num-few-shot", -1, "--use-think"), 2, "<think>\nIt lies below the knee.\n</think>\n"),
    ],
)
def test_examples_show_the_format_asked_for(server, flags, used, reply):
    summary = bench("-n", 1, *flags, source=with_examples()).json
    prompt = server.requests[0].text
    assert summary["examples_used"] == prompt.count(reply) == used
    assert ("boxed" in prompt, "think>" in prompt) == ("xml" not in flags, "--use-think" in flags)


def test_only_examples_are_worth_caching(server):
    for shots in (0, 2):
        osce_command(
            "bench", with_examples(), "-m", "claude-haiku-4-5", "-n", 1, "--num-few-shot", shots
        )
    assert ["cache_control" in json.dumps(r.body) for r in server.requests] == [False, True]


def test_medarcs_spellings(server):
    server.reply = knowing
    arguments = json.dumps({"use_think": True, "shuffle_answers": True, "shuffle_seed": 3})
    summary = bench("--num-examples", 2, "-t", 50, "-T", 0.7, "-c", 1, "-a", arguments).json
    assert (summary["calls"], summary["options"]["shuffle_seed"]) == (2, 3)
    assert server.requests[0].body["temperature"] == 0.7
    plan = plan_bench("mine.json", student="random", num_test_examples=1, rollouts_per_example=4)
    assert (len(plan.cases), plan.manifest.settings.repeats) == (1, 4)


def test_a_strategy_needs_no_model():
    Path("mine.py").write_text("def last(view):\n    return view.options[max(view.options)]\n")
    saved(rows=[HUB[0] | {"answer": "D"}])
    result = osce_command("bench", "mine.json", "--strategy", "mine.py:last", "--json")
    assert result.json["scores"] == {"accuracy": 100, "format": 0}


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        (("medbullet",), "Did you mean medbullets?"),
        (("mine.json", "-m", "checklist"), "only sits stations"),
        (("mine.json", "--student", "human"), "only sits stations"),
        (("mine.json", "-n", 0), "-n cannot be 0"),
        (("mine.json", "--num-few-shot", -2), "--num-few-shot cannot"),
        (("mine.json", "--shuffle-seed", "x"), "--shuffle-seed cannot"),
        (("mine.json", "--data", "mine.json"), "--data goes with"),
        (("mine.json", "--revision", "main"), "--revision is for"),
        (("mine.json", "-a", '{"shots": 1}'), "no option 'shots'"),
        (("mine.json", "-t", 1, "--max-tokens", 2), "given twice"),
        (("medbullets", "--data", "mine.json", "--num-options", 3), "--num-options cannot"),
        (("medbullets", "--data", "mine.json", "--num-options", 5), "have 4"),
        (("mmlu-pro-health", "--data", "mine.json", "--num-options", 4), "Leave it out"),
    ],
)
def test_a_wrong_option_runs_nothing(flags, words):
    saved()
    assert osce_command("bench", *flags).is_refusal(words)
    assert not Path("runs").exists()


def test_what_has_no_effect_is_said():
    saved(rows=[HUB[0] | {"options": ["x", "y", "A and B"]}])
    said = osce_command("bench", "mine.json", "--shuffle-seed", 2, "--num-few-shot", 3).err
    for words in ("random baseline", "--shuffle-seed has no effect", "No examples"):
        assert words in said
    assert "Not shuffled" in osce_command("bench", "mine.json", "--shuffle-answers").err


def test_there_is_nothing_to_regrade():
    osce_command("bench", saved(), "--out", "run")
    assert osce_command("regrade", "run", "--examiner", "gpt-4").is_refusal("nothing to regrade")


def test_the_random_student_finds_the_chance_floor():
    flags = ("--data", shared_data("medbullets"), "--answer-format", "xml", "--use-think")
    summary = osce_command("bench", "medbullets", *flags, "--json").json
    interval = summary["intervals"]["accuracy"]
    assert (summary["student"], summary["calls"]) == ("random (baseline)", 0)
    assert interval["low"] < 25 < interval["high"] and summary["scores"]["format"] == 100


def test_a_stations_misses_are_its_weak_turns(server):
    server.reply = Play(questions=["When did it begin?", "Do you like jazz?"])
    osce_command("run", *FLAGS, "-r", 2, "--out", "run")
    shown = osce_command("replay", "run", "--wrong").out
    assert "jazz" in shown and "Missed in History" in shown
    assert "When did it begin?" not in shown
