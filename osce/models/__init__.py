"""Providers, retries and cost."""
