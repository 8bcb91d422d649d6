"""Draft a turn, criticize it, and revise it if need be. Two or three calls a turn."""

import osce

CRITICIZE = """That was a draft, and nobody has heard it. Is anything in it wrong, unsafe, \
repeated or against the instructions? Would something else serve better? Say so briefly. \
If it should stand, reply with the single word KEEP."""

REVISE = "Now write the better turn, in the form that was asked for, and nothing else."


async def reflective(view: osce.StudentView, model: osce.Model) -> str:
    draft = await model.ask(view.messages)
    chat = [*view.messages, ("assistant", draft), ("user", CRITICIZE)]
    critique = await model.ask(chat)
    if critique.strip(" .*\n").upper().endswith("KEEP"):
        return draft
    return await model.ask([*chat, ("assistant", critique), ("user", REVISE)])
