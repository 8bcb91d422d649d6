"""Default limits on model calls. This module imports nothing."""

DEFAULT_CONCURRENCY = 8
"""Calls in flight to one model: few enough for an ordinary API account."""

DEFAULT_TIMEOUT = 120.0
"""Seconds for one try, from sending to the last byte."""

THINKING_TIMEOUT = 600.0
"""The same, for a model that may think for minutes. It is as long as Anthropic's SDK waits."""

DEFAULT_RETRIES = 9
"""If one try in five fails, one call in ten million runs out."""
