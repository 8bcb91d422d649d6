"""Named kinds of thing, such as exams and sections, each found in one place."""

from collections.abc import Iterator
from importlib import import_module
from typing import Generic, Protocol, TypeVar

from osce.core.errors import InputError


class Named(Protocol):
    @property
    def name(self) -> str: ...


T = TypeVar("T", bound=Named)


class Registry(Generic[T]):
    """An unknown name is an error. The bundled entries add themselves when `osce.exams` loads."""

    def __init__(self, noun: str) -> None:
        self._noun = noun
        self._entries: dict[str, T] = {}

    def add(self, *entries: T) -> None:
        self._entries |= {entry.name: entry for entry in entries}

    def remove(self, name: str) -> None:
        del self._entries[name]

    def __iter__(self) -> Iterator[T]:
        import_module("osce.exams")
        return iter(self._entries.values())

    def __getitem__(self, name: str) -> T:
        if name not in self._entries and name not in (known := [entry.name for entry in self]):
            raise InputError(f"There is no {self._noun} '{name}'. Use {', '.join(known)}.")
        return self._entries[name]
