"""Simulated clinical exams for language models and people.

The names in `__all__` are the public API. Each loads on first use, so that the command starts fast.
"""

from importlib import import_module
from typing import TYPE_CHECKING

__version__ = "0.1.0"

if TYPE_CHECKING:
    from osce.agents.chat_model import ChatModel as ChatModel
    from osce.agents.model_handle import Model as Model
    from osce.analysis.comparison.paired import Comparison as Comparison
    from osce.analysis.comparison.paired import compare as compare
    from osce.api import abench as abench
    from osce.api import amark as amark
    from osce.api import aregrade as aregrade
    from osce.api import aresume as aresume
    from osce.api import arun as arun
    from osce.api import bench as bench
    from osce.api import forecast as forecast
    from osce.api import forecast_bench as forecast_bench
    from osce.api import load_cases as load_cases
    from osce.api import mark as mark
    from osce.api import regrade as regrade
    from osce.api import resume as resume
    from osce.api import run as run
    from osce.core.case import Case as Case
    from osce.core.errors import BudgetSpent as BudgetSpent
    from osce.core.errors import InputError as InputError
    from osce.core.errors import OsceError as OsceError
    from osce.core.images import Image as Image
    from osce.core.views import Answer as Answer
    from osce.core.views import ExaminerView as ExaminerView
    from osce.core.views import PatientView as PatientView
    from osce.core.views import StudentView as StudentView
    from osce.core.views import Verdict as Verdict
    from osce.engine.saved_attempt import Attempt as Attempt
    from osce.engine.saved_run import Run as Run
    from osce.engine.saved_run import load_run as load_run
    from osce.environment import Environment as Environment
    from osce.language.parsing.choice import parse_choice as parse_choice
    from osce.language.parsing.verdict import parse_verdict as parse_verdict

_EXPORTS = {
    "agents.chat_model": ["ChatModel"],
    "agents.model_handle": ["Model"],
    "api": [
        *("run", "arun", "bench", "abench", "resume", "aresume", "regrade", "aregrade"),
        *("forecast", "forecast_bench", "load_cases", "mark", "amark"),
    ],
    "analysis.comparison.paired": ["Comparison", "compare"],
    "core.case": ["Case"],
    "core.images": ["Image"],
    "environment": ["Environment"],
    "core.errors": ["BudgetSpent", "InputError", "OsceError"],
    "language.parsing.choice": ["parse_choice"],
    "language.parsing.verdict": ["parse_verdict"],
    "engine.saved_attempt": ["Attempt"],
    "engine.saved_run": ["Run", "load_run"],
    "core.views": ["Answer", "ExaminerView", "PatientView", "StudentView", "Verdict"],
}
_HOMES = {name: module for module, names in _EXPORTS.items() for name in names}

if not TYPE_CHECKING:
    __all__ = sorted(_HOMES)

    def __getattr__(name: str) -> object:
        if name not in _HOMES:
            raise AttributeError(f"module 'osce' has no attribute '{name}'")
        return getattr(import_module(f"osce.{_HOMES[name]}"), name)

    def __dir__() -> list[str]:
        return [*__all__, "__version__"]
