"""--batch: the scores of an ordinary run, at half the price, with nothing sent twice."""

import signal
from itertools import count
from pathlib import Path

import pytest

import osce
from osce.engine import batches
from tests.actors import WRIST
from tests.command import finish, osce_command
from tests.engine.exams import (
    EXAMINER,
    exam,
    in_a_terminal,
    scores_of,
    varied,
    wait_until,
    write_questions,
)
from tests.loopback import faults
from tests.loopback.batches import EXPIRED

RESUME = ("resume", "run", "--json")
GPT, CLAUDE = "gpt-4o-mini", "claude-haiku-4-5"
both = pytest.mark.parametrize("model", [GPT, CLAUDE])


def bench(model, *more, questions=6):
    write_questions(questions)
    return ["bench", "questions.json", "-m", model, "--batch", "--out", "run", "--json", *more]


def sizes(server):
    return [len(batch.rows) for batch in server.batches.made]


@pytest.mark.parametrize(("kind", "rounds"), [("choice", 1), ("medqa-cs", 2)])
def test_the_same_scores_cost_half(server, till, kind, clean, rounds):
    result = osce_command(*exam(kind), "--batch").json
    assert scores_of(result) == scores_of(clean)
    assert result["cost_usd"] == pytest.approx(clean["cost_usd"] / 2)
    assert (len(sizes(server)), sum(sizes(server)), server.requests) == (rounds, clean["calls"], [])
    assert not list(Path("run/batches").glob("*.json"))
    whole, half = (osce_command(*exam(kind, "x"), "--dry-run", *b).json for b in ([], ["--batch"]))
    assert half["cost_usd"] == pytest.approx(whole["cost_usd"] / 2)


@pytest.mark.parametrize("kind", ["live"])
def test_a_regrade_is_one_batch(server, till, kind, clean):
    again = osce.regrade("clean", EXAMINER, batch=True).to_dict()
    assert scores_of(again) == scores_of(clean)
    assert (sizes(server), server.requests) == ([clean["spend"]["examiner"]["calls"]], [])


@pytest.mark.parametrize("model", ["gpt-4", CLAUDE, "responses"])
def test_transcripts_are_marked_in_a_batch(server, model):
    Path("osce.toml").write_text('[models.responses]\nmodel = "gpt-4"\napi = "responses"')
    Path("visit.txt").write_text("Doctor: Do you smoke?\nPatient: No.")
    Path("list.json").write_text('{"rubrics": [{"criterion": "Asks about smoking", "points": 2}]}')
    server.script('Score: 100\nReason: Asked.\nItems: c1 "Do you smoke?"')
    run = osce.mark("visit.txt", criteria="list.json", examiner=model, batch=True)
    assert (run.attempts[0].scores["overall"], sizes(server), server.requests) == (100, [1], [])
    assert server.batches.rows[0].body["temperature"] == 0


@both
@pytest.mark.parametrize("sent", [signal.SIGINT, signal.SIGKILL])
def test_a_resume_collects_the_batch_of_a_stopped_process(server, till, model, sent):
    server.batches.are_held = True
    process = in_a_terminal(*bench(model))
    wait_until(lambda: server.batches.made, process)
    assert "Another process" in osce_command(*RESUME).err
    process.send_signal(sent)
    assert finish(process).status
    server.batches.are_held = False
    assert osce_command(*RESUME).json["calls"] == 6
    assert (sizes(server), server.requests) == ([6], [])


@both
def test_a_batch_whose_creation_went_unanswered_is_found(server, till, model):
    server.batches.mishap = lambda http, batch: http.method == "POST" and 502
    assert (osce_command(*bench(model)).status, sizes(server)) == (0, [6])


@both
def test_a_batch_with_no_id_on_disk_is_found(server, till, model):
    server.batches.mishap = lambda http, batch: http.method == "GET" and 401
    assert "was rejected" in osce_command(*bench(model)).err
    (path,) = Path("run/batches").glob("*.json")
    path.write_text(path.read_text().replace("batch_0", ""))
    server.batches.mishap = lambda http, batch: None
    assert (osce_command(*RESUME).status, sizes(server)) == (0, [6])


def test_a_batch_that_is_gone_is_not_sent_again_unasked(server, till):
    server.batches.mishap = lambda http, batch: http.method == "GET" and 404
    stopped = osce_command(*bench(GPT))
    assert f"delete {next(Path('run/batches').glob('*.json'))}" in stopped.err
    assert (osce_command(*RESUME).status, sizes(server)) == (1, [6])


@both
def test_expired_and_failed_rows_are_asked_again(server, model):
    server.script(EXPIRED, "A", faults.SERVER_ERROR, "A", "A", "A", EXPIRED, "A")
    result = osce_command(*bench(model))
    assert (result.status, result.json["calls"], sizes(server)) == (0, 6, [6, 2, 1])


