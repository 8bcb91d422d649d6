"""What the commands do and print in the terminal. This module stays quick to import."""

import json

import click

from osce.core.text import one_line


def print_json(value: object) -> None:
    print(json.dumps(value, indent=1))


def exit_status(is_complete: bool, stopped: str, otherwise: str, remedy: str) -> int:
    """For incomplete work, first say why: that it `stopped`, or else `otherwise`."""
    if not is_complete:
        cause = f"Error: {stopped}" if stopped else otherwise
        click.echo(one_line(f"{cause} {remedy}", 2000), err=True)
    return 0 if is_complete else 1
