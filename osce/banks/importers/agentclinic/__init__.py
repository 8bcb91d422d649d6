"""AgentClinic's cases, which are notes about a patient and not a script."""
