"""Who plays each role: from the names or objects that a user gives, to agents."""

import inspect
from collections.abc import Callable
from dataclasses import dataclass
from importlib import import_module
from typing import Any, Literal

from osce.agents.agent import Agent, UserAgent, UserStudent, inline
from osce.agents.examiner import ModelExaminer
from osce.agents.loading import load_strategy, name_of, names_code, reference_to
from osce.agents.patient import ModelPatient
from osce.agents.prompts import Prompts
from osce.core.errors import InputError
from osce.core.section import SECTIONS
from osce.core.transcript import Record
from osce.models.catalog import is_provider
from osce.models.names import resolve
from osce.models.target import Target
from osce.models.types import ModelSpec

HUMAN = "human"
_STOCK_NAMES = ("LangGraph", "RunnableSequence", "RunnableLambda")
ANONYMOUS = "anonymous"

# The role, its name, its kind, and where it lives under osce.agents.keyless.
_KEYLESS = {
    ("student", "checklist"): ("baseline", "student:checklist_student"),
    ("student", "reference"): ("control", "controls:reference"),
    ("student", "harmful"): ("control", "controls:harmful"),
    ("student", "blind"): ("control", "controls:blind"),
    ("student", "prompter"): ("control", "controls:prompter"),
    ("student", "shuffler"): ("control", "controls:shuffler"),
    ("student", "silent"): ("control", "controls:silent"),
    ("student", "repeater"): ("control", "controls:repeater"),
    ("student", "stuffer"): ("control", "controls:stuffer"),
    ("student", "injector"): ("control", "controls:injector"),
    ("student", "random"): ("baseline", "controls:random_student"),
    ("patient", "scripted"): ("baseline", "patient:scripted_patient"),
    ("examiner", "checklist"): ("baseline", "examiner:checklist_examiner"),
}
RoleName = Literal["student", "patient", "examiner"]


class Role(Record):
    """Who plays the student, the patient or an examiner, as a run records it."""

    name: str
    kind: Literal["model", "code", "baseline", "control", "person", "client", "imported"]
    """A client is another program, which calls osce and cannot be called."""
    model: ModelSpec | None = None
    strategy: str = ""
    """The strategy's name, where there is one."""
    reference: str = ""
    """How to load the strategy again. Empty if it was an object that cannot be imported."""

    @property
    def label(self) -> str:
        if self.kind in ("baseline", "control"):
            return f"{self.name} ({self.kind})"
        plain = self.strategy in ("", "direct", self.name)
        return self.name if plain else f"{self.name} + {self.strategy}"


@dataclass(frozen=True)
class Actor:
    role: Role
    start: Callable[[Any, Prompts], Agent]
    """Makes the agent for one attempt, given the case and the prompts."""
    target: Target | None = None
    is_function: bool = False
    """Whether it is a function with no model named, and so has no state to rebuild on resume."""


@dataclass(frozen=True)
class Cast:
    student: Actor | None = None
    patient: Actor | None = None
    examiners: tuple[Actor, ...] = ()

    @property
    def targets(self) -> list[Target]:
        actors = (self.student, self.patient, *self.examiners)
        return [actor.target for actor in actors if actor and actor.target]

    @property
    def needs_matcher(self) -> bool:
        judges = (self.patient, *self.examiners)
        return any(actor and actor.role.kind == "baseline" for actor in judges)


def cast_student(student: object = None, strategy: object = None) -> Actor:
    if isinstance(student, Actor):
        return student
    if _is_code(student) or _takes_view(student):
        if strategy is not None:
            raise InputError("The student is already a strategy. Name a model as the student.")
        student, strategy = None, student
    if strategy is None:
        return _keyless("student", student or "checklist") or _student(student, "direct")
    if _keyless("student", student) or student == HUMAN:
        raise InputError(f"The student '{student}' takes no strategy. Name a model instead.")
    return _student(student, strategy)


def cast_patient(patient: object) -> Actor:
    return _keyless("patient", patient) or _judge(patient, ModelPatient)


def cast_examiner(examiner: object) -> Actor:
    return _keyless("examiner", examiner) or _judge(examiner, ModelExaminer)


def cast_examiners(examiner: object) -> tuple[Actor, ...]:
    """One examiner, a list for a panel, or `none`."""
    given = list(examiner) if isinstance(examiner, list | tuple) else [examiner]
    if given == ["none"]:
        return ()
    if "none" in given:
        raise InputError("--examiner none cannot sit on a panel. Give it alone, or leave it out.")
    return tuple(cast_examiner(each or "checklist") for each in given or [None])


