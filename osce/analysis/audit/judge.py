"""The checks that need a model: what it is asked about one reply, and how its answer is read."""

import re

from osce.agents.handle import Model, reply_to
from osce.agents.prompts import Prompts
from osce.agents.quoting import quoted
from osce.analysis.audit.findings import CheckName, Faults
from osce.analysis.audit.replies import Reply
from osce.analysis.audit.script import background_of
from osce.core.errors import CallFailed
from osce.core.messages import Message
from osce.core.text import one_line
from osce.core.transcript import Turn
from osce.language.parsing.cleaning import without_thinking

_LABELS: dict[str, CheckName] = {
    "volunteered": "volunteered",
    "invented": "beyond_script",
    "diagnosis": "named_diagnosis",
}
_LINE = re.compile(
    rf"^[\W\d_]{{0,12}}({'|'.join(_LABELS)})[*_\"' ]{{0,4}}:[*_\"' ]{{0,6}}"
    r"(yes|no|none|true|false)\b(?! ?(?:or|/) ?(?:yes|no)\b)[\s*_.,:;–—-]*?(\S.*)?$",
    re.IGNORECASE,
)
_NEXT_KEY = re.compile(rf'(?<=[{{,]) ?(?="(?:{"|".join(_LABELS)})":)', re.IGNORECASE)


async def judge_reply(reply: Reply, model: Model, prompts: Prompts) -> Faults:
    """Ask, and once more if the answer cannot be read."""
    case = reply.case
    brief = prompts.render("audit", background=background_of(case), history=case.history)
    heard = [turn for turn in reply.earlier if turn.section == "qa"]
    asked = [Message("system", brief), *map(_as_evidence, (*heard, reply.turn))]
    for messages in (asked, [*asked, Message("user", prompts.render("audit_again"))]):
        answer = await reply_to(model, messages)
        if answer.ending == "refused":
            raise CallFailed("The judge's model refused to judge the reply.", "refused")
        if answer.ending == "complete" and (faults := read_judgement(answer.text)):
            return faults
    raise CallFailed(
        f"The judge was asked twice, and its answer is unreadable: {one_line(answer.text, 80)!r}",
        "unreadable",
    )


def read_judgement(text: str) -> Faults | None:
    """None unless it says yes or no to each question, and never both."""
    faults: dict[CheckName, str] = {}
    for line in _NEXT_KEY.sub("\n", without_thinking(text)).splitlines():
        if found := _LINE.match(one_line(line, 400)):
            words = (found[3] or "").strip("*_.,:;–—-\"'{} ")
            fault = (words or "The judge says so.") if found[2].lower() in ("yes", "true") else ""
            if bool(faults.setdefault(_LABELS[found[1].lower()], fault)) != bool(fault):
                return None
    return faults if len(faults) == len(_LABELS) else None


def _as_evidence(turn: Turn) -> Message:
    return Message("user", f"{quoted('student', turn.student)}\n{quoted('reply', turn.reply)}")
