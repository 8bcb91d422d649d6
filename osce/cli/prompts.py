"""`osce prompts`"""

from pathlib import Path

import click

from osce.core.errors import InputError


@click.command("prompts")
@click.argument("folder", type=Path)
def command(folder: Path) -> None:
    """Copy the prompts to a folder, to edit for --prompts."""
    from osce.agents.prompts import bundled_prompts

    paths = {folder / f"{name}.md": text for name, text in bundled_prompts().items()}
    if taken := [path for path in paths if path.exists()]:
        raise InputError(f"{taken[0]} exists, and is not overwritten. Choose another folder.")
    folder.mkdir(parents=True, exist_ok=True)
    for path, text in paths.items():
        path.write_text(text, "utf-8")
    click.echo(f"Wrote {len(paths)} prompts to {folder}. Delete those that you do not change.")
