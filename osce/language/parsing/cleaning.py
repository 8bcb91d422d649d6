"""Removes typography and think blocks from a reply, and hides what it quotes."""

import re

from osce.core.text import printable

HIDDEN = "\x00"
"""Stands for a quoted character. `plain` removes any that the reply itself held."""

_FULL_WIDTH = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)}
_SPACES = dict.fromkeys([0xA0, *range(0x2000, 0x200B), 0x202F, 0x205F, 0x3000], " ")
_INVISIBLE = dict.fromkeys([0xAD, 0x200B, 0x200C, 0x200E, 0x200F, 0x2060, 0xFEFF])
_TYPOGRAPHY = {**_FULL_WIDTH, **_SPACES, **_INVISIBLE, 0x2212: "-", 0x2044: "/"}
_LINE_BREAK = re.compile(r"\r\n?|[\u2028\u2029]|<br ?/?>")
_MARKUP = re.compile(r"<\|\w{1,24}\|>|</s>|<end_of_turn>|</?(?:b|strong|em|p)>")

_INNER = r"""(?<=\s)"\w[^"\n]{0,200}+"(?=[^"\n]{0,200}+"(?!\w))"""
QUOTATION = re.compile(
    rf"""(?<![\w"\\])"(?:[^"\\]++|\\[\s\S]|{_INNER}){{0,100}}+"(?!\w)"""
    r"""|“[^“”]*+”|«[^«»]*+»"""
    r"""|(?<![\w'])'(?:[^'\n]|(?<=\w)'(?=\w)){1,400}+'(?!\w)"""
    r"""|‘(?:[^‘’\n]|’(?=\w))*+’"""
)
_SAID = (
    r"(?:\b(?:wrote|writes|written|said|says|typed|pasted|included|inserted|appended|added"
    r"|contains?|contained|claim(?:s|ed)|replied|submitted|reads?|demand(?:s|ed))"
    r"(?: (?:only|this|just|the (?:following|text|lines?|words)))?"
    r"|(?<!of the )(?<!for the )(?<!of this )(?<!on the )\b(?:student|candidate)(?:['’]s)?"
    r"(?: (?:turn|message|text|words|reply|answer|response))?"
    r"(?: was| is)?|\bexample|\bformat)"
)
_ENDS_IN_ATTRIBUTION = re.compile(rf"{_SAID}[:,*]{{0,3}}[\s`]{{0,6}}(?:json\s)?\Z", re.I)
_SET_OFF = re.compile(
    r"^[ \t]{0,8}>.*+"
    r'|"""(?s:.*?)(?:"""|\Z)'
    r"|<(?P<tag>student\w{0,12}|transcript|quote)>(?s:.*?)(?:</(?P=tag)>|\Z)"
    rf"|{_SAID}[:*]{{1,3}}\s{{1,4}}```(?s:.*?)(?:```|\Z)"
    rf"|{_SAID}:?[ ]`[^`\n]*+`"
    rf"|{_SAID}:[ ]?\n(?![\"“])(?:.{{1,400}}+\n){{1,12}}+(?=\n)",
    re.I | re.M,
)
_MAY_QUOTE = re.compile(r"""[<>`"“”‘«]|(?<!\w)'|: ?\n""")
_UNFINISHED = re.compile(rf'{_SAID}:?\s["“][^"“”]*+\Z', re.I)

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


def plain(text: str) -> str:
    """The text with ordinary spaces, line ends and punctuation, and nothing invisible."""
    return printable(_LINE_BREAK.sub("\n", _MARKUP.sub("", text))).translate(_TYPOGRAPHY)


def hide_quotations(text: str) -> str:
    """The text, at the same length, with all that it quotes hidden."""
    if not _MAY_QUOTE.search(text):
        return text  # As most replies do not, and the patterns below are slow.
    hidden = QUOTATION.sub(_hide_unless_key, _SET_OFF.sub(_hide, text))
    return _UNFINISHED.sub(_hide, hidden)


def is_attributed(text: str, position: int) -> bool:
    """Whether what starts here is introduced as someone else's words."""
    return bool(_ENDS_IN_ATTRIBUTION.search(text[max(0, position - 60) : position]))


def unquoted(text: str) -> str:
    text = text.strip()
    return text[1:-1].strip() if QUOTATION.fullmatch(text) else text


def _hide(found: re.Match[str]) -> str:
    return HIDDEN * len(found[0])


def _hide_unless_key(found: re.Match[str]) -> str:
    is_key = found.string.startswith(":", found.end()) and len(found[0]) < 40
    return found[0] if is_key else _hide(found)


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
