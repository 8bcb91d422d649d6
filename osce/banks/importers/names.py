"""The other names that the name of a diagnosis holds."""

import re

from osce.banks.importers.prose import is_adjective, split_list

_BRACKETS = re.compile(r"\(([^()]*)\)")
_LEAD_IN = re.compile(r"^(?:e\.?g\.?|i\.?e\.?|such as|including|or other|or|likely)[,: ]+", re.I)
_STANDS_ALONE = re.compile(r"[A-Z]{2,6}|\w+(?:itis|osis|oma|ema|thorax|asthma|monia)")


def synonyms_in(name: str) -> tuple[str, ...]:
    """`Gout or pseudogout` gives each, and `Heart failure (HF)` the words and the letters."""
    bare = " ".join(_BRACKETS.sub(" ", name).split())
    found = [bare, *_alternatives(bare)]
    for aside in _BRACKETS.findall(name):
        entries = split_list(_LEAD_IN.sub("", aside.strip()))
        found += [entry for entry in entries if not is_adjective(entry)]
    return tuple(dict.fromkeys(other for other in found if len(other) > 1 and other != name))


def _alternatives(name: str) -> list[str]:
    options = [option.strip() for option in re.split(" and/or | or | vs\\.? |/", name)]
    if len(options) < 2 or not all(options):
        return []
    first, last = options[0].split(), options[-1].split()
    names = []
    for option in options:
        if is_adjective(option) and last[1:]:  # viral or bacterial pneumonia
            names.append(" ".join([option, *last[1:]]))
        elif " " not in option and first[1:] and not _STANDS_ALONE.fullmatch(option):
            names.append(" ".join([*first[:-1], option]))  # vocal cord polyp or nodule
        else:
            names.append(option)
    return names
