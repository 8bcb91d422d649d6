"""Other people's words inside a prompt, as data."""

import re

_OUR_TAGS = re.compile(r"<(?=\s{0,20}/?\s{0,20}(?:student|reply|turn|context)\b)", re.IGNORECASE)


def quoted(tag: str, text: str) -> str:
    """The text between tags, which nothing in it can close."""
    return f"<{tag}>\n{_OUR_TAGS.sub('&lt;', text)}\n</{tag}>"
