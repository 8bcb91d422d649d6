"""`osce graph`"""

import click


@click.command("graph")
@click.argument("protocol", default="live")
def command(protocol: str) -> None:
    """Print an exam's compiled graph as Mermaid: live, medqa-cs or choice."""
    from osce.engine.exam import EXAMS

    click.echo(EXAMS[protocol].graph().get_graph().draw_mermaid(with_styles=False), nl=False)