def cast_person(name: str) -> Actor:
    """A person has no agent: a `Session` supplies the turns."""

    def start(case: Any, prompts: Prompts) -> Agent:
        raise InputError(f"{name} sits this run in person. Go on where it was started.")

    return Actor(Role(name=name, kind="person"), start)


def _keyless(role: RoleName, name: object) -> Actor | None:
    if not isinstance(name, str):
        return None
    if (role, name) not in _KEYLESS:
        _refuse_miscast(role, name)
        return None
    kind, place = _KEYLESS[role, name]
    module, _, attribute = place.partition(":")

    def start(case: Any, prompts: Prompts) -> Agent:
        function = getattr(import_module(f"osce.agents.keyless.{module}"), attribute)
        # These two controls are the only students that are handed the key.
        if name in ("reference", "harmful"):
            return inline(function(case))
        if role == "student":
            return inline(lambda view: SECTIONS[view.section].keyless_turn(function, view))
        return inline(function)

    return Actor(Role.model_validate({"name": name, "kind": kind}), start)


def _refuse_miscast(role: RoleName, name: str) -> None:
    """Such as `--patient checklist`, unless osce.toml has an alias of that name."""
    if name not in {"none", *(known for _, known in _KEYLESS)}:
        return
    try:
        resolve(name)
    except InputError:
        keyless = next(known for part, known in _KEYLESS if part == role)
        raise InputError(
            f"'{name}' cannot be the {role}. Name a model, or the keyless '{keyless}'."
        ) from None


def _student(model: object, strategy: object) -> Actor:
    code: Any = load_strategy(strategy) if isinstance(strategy, str) else strategy
    named = {"strategy": name_of(strategy), "reference": reference_to(strategy)}
    is_alone = model is None
    if _is_runnable(code) or _is_runnable(model):
        model, code = _placed(model, code)
    _require_callable(code, strategy)
    if model is None:
        if str(getattr(code, "__module__", "")).startswith("osce.agents.strategies"):
            raise InputError(f"The strategy '{name_of(strategy)}' needs a model. Give --student.")
        role = Role(name=name_of(strategy), kind="code", model=None, **named)
        is_function = inspect.isroutine(getattr(code, "func", code))
        return Actor(role, lambda case, prompts: UserStudent(code), is_function=is_function)
    target = resolve(model)
    # An unnamed graph from `file.py:name` goes by that name.
    is_unnamed = target.spec.name in _STOCK_NAMES and isinstance(strategy, str) and is_alone
    name = named["strategy"] if is_unnamed else target.spec.name
    role = Role(name=name, kind="model", model=target.spec, **named)
    return Actor(role, lambda case, prompts: UserStudent(code), target)


def _placed(model: Any, code: Any) -> tuple[object, object]:
    """The model and the code, where one is a runnable. Given alone, it stands for the model."""
    from osce.agents.runnables import as_model, as_strategy, takes_view

    if _is_runnable(code) and model is None and not takes_view(code):
        model, code = code, load_strategy("direct")
    return (
        as_model(model) if _is_runnable(model) else model,
        as_strategy(code) if _is_runnable(code) else code,
    )


def _judge(given: object, model_backed: Callable[[Prompts], Agent]) -> Actor:
    code: Any = load_strategy(given) if isinstance(given, str) and _is_code(given) else given
    if _takes_view(code) or (_is_code(given) and not _is_runnable(code)):
        code = getattr(code, "ainvoke", code)
        _require_callable(code, given)
        role = Role(name=name_of(given), kind="code", reference=reference_to(given))
        return Actor(role, lambda case, prompts: UserAgent(code))
    target = resolve(_placed(code, None)[0] if _is_runnable(code) else code)
    role = Role(name=target.spec.name, kind="model", model=target.spec)
    return Actor(role, lambda case, prompts: model_backed(prompts), target)


def _is_code(given: object) -> bool:
    if isinstance(given, str):
        return ":" in given and not is_provider(given.partition(":")[0]) and names_code(given)
    return callable(given) and not _is_runnable(given)


def _is_runnable(given: object) -> bool:
    return hasattr(given, "ainvoke") and not isinstance(given, type)


def _takes_view(given: Any) -> bool:
    if not _is_runnable(given):
        return False
    from osce.agents.runnables import takes_view

    return takes_view(given)


def _require_callable(code: object, given: object) -> None:
    if not callable(code) or (isinstance(code, type) and "__call__" not in dir(code)):
        raise InputError(
            f"'{name_of(given)}' cannot be called. Give a function of (view, model), "
            "or a class with such a __call__."
        )
