"""The kinds of exam. They share the models, the journal, resume and the reports."""

from importlib import import_module
from typing import Any

from osce.journal.manifest import ProtocolName
from osce.protocols.base import ExamProtocol

_PACKAGES = {"live": "live", "medqa-cs": "forced", "choice": "choice"}


def protocol_named(name: ProtocolName) -> ExamProtocol[Any]:
    protocol: ExamProtocol[Any] = import_module(f"{__name__}.{_PACKAGES[name]}").PROTOCOL
    return protocol
