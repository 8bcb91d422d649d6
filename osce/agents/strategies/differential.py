"""Keep a ranked differential, and act on what best separates it. Two calls a turn."""

import osce

UPDATE = """Before you reply, think in private. Your differential so far:
{differential}

Rank the three to five likeliest diagnoses (or options) on all that you now know, with a rough \
probability for each. Then name the one unknown that would best separate them. Be brief."""

ACT = """Your private notes:
{differential}

Now take your turn, in the form that was asked for. Where you can ask, examine or test, choose \
what best separates these. Write only the turn itself."""


class Differential:
    def __init__(self) -> None:
        self.differential = "(none yet)"

    async def __call__(self, view: osce.StudentView, model: osce.Model) -> str:
        update = UPDATE.format(differential=self.differential)
        self.differential = await model.ask([*view.messages, ("user", update)])
        act = ACT.format(differential=self.differential)
        return await model.ask([*view.messages, ("user", act)])
