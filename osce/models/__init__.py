"""Providers, retries and prices."""