@both
def test_a_row_that_always_fails_is_unscored(server, model):
    server.reply = lambda request: EXPIRED if "number 2" in request.text else "A"
    result = osce_command(*bench(model, "--retries", 2))
    assert (result.status, result.json["calls"], sizes(server)) == (1, 5, [6, 1, 1])
    server.script("A")
    assert (osce_command(*RESUME, "--no-batch").status, len(server.requests)) == (0, 1)


def test_unreadable_verdicts_do_not_go_round_for_ever(server):
    server.reply = lambda request: "Hm." if request.model == EXAMINER else varied(request)
    assert osce_command(*exam("medqa-cs"), "--batch").status == 1
    assert len(sizes(server)) == 3


@pytest.mark.parametrize(("trial_at", "ordinary", "rounds"), [(1000, 0, 2), (3, 2, 1)])
def test_a_rejected_default_is_dropped(server, monkeypatch, trial_at, ordinary, rounds):
    monkeypatch.setattr(batches, "ROWS_WORTH_A_TRIAL", trial_at)
    server.reply = lambda r: faults.rejects("temperature") if "temperature" in r.body else "Why?"
    options = {"protocol": "medqa-cs", "student": GPT, "examiner": "none", "batch": True}
    assert osce.run(cases=WRIST, **options).status == "complete"
    assert (len(server.requests), len(sizes(server))) == (ordinary, rounds)


def test_a_stop_keeps_the_replies_that_are_paid_for(server):
    server.script(faults.NO_CREDIT, "A")
    stopped = osce_command(*bench(GPT, "--concurrency", 1))
    assert (stopped.status, "no credit" in stopped.err) == (1, True)
    assert (osce_command(*RESUME).json["calls"], sizes(server)) == (6, [6, 1])


@both
def test_the_cap_is_checked_before_sending(server, till, model):
    refused = osce_command(*bench(model, "--max-cost", 1e-6, "--reply-tokens", 20, questions=30))
    assert (refused.status, "--max-cost" in refused.err, sizes(server)) == (1, True, [])
    cap = osce.forecast_bench("questions.json", model, reply_tokens=20, batch=True).cost_usd / 3
    assert cap / 2 < osce_command(*RESUME, "--max-cost", cap).json["cost_usd"] <= cap
    assert osce_command(*RESUME, "--max-cost", "inf").status == 0
    assert sum(sizes(server)) == 30


def test_a_full_queue_gets_smaller_batches(server, till):
    full = {"code": "token_limit_exceeded", "message": "Enqueued token limit reached"}
    server.batches.objection = lambda batch: full if len(batch.rows) > 3 else None
    assert (osce_command(*bench(GPT)).status, sizes(server)) == (0, [6, 3, 3])


def test_a_long_queue_is_split(server, till, monkeypatch):
    monkeypatch.setattr(batches, "MOST_ROWS", 4)
    assert (osce_command(*bench(GPT)).status, sizes(server)) == (0, [4, 2])


def test_a_strategy_takes_a_round_for_each_step(server, till):
    def vote(view, model):
        for _ in range(3):
            try:
                return model.ask(" ".join(model.ask_all([view.messages] * 2)))
            except Exception:
                continue
        return "A"

    write_questions(3)
    run = osce.bench("questions.json", GPT, strategy=vote, batch=True)
    assert (run.status, sizes(server)) == ("complete", [6, 3])


def test_a_failed_call_is_recorded_though_its_sibling_still_waits(server):
    server.script(EXPIRED, faults.error(400, "Bad.", "invalid_request_error"), "A")
    write_questions(1)
    run = osce.bench(
        "questions.json", GPT, strategy=lambda view, model: model.ask_all(["a", "b"])[0], batch=True
    )
    assert [failure.kind for failure in run.attempts[0].state.failures.values()] == ["rejected"]


def test_a_strategy_that_never_asks_the_same_is_stopped_and_billed(server, till):
    numbers = count()
    write_questions(3)
    run = osce.bench(
        "questions.json",
        GPT,
        strategy=lambda view, model: model.ask(f"{next(numbers)}"),
        batch=True,
    )
    assert (run.status, sizes(server)) == ("incomplete", [3])
    for attempt in run.attempts:
        assert attempt.state.lost[0].cost_usd > 0
        assert "view.seed" in next(iter(attempt.state.failures.values())).message


def test_what_cannot_be_batched_is_refused(server):
    from langchain_core.runnables import RunnableLambda

    assert osce_command(*exam("live"), "--batch").is_refusal("live play", "regrade")
    with pytest.raises(osce.InputError, match="no Batch API"):
        osce.bench("questions.json", RunnableLambda(str), batch=True)
    assert not Path("run").exists()
    assert not Path("runs").exists()


def test_an_address_with_no_batch_api_is_named(server, till):
    Path("osce.toml").write_text(f'[models.mine]\nmodel = "mine"\nbase_url = "{server.url}/own"')
    stopped = osce_command(*bench("mine"))
    assert (stopped.status, "no Batch API at" in stopped.err, server.requests) == (1, True, [])
    assert osce_command(*RESUME, "--no-batch").status == 0
