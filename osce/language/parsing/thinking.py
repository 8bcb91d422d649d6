"""A reasoning model's private thoughts are no part of its reply."""

import re

_NAME = r"(?:\w{1,8}:)?(?:think|thinking|thoughts?|reasoning|scratchpad)"
_OPEN = (
    rf"<{_NAME}(?:\s[^<>\n]{{0,80}})?>|\[think\]|◁think▷|<\|begin_of_thought\|>"
    r"|<\|channel\|>analysis"
)
_CLOSE = (
    rf"</\s?{_NAME}\s?>|\[/think\]|◁/think▷|<\|end_of_thought\|>"
    r"|<\|channel\|>final<\|message\|>"
)
# A tag inside a quotation is only mentioned: an examiner may quote a student who wrote one.
_MENTION = r"""(?<![^\s(:\[{])(?:"[^"]*+"|“[^“”]*+”|`[^`\n]++`)(?!\w)"""
_TAG = re.compile(f"(?P<open>{_OPEN})|(?P<close>{_CLOSE})", re.I)
_TAG_OR_MENTION = re.compile(f"{_TAG.pattern}|{_MENTION}", re.I)


def without_thinking(text: str) -> str:
    """The reply without its think blocks.

    Some servers send no opening tag, so all before a lone closing tag is thought. A block
    that never closes was cut off, and nothing of it is kept.
    """
    kept: list[str] = []
    start = position = 0
    thinking = False
    while tag := (_TAG if thinking else _TAG_OR_MENTION).search(text, position):
        position = tag.end()
        if tag["open"] and not thinking:
            kept.append(text[start : tag.start()])
            thinking = True
        elif tag["close"]:
            if not thinking:
                kept.clear()
            start, thinking = position, False
    if not thinking:
        kept.append(text[start:])
    return "".join(kept).strip()
