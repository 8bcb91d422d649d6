"""Finding a strategy by name, and naming one so that a resume can find it again."""

import importlib
import importlib.util
import inspect
import re
import sys
from functools import reduce
from importlib.metadata import entry_points
from pathlib import Path
from types import ModuleType
from typing import Any

from osce.core.errors import InputError
from osce.core.hashing import digest
from osce.core.text import one_line
from osce.models.names import run_name

ENTRY_POINTS = "osce.strategies"
BUILT_IN = {
    "direct": "osce.agents.strategies.direct:direct",
    "differential": "osce.agents.strategies.differential:Differential",
    "reflective": "osce.agents.strategies.reflective:reflective",
    "panel": "osce.agents.strategies.panel:panel",
    "self-consistency": "osce.agents.strategies.self_consistency:self_consistency",
}


def load_strategy(reference: str) -> Any:
    """By built-in name, `module:name`, `file.py:name` or the name of an entry point."""
    place, _, name = _full_reference(reference).rpartition(":")
    try:
        module = _import_file(Path(place)) if place.endswith(".py") else _import_module(place)
    except (Exception, SystemExit) as error:
        raise InputError(
            f"Cannot load {reference}: {type(error).__name__}: {one_line(str(error))}. "
            "Check the name and the code; --debug shows the traceback."
        ) from error
    try:
        return reduce(getattr, name.split("."), module)
    except AttributeError as error:
        raise InputError(f"{place} defines no '{name}'. Check the spelling.") from error


def reference_to(strategy: object) -> str:
    """What loads the strategy in another process and folder, or "" if nothing does."""
    if isinstance(strategy, str):
        place, _, name = strategy.rpartition(":")
        if not place:
            return strategy
    else:
        place, name = getattr(strategy, "__module__", ""), getattr(strategy, "__qualname__", "")
        if place == "__main__" or getattr(sys.modules.get(place), name, None) is not strategy:
            return ""
    file = Path(place) if place.endswith(".py") else _loose_file(place)
    return f"{file.expanduser().resolve() if file else place}:{name}"


def name_of(strategy: object) -> str:
    if isinstance(strategy, str):
        return strategy.rpartition(":")[2]
    named = getattr(strategy, "func", strategy)  # A functools.partial has no name of its own.
    own = run_name(named) or getattr(named, "__name__", None) or getattr(named, "name", None)
    return own if isinstance(own, str) else type(named).__name__


def names_code(name: str) -> bool:
    """Whether a role's name is `file.py:name` or `module:name`, and so not a model."""
    place = name.rpartition(":")[0]
    if place.endswith(".py"):
        return True
    if not all(part.isidentifier() for part in place.split(".")):
        return False
    _search_working_folder()
    package = place.partition(".")[0]
    return package in sys.modules or importlib.util.find_spec(package) is not None


def _full_reference(reference: str) -> str:
    if ":" in reference:
        # A run in format 1 may name a built-in strategy by its former module.
        return re.sub(r"^osce\.strategies\.", "osce.agents.strategies.", reference)
    if reference.endswith(".py"):
        raise InputError(f"Say which strategy in {reference} to use, as in {reference}:NAME.")
    if built_in := BUILT_IN.get(reference.replace("_", "-")):
        return built_in
    installed = {e.name: f"{e.module}:{e.attr}" for e in entry_points(group=ENTRY_POINTS)}
    if reference not in installed:
        names = ", ".join([*BUILT_IN, *installed])
        raise InputError(
            f"There is no strategy '{reference}'. Use {names}, module:name or file.py:name."
        )
    return installed[reference]


def _loose_file(module_name: str) -> Path | None:
    """The file of a module that is in no package, and may not be on the path next time."""
    module = sys.modules.get(module_name)
    if module is None or module.__package__ or not getattr(module, "__file__", None):
        return None
    return Path(inspect.getfile(module))


def _search_working_folder() -> None:
    if str(Path.cwd()) not in sys.path:
        sys.path.append(str(Path.cwd()))


def _import_module(name: str) -> ModuleType:
    _search_working_folder()
    return importlib.import_module(name)


def _import_file(path: Path) -> ModuleType:
    path = path.expanduser().resolve()
    module = ModuleType(f"{path.stem}_{digest(str(path))}")
    module.__file__ = str(path)
    sys.modules[module.__name__] = module
    if str(path.parent) not in sys.path:
        sys.path.append(str(path.parent))
    # Compiled from source, since cached bytecode can miss an edit made within the same second.
    exec(compile(path.read_bytes(), path, "exec"), module.__dict__)
    return module
