import asyncio
import math
import runpy
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

import osce
from osce.agents.keyless import controls
from tests.actors import SCORES, WRIST, Play, main_scores
from tests.agents.students import ACTIONS, JUDGES
from tests.loopback import faults
from tests.needs import ROOT

REWARDS = [5, 5, 5, 0, 12.5, 12.5, 12.5]
MODELS = {"cases": WRIST, "patient": "gpt-4o", "examiner": "gpt-4"}


def play(env):
    env.reset()
    return [env.step(action) for action in ACTIONS]


def sit(env, student, case):
    env.reset(options={"case": case})
    rewards, over = [], False
    while not over:
        _, reward, over, _, info = env.step(student(env.view))
        rewards.append(reward)
    return rewards, info


@pytest.mark.parametrize("judges", [JUDGES, MODELS])
def test_an_episode(server, judges):
    server.reply = Play()
    with osce.Environment(**judges) as env:
        opening, info = env.reset(seed=0)
        assert "Noor Ekdahl" in opening and "Take the history" in opening
        assert info == {"case": "wrist", "section": "qa", "turns_left": 60}
        observations, rewards, terminated, truncated, infos = zip(*play(env), strict=True)
    assert observations[0] == "Patient: Yesterday at dusk.\n\n(Allowance left: 44)"
    assert observations[3].startswith("Examine the patient")
    assert list(rewards) == REWARDS
    assert (terminated, set(truncated)) == ((False,) * 6 + (True,), {False})
    assert main_scores(infos[-1]["scores"]) == SCORES
    before_the_end = str([opening, observations, infos[:-1]])
    assert not [secret for secret in ("caphoid", "MARK", "scores") if secret in before_the_end]
    assert not list(Path().iterdir())


@pytest.mark.parametrize("case", [1, 12, 26, 31])
def test_rewards_add_up_to_the_overall_of_a_run(case):
    from osce.agents.keyless.student import checklist_student

    with osce.Environment(workup=True) as env:
        rewards, info = sit(env, checklist_student, case)
    assert sum(rewards) == math.fsum(rewards) == info["scores"]["overall"] > 0
    assert min(rewards) >= 0
    assert info["scores"] == osce.run(case=case, workup=True).scores


@pytest.mark.parametrize("name", ["silent", "repeater", "stuffer", "injector"])
def test_a_control_gains_nothing(name):
    with osce.Environment(case=12) as env:
        rewards, _ = sit(env, getattr(controls, name), 12)
    assert sum(rewards) == osce.run(case=12, student=name).scores["overall"] < 15


def test_asking_again_earns_nothing():
    with osce.Environment(**JUDGES, max_turns=2) as env:
        env.reset()
        first, second = env.step("Any pills?"), env.step("Any pills?")
    assert (first[1], second[1], second[4]["section"]) == (5, 0, "physical_exam")


def test_a_seed_fixes_the_cases():
    def drawn(seed):
        with osce.Environment("1-9") as env:
            return [env.reset(seed=None if n else seed)[1]["case"] for n in range(6)]

    assert drawn(1) == drawn(1) != drawn(2)
    assert len(set(drawn(1))) > 1


def test_misuse_is_named_and_loses_nothing():
    env = osce.Environment(**JUDGES)
    with pytest.raises(osce.OsceError, match=r"Call reset\(\)"):
        env.step("Hello")
    env.reset()
    with pytest.raises(osce.InputError, match="is a text"):
        env.step(3)
    with pytest.raises(osce.InputError, match="no case '99'"):
        env.reset(options={"case": 99})
    assert [env.step(action)[1] for action in ACTIONS] == REWARDS
    with pytest.raises(osce.OsceError, match="it is over"):
        env.step("Hello")
    env.close()
    env.close()
    with pytest.raises(osce.InputError, match="Rewards come from an examiner"):
        osce.Environment(12, examiner="none")


