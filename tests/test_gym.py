from functools import partial

import gymnasium
import pytest
from gymnasium.utils.env_checker import check_env
from gymnasium.vector import AsyncVectorEnv, SyncVectorEnv

import osce
from osce.gym import StationEnv

ACTIONS = ["When did it start?", "END", "I listen to the heart.", "Goodbye.", "Flu."]


@pytest.mark.filterwarnings("error")
def test_it_passes_the_checker():
    with gymnasium.make("osce.gym:osce/Station-v0", case="1-9") as env:
        check_env(env.unwrapped)


def patient(view):
    return osce.Answer(text=f"38.5 °C, 頭痛\0 🤒 {view.said}")


@pytest.mark.parametrize(
    "vector", [SyncVectorEnv, AsyncVectorEnv, partial(AsyncVectorEnv, shared_memory=False)]
)
def test_a_vector_plays_what_each_environment_does_alone(vector):
    options = {"case": "1-9", "patient": patient}
    envs = vector([partial(StationEnv, **options, out="episodes")] * 2)
    openings = envs.reset(seed=5)[0]
    steps = [envs.step((action, action)) for action in ACTIONS]
    assert "Take the history" in envs.step(("", ""))[0][1]
    envs.close()
    for n in range(2):
        with osce.Environment(**options) as env:
            assert env.reset(seed=5 + n)[0] == openings[n]
            alone = [env.step(action) for action in ACTIONS]
        assert [[part[n] for part in step[:4]] for step in steps] == [[*s[:4]] for s in alone]
        assert steps[-1][4]["scores"]["overall"][n] == alone[-1][4]["scores"]["overall"]
    assert "頭痛" in steps[0][0][0]
    run = osce.load_run("episodes")
    assert (run.status, len(run.attempts)) == ("complete", 2)
