"""Whether a patient kept to its script."""

from osce.audit.findings import Audit, Check, Finding
from osce.audit.keyless import audit_patient

__all__ = ["Audit", "Check", "Finding", "audit_patient"]
