"""The providers' documented rules for prompt caches. Entries here never expire."""

import re
from typing import NamedTuple

LOOKBACK = 20


class Use(NamedTuple):
    read: int = 0
    written: int = 0
    entries: frozenset = frozenset()
    """What later requests can read, once this one has been answered."""


def use_of(request, entries):
    """The tokens that a request reads from the cache, and those that it pays to write."""
    blocks = list(_blocks(request))
    if "claude" in request.model:
        least = 4096 if re.search(r"haiku-4.5|opus-4.[56]", request.model) else 1024
        marked = [n for n, block in enumerate(blocks) if block.is_marked]
        assert len(marked) <= 4
        return _at_breakpoints(blocks, marked, least, entries)
    if re.search(r"gpt-(5\.[6-9]|[6-9])", request.model):
        is_off = request.body.get("prompt_cache_options") == {"mode": "explicit"}
        ends = [block for block in blocks if block.ends_user_message or block.is_marked]
        marked = [n for n, block in enumerate(ends) if block.is_marked]
        return _at_breakpoints(ends, marked + [len(ends) - 1] * (not is_off), 1024, entries)
    step = 2048 if "gpt-5.5" in request.model else 128
    text = request.text
    sizes = range(max(1024, step), len(text) // 4 + 1, step)
    prefixes = {hash((request.model, text[: 4 * size])): size for size in sizes}
    read = max((size for prefix, size in prefixes.items() if prefix in entries), default=0)
    return Use(read, 0, frozenset(prefixes))


class _Block(NamedTuple):
    prefix: int
    tokens: int
    """Up to its end."""
    is_marked: bool
    ends_user_message: bool


def _blocks(request):
    system = [{"role": "system", "content": request.body.get("system", [])}]
    prefix, size = hash(request.model), 0
    for message in system + (request.body.get("messages") or request.body["input"]):
        role, content = message.get("role"), message.get("content") or []
        parts = [{"text": content}] if isinstance(content, str) else content
        for part in parts:
            prefix, size = hash((prefix, role, part.get("text"))), size + len(part.get("text", ""))
            is_end = role == "user" and part is parts[-1]
            is_marked = "cache_control" in part or "prompt_cache_breakpoint" in part
            yield _Block(prefix, size // 4, is_marked, is_end)


def _at_breakpoints(blocks, breakpoints, least, entries):
    kept = [n for n in breakpoints if blocks[n].tokens >= least]
    near = (block for n in kept for block in blocks[max(0, n - LOOKBACK) : n + 1])
    read = max((block.tokens for block in near if block.prefix in entries), default=0)
    written = blocks[kept[-1]].tokens - read if kept else 0
    return Use(read, written, frozenset(blocks[n].prefix for n in kept))
