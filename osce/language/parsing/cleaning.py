"""Removes typography, thinking and chat tokens from a reply, and hides what it quotes."""

import re
from typing import NamedTuple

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
THINK_TAG = re.compile(rf"<{_NAME}(?:\s[^<>\n]{{0,80}})?>", re.I)
"""The plain tags, which a prompt may ask for."""

_ANSWER_HEADING = (
    r"^(?:(?:#{1,4} |\*\*)(?:final )?(?:response|answer|reply)[:* ]{0,4}$"
    r"|\*\*final response[:*]{2,3}|here is my response:)"
)
_THINKING_HEADING = (
    r"\A\s*+(?:(?:#{1,4} |\*\*)(?:thinking|(?:thinking|thought) process)[:* ]{0,4}$"
    r"|here is my thought process:)"
    rf"(?=(?s:.*?){_ANSWER_HEADING}|(?s:.*)(?-i:[a-z,])\Z)"  # It is closed, or breaks off.
)
_OPEN = (
    rf"{THINK_TAG.pattern}|\[think\]|◁think▷|<\|(?:begin_of_thought|start_thinking)\|>"
    r"|<unused94>|<\|channel>"  # MedGemma, Gemma 4
    # gpt-oss, with its tokens or with only the words between them.
    r"|<\|channel\|>(?:analysis|commentary)|\A\s*+(?-i:(?:assistant)?analysis(?=[A-Z\d\"*]))"
)
_CLOSE = (
    rf"</\s?{_NAME}\s?>|\[/think\]|◁/think▷|<\|(?:end_of_thought|end_thinking)\|>"
    r"|<unused95>|<channel\|>|\[begin final response\]"
    r"|<\|channel\|>final(?:[^\n]{0,30}?<\|message\|>)?|(?-i:assistantfinal)"
)
_END_OF_TURN = (
    r"<\|(?:im_end|eot_id|eom_id|eot|end|return|endoftext|end_of_text|end_of_turn(?:_token)?"
    r"|endofturn|end_response|user|assistant)\|>|<｜(?:end▁of▁sentence|User|Assistant)｜>"
    r"|</s>|<eos>|<end_of_turn>|<turn\|>|\[end final response\]|\[/?INST\]"
    r"|(?:<\|im_start\|>|<start_of_turn>|<\|turn>|<\|start\|>|<\|start_header_id\|>)"
    r"(?:assistant|model)?(?:<\|end_header_id\|>)?|<\|start_response\|>"
)
# A tag inside a quotation is only mentioned: an examiner may quote a student who wrote one.
_MENTION = r"""(?<![^\s(:\[{])(?:"[^"]*+"|“[^“”]*+”|`[^`\n]++`)(?!\w)"""
_TAG = re.compile(f"(?P<open>{_OPEN})|(?P<close>{_CLOSE})", re.I)
_TAG_OR_MENTION = re.compile(f"{_TAG.pattern}|(?P<end>{_END_OF_TURN})|{_MENTION}", re.I)
# Where the server's template opened gpt-oss's thinking, its end looks like the end of the turn.
_BEFORE_THE_FINAL_CHANNEL = re.compile(r"(?:<\|end\|>)?<\|start\|>assistant<\|channel\|>final")
_MAY_HOLD_A_TAG = re.compile(r"[<\[◁]|analysis|assistantfinal")
_UNDER_HEADINGS = re.compile(
    rf"{_THINKING_HEADING}(?P<thought>(?s:.*?))(?:{_ANSWER_HEADING}|\Z)", re.I | re.M
)
_THINKING_ALOUD = re.compile(
    r"\W*+(?:(?:ok(?:ay)?|alright|so|well|right|first|now)\W{1,3}){0,3}"
    r"(?:hm+\b|thought\n|thinking process|(?:we|I) (?:need|have) to (?:ask|answer|figure|respond"
    r"|decide|determine|think|play|produce|work out)(?! you)|the user\b|the student (?:asks|is ask)"
    r"|let(?: me|['’]s) (?:think|see[.,]|reason|figure|try to figure|work through|break|tackle))"
    r"|\W*+(?:okay|alright)\W{1,3}(?:so\W{1,2})?"
    r"(?:the (?:patient|question|doctor|student)|I should|we have)\b",
    re.I,
)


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


class Separated(NamedTuple):
    words: str
    thinking: str = ""
    ended: bool = False
    """Whether a token closed the turn, so that the words are whole."""


def separate(text: str) -> Separated:
    """A reply's own words, up to the end of its turn, and apart from them its thinking.

    Some servers send no opening tag, so all before a lone closing tag is thought. A block
    that never closes was cut off, and all of it is thought.
    """
    kept: list[str] = []
    thoughts: list[str] = []
    start, thinking = 0, False
    if headed := _UNDER_HEADINGS.match(text):
        thoughts.append(headed["thought"])
        start = headed.end()
    position = start if _MAY_HOLD_A_TAG.search(text) else len(text)
    while tag := (_TAG if thinking else _TAG_OR_MENTION).search(text, position):
        position = tag.end()
        if tag.lastgroup is None or (thinking and tag["open"]):
            continue
        before, start = text[start : tag.start()], position
        if tag["close"] and not thinking:
            thoughts += kept
            kept.clear()
        (thoughts if tag["close"] else kept).extend([before] if kept or before.strip() else [])
        thinking = bool(tag["open"])
        if (
            tag.lastgroup == "end"
            and kept
            and not _BEFORE_THE_FINAL_CHANNEL.match(text, tag.start())
        ):
            return Separated("".join(kept).strip(), _joined(thoughts), ended=True)
    (thoughts if thinking else kept).append(text[start:])
    return Separated("".join(kept).strip() if start else text, _joined(thoughts))


def _joined(thoughts: list[str]) -> str:
    return _MARKUP.sub("", "\n".join(thoughts)).strip()


def without_thinking(text: str) -> str:
    return separate(text).words.strip()


def opens_as_thinking(text: str) -> bool:
    """Whether untagged text starts as models do when they talk to themselves."""
    return bool(_THINKING_ALOUD.match(text))
