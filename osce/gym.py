"""`osce.Environment` as a subclass of Gymnasium's, for its wrappers and vector environments."""

import multiprocessing
import string
from collections.abc import Sequence
from typing import Any

from osce.core.errors import OsceError
from osce.environment import Environment, Info, Transition

try:
    import gymnasium
    from gymnasium.vector import utils
except ImportError as error:
    raise ImportError(
        "osce.gym needs Gymnasium. In the osce checkout, run: pip install '.[gym]'"
    ) from error

_SHARED_BYTES = 1_000_000
_NUL = b"\xff"  # Never in UTF-8. It stands for the zero byte, which would end a shared text.


class StationEnv(gymnasium.Env[str, str]):
    """Takes the arguments of `osce.Environment`, which it holds as `station`."""

    def __init__(self, *case: Any, **options: Any) -> None:
        self.station = Environment(*case, **options)
        self.observation_space, self.action_space = _AnyText(), _AnyText()

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[str, Info]:
        super().reset(seed=seed)
        return self.station.reset(seed=seed, options=options)

    def step(self, action: str) -> Transition:
        observation, reward, terminated, truncated, info = self.station.step(action)
        return observation, reward, terminated, truncated, _without_none(info)

    def close(self) -> None:
        self.station.close()


gymnasium.register("osce/Station-v0", "osce.gym:StationEnv")


def _without_none(info: Info) -> Info:
    """A vector environment packs values into typed arrays, where None would turn into False."""
    return {
        key: _without_none(value) if isinstance(value, dict) else value
        for key, value in info.items()
        if value is not None
    }


class _AnyText(gymnasium.Space[str]):
    """Gymnasium's `Text` must list its characters, and a patient may use any."""

    def contains(self, x: Any) -> bool:
        return isinstance(x, str)

    def sample(self, mask: Any = None, probability: Any = None) -> str:
        return "".join(self.np_random.choice(list(f"{string.ascii_lowercase} "), size=40))

    @property
    def is_np_flattenable(self) -> bool:
        return False

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _AnyText)

    def __repr__(self) -> str:
        return "AnyText()"


class _SharedTexts(Sequence[str]):
    """AsyncVectorEnv reads its shared memory only once, and copies that object at each step."""

    def __init__(self, buffers: Sequence[Any]) -> None:
        self._buffers = buffers

    def __len__(self) -> int:
        return len(self._buffers)

    def __getitem__(self, index: Any) -> Any:
        if isinstance(index, slice):
            return tuple(self)[index]
        return self._buffers[index].value.replace(_NUL, b"\0").decode()

    def __deepcopy__(self, memo: object) -> tuple[str, ...]:
        return tuple(self)


@utils.create_shared_memory.register(_AnyText)
def _create(space: _AnyText, n: int = 1, ctx: Any = multiprocessing) -> list[Any]:
    return [ctx.Array("c", _SHARED_BYTES) for _ in range(n)]


@utils.read_from_shared_memory.register(_AnyText)
def _read(space: _AnyText, shared_memory: Sequence[Any], n: int = 1) -> _SharedTexts:
    return _SharedTexts(shared_memory)


@utils.write_to_shared_memory.register(_AnyText)
def _write(space: _AnyText, index: int, value: str, shared_memory: Sequence[Any]) -> None:
    data = value.encode().replace(b"\0", _NUL)
    if len(data) > _SHARED_BYTES:
        raise OsceError(
            f"An observation is over {_SHARED_BYTES:,} bytes. "
            "Give AsyncVectorEnv shared_memory=False."
        )
    shared_memory[index].value = data
