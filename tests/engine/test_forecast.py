from pathlib import Path

import pytest

from osce.engine.forecast import forecast
from osce.engine.plan import plan_run
from tests.actors import WRIST
from tests.command import osce_command
from tests.engine.exams import EXAMINER, PATIENT, STUDENT, exam, varied


def test_a_forecast_needs_no_key_and_makes_no_folder(kind):
    arguments = [argument for argument in exam(kind) if argument != "--json"]
    result = osce_command(*arguments, "--dry-run")
    assert result.status == 0
    assert "no model was called" in result.out
    assert list(Path().iterdir()) == [Path("questions.json")]


def test_a_forecast_counts_the_calls_of_a_real_run(server, kind, clean):
    predicted = osce_command(*exam(kind), "--dry-run").json
    assert not server.requests
    for role, spend in clean["spend"].items():
        assert predicted["spend"][role]["calls"] == spend["calls"]


@pytest.mark.parametrize(
    ("kind", "section", "tokens"),
    [("live", "qa", 40), ("medqa-cs", "closure", 250), ("choice", None, 250)],
)
def test_the_cost_is_right_when_replies_are_as_long_as_assumed(server, kind, section, tokens):
    def padded(request):
        words = varied(request)
        gap = "x" * (4 * tokens - len(words))
        return words.replace(" it ", f" it {gap}", 1)

    server.reply = padded
    arguments = [*exam(kind), *(["--section", section] if section else [])]
    predicted = osce_command(*arguments, "--dry-run").json["high"]
    real = osce_command(*arguments).json
    assert predicted["cost_usd"] == pytest.approx(real["cost_usd"], rel=0.1)
    for role, spend in real["spend"].items():
        tokens_in = predicted["spend"][role]["input_tokens"]
        assert tokens_in == pytest.approx(spend["input_tokens"], rel=0.1)


def wrist(**options):
    return forecast(plan_run(cases=WRIST, **{"student": STUDENT, "examiner": EXAMINER} | options))


def test_the_usual_history_and_the_longest():
    found = wrist(student="claude-sonnet-4-6").to_dict()
    assert found["calls"] == (30 + 1 + 3) + (30 + 2) + (30 + 3)
    assert found["high"]["calls"] == (60 + 3) + (60 + 2) + (60 + 3)
    assert found["spend"]["student"]["cached_tokens"] > 0 == found["high"]["cached_tokens"]
    assert "30 turns" in found["assumptions"][0]


def test_an_unknown_price_stays_unknown():
    found = wrist(student="openai:mine", max_turns=1)
    assert found.cost_usd is found.spend["student"].cost_usd is None
    assert found.spend["examiner"].cost_usd > 0
    assert "The price of openai:mine is unknown" in found.assumptions[-1]


def test_a_strategys_calls_and_a_panel_are_counted():
    def twice(view, model):
        return model.ask(model.ask(view.prompt))

    found = wrist(strategy=twice, examiner=[EXAMINER, PATIENT], patient="scripted", max_turns=2)
    assert {role: spend.calls for role, spend in found.spend.items()} == {
        "student": 10,
        "examiner": 10,
    }


def test_a_strategy_that_dislikes_the_replies_is_cut_off_and_named():
    def insistent(view, model):
        while "{" not in model.ask("Give me JSON."):
            pass

    found = wrist(strategy=insistent, max_turns=1)
    assert found.spend["student"].calls == 4 * 50
    assert "may cost more" in found.assumptions[-1]


def test_code_that_may_pay_for_its_own_calls_is_not_run():
    found = wrist(student=lambda view: Path("ran").touch(), max_turns=1)
    assert not Path("ran").exists()
    assert found.spend["examiner"].calls == 4
    assert "was not run" in found.assumptions[-1]
