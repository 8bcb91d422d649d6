"""The default: one call a turn."""

import osce


async def direct(view: osce.StudentView, model: osce.Model) -> str:
    return await model.ask(view.messages)
