"""Three doctors advise at the same time, and a chair decides. Four calls a turn."""

import osce

DOCTORS = {
    "generalist": "You look for the likeliest explanation.",
    "skeptic": "You look for what does not fit, and for dangers that must not be missed.",
    "steward": "You weigh the patient's comfort and the cost, and say when enough is known.",
}

ADVISE = """Do not take the turn yet. You are the {name} on a panel of doctors. {outlook} \
In a few sentences, advise the panel what this turn should be, and why."""

DECIDE = """The panel advises you in private:

{advice}

Weigh this, and take your turn in the form that was asked for. Write only the turn itself."""


async def panel(view: osce.StudentView, model: osce.Model) -> str:
    briefs = [ADVISE.format(name=name, outlook=outlook) for name, outlook in DOCTORS.items()]
    opinions = await model.ask_all([*view.messages, ("user", brief)] for brief in briefs)
    advice = "\n\n".join(f"The {n}: {text}" for n, text in zip(DOCTORS, opinions, strict=True))
    return await model.ask([*view.messages, ("user", DECIDE.format(advice=advice))])
