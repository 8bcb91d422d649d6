"""Simulated clinical exams for language models and people.

The names in `__all__` are the public API. Each loads on first use, so that the command starts fast.
"""

from importlib import import_module
from typing import TYPE_CHECKING

__version__ = "0.1.0"

if TYPE_CHECKING:
    from osce.agents.chat_model import ChatModel as ChatModel
    from osce.agents.handle import Model as Model
    from osce.api import abench as abench
    from osce.api import aregrade as aregrade
    from osce.api import aresume as aresume
    from osce.api import arun as arun
    from osce.api import bench as bench
    from osce.api import forecast as forecast
    from osce.api import forecast_bench as forecast_bench
    from osce.api import load_cases as load_cases
    from osce.api import regrade as regrade
    from osce.api import resume as resume
    from osce.api import run as run
    from osce.case import Case as Case
    from osce.comparison import Comparison as Comparison
    from osce.comparison import compare as compare
    from osce.environment import Environment as Environment
    from osce.errors import BudgetSpent as BudgetSpent
    from osce.errors import InputError as InputError
    from osce.errors import OsceError as OsceError
    from osce.parsing.choice import parse_choice as parse_choice
    from osce.parsing.verdict import parse_verdict as parse_verdict
    from osce.results.attempt import Attempt as Attempt
    from osce.results.run import Run as Run
    from osce.results.run import load_run as load_run
    from osce.verdict import Verdict as Verdict
    from osce.views import Answer as Answer
    from osce.views import ExaminerView as ExaminerView
    from osce.views import PatientView as PatientView
    from osce.views import StudentView as StudentView

_EXPORTS = {
    "agents.chat_model": ["ChatModel"],
    "agents.handle": ["Model"],
    "api": [
        *("run", "arun", "bench", "abench", "resume", "aresume", "regrade", "aregrade"),
        *("forecast", "forecast_bench", "load_cases"),
    ],
    "comparison": ["Comparison", "compare"],
    "case": ["Case"],
    "environment": ["Environment"],
    "errors": ["BudgetSpent", "InputError", "OsceError"],
    "parsing.choice": ["parse_choice"],
    "parsing.verdict": ["parse_verdict"],
    "results.attempt": ["Attempt"],
    "results.run": ["Run", "load_run"],
    "verdict": ["Verdict"],
    "views": ["Answer", "ExaminerView", "PatientView", "StudentView"],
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
