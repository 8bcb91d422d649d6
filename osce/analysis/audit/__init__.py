"""Whether a patient kept to its script."""

from osce.analysis.audit.findings import Audit, Check, Finding
from osce.analysis.audit.keyless import audit_patient

__all__ = ["Audit", "Check", "Finding", "audit_patient"]
