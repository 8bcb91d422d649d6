"""What the README's commands cost, from a server that bills by the providers' cache rules."""

import json
import random
from collections.abc import Iterator
from functools import cache

from genai_prices import Usage, calc_price

from benchmarks.speed.harness import Harness
from osce.engine.dry_run import LONG_REPLY, SHORT_REPLY
from osce.engine.exam import USUAL_HISTORY_TURNS
from tests.loopback import Received
from tests.loopback.protocols import tokens

STUDENT = "claude-sonnet-4-6"
CASES = "1,12,23,34"
JUDGES = ("gpt-5.5", "gpt-5.6")
BATCH_HITS = (1, 0.3, 0)
"""The share of a batch's rows that find the cache. Anthropic gives 30 to 98%."""


def cost(harness: Harness) -> Iterator[str]:
    server, dice = harness.server, random.Random(0)
    server.has_cache = True
    server.reply, server.delay = _reply, lambda request: 0 if request.is_batched else 0.02
    for judge in JUDGES:
        run = ("run", "--case", CASES, "--student", STUDENT)
        dry = json.loads(harness.osce(*run, "--examiner", judge, "--dry-run", "--json").output)
        whole = _bill(harness, *run, "--examiner", judge)
        yield f"{judge} as patient and examiner: ${whole:.2f}"
        yield f"  the dry run says ${dry['cost_usd']:.2f}, {dry['cost_usd'] / whole - 1:+.0%}"
        if harness.is_release:
            continue
        out = harness.scratch / judge
        scripted = _bill(harness, *run, "--examiner", "none", "--out", out)
        yield f"  --examiner none, with the scripted patient: ${scripted:.2f}"
        played = _bill(harness, *run, "--examiner", "none", "--patient", judge)
        yield f"  --examiner none, with {judge} as the patient: ${played:.2f}"
        for share in BATCH_HITS:
            server.finds_cache = lambda r, hits=share: not r.is_batched or dice.random() < hits
            marked = _bill(harness, "regrade", out, "--examiner", judge, "--batch")
            yield f"  regrade --batch, if {share:.0%} of rows find the cache: ${marked:.2f}"
    server.has_cache = False


def _bill(harness: Harness, *arguments: object) -> float:
    harness.osce(*arguments)
    total = 0.0
    for request, answer in harness.server.answered:
        usage = Usage(
            input_tokens=tokens(request.text),
            output_tokens=tokens(answer.text),
            cache_read_tokens=answer.cached_tokens,
            cache_write_tokens=answer.written_tokens,
        )
        price = float(calc_price(usage, request.model).total_price)
        total += price / 2 if request.is_batched else price
    return total


def _reply(request: Received) -> str:
    """As long as the dry run assumes, so that the two differ only in how they bill."""
    messages, text = request.messages, request.text
    if "standardized patient" in messages[0][1][:40]:
        return _padded("{}\nItems: none\nScore: 1\nReason: Polite and plain.", SHORT_REPLY)
    if "the examiner" in messages[0][1][:40]:
        size = SHORT_REPLY if text.count("Part: ") == 1 else LONG_REPLY
        return _padded("Score: 0\nReason: {}\nItems: none\nUnsafe: none", size)
    if "Examine the patient." in text:
        return _padded("{}", LONG_REPLY)
    asked = sum(role == "assistant" for role, _ in messages)
    return _padded("{}?", SHORT_REPLY) if asked < USUAL_HISTORY_TURNS else "END"


@cache
def _padded(form: str, size: int) -> str:
    return form.format(("tell me " * size)[: 4 * size - len(form)])
