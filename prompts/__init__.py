"""The prompts, one Jinja template in a Markdown file each."""