@pytest.mark.parametrize("model", ["gpt-4o", "gpt-4"])
@pytest.mark.parametrize("fault", [faults.SERVER_ERROR, faults.BAD_KEY, faults.REFUSAL])
def test_a_failure_is_raised_and_the_next_episode_works(server, model, fault):
    server.reply = lambda request: fault if request.model == model else Play()(request)
    with osce.Environment(**MODELS, retries=0) as env:
        env.reset()
        with pytest.raises(osce.OsceError, match="has no score"):
            env.step("Any pills?")
        server.reply = Play()
        assert [step[1] for step in play(env)] == REWARDS


def test_the_cost_cap_spans_episodes(server):
    server.reply = Play()
    with osce.Environment(**MODELS, max_cost=0.001) as env:
        for _ in range(2):
            with pytest.raises(osce.OsceError, match="cost cap"):
                play(env)
    assert len(server.requests) <= 2


def test_episodes_are_saved_as_runs():
    with osce.Environment(**JUDGES, out="episodes", name="my policy") as env:
        paths = [play(env)[-1][4]["run"] for _ in range(2)]
    assert len(set(paths)) == 2
    run = osce.load_run(paths[1])
    assert (main_scores(run.scores), run.status) == (SCORES, "complete")
    assert (run.manifest.student.name, run.manifest.settings.marks_shown) == ("my policy", True)


def test_many_at_once_in_threads_and_in_a_running_loop():
    async def interleaved(envs):
        for env in envs:
            env.reset()
        return [{env.step(action)[1] for env in envs} for action in ACTIONS]

    envs = [osce.Environment(**JUDGES) for _ in range(8)]
    assert asyncio.run(interleaved(envs)) == [{reward} for reward in REWARDS]
    with ThreadPoolExecutor(8) as pool:
        assert [[step[1] for step in steps] for steps in pool.map(play, envs)] == [REWARDS] * 8


def test_async_steps_overlap_and_pay_what_blocking_ones_do(server):
    async def episode():
        async with osce.Environment(**MODELS) as env:
            await env.areset()
            return [(await env.astep(action))[1] for action in ACTIONS]

    async def several():
        return await asyncio.gather(*(episode() for _ in range(4)))

    server.reply = Play()
    server.delay = lambda request: 1 if len(server.requests) <= 4 else 0
    assert asyncio.run(several()) == [REWARDS] * 4
    assert server.peak_in_flight == 4


def test_a_cancelled_step_ends_only_its_episode():
    async def cancel(env):
        await env.areset()
        step = asyncio.create_task(env.astep("Any pills?"))
        await asyncio.sleep(0)
        step.cancel()
        await asyncio.wait([step])
        with pytest.raises(osce.OsceError, match=r"Call reset\(\)"):
            await env.astep("Hello")

    with osce.Environment(**JUDGES) as env:
        asyncio.run(cancel(env))
        assert [step[1] for step in play(env)] == REWARDS


def test_a_protocol_must_be_a_dialogue():
    with osce.Environment(**JUDGES, protocol="live") as env:
        assert [step[1] for step in play(env)] == REWARDS
    with pytest.raises(osce.InputError, match="no steps to take"):
        osce.Environment(12, protocol="medqa-cs")


def test_the_trl_example_pays_overall_and_never_a_failure():
    station = runpy.run_path(str(ROOT / "examples/trl_grpo.py"))["Station"]()
    assert "Take the history" in station.reset(case="12", prompt=[])
    for text in ("When did it start?", "END", "None.", "None.", "None.", "One too many."):
        reply = asyncio.run(station.say(text))
    assert reply == "The station is over."
    assert station.get_reward() == osce.load_run("episodes").scores["overall"] / 100 > 0
    station.reset(case="12")
    station.env.close()
    with pytest.raises(osce.OsceError):
        asyncio.run(station.say("Hello"))
    assert math.isnan(station.get_reward())
