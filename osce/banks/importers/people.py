"""Age, sex and companion, from a line such as `a 3-month-old boy, brought by his father`."""

import re

CARERS = (
    "(?:grand|step)?(?:mother|father|parent)s?|mom|mum|dad|guardian|caregiver|caretaker|carer"
    "|babysitter|aunt|uncle|wife|husband|spouse|daughter|son|sister|brother"
)
ADULT = 18

_AGE = re.compile(
    r"\b(\d{1,3}(?:\.\d)?)[- ]?(year|yr|month|mo|week|day|hour)s?[- ]old|\b(\d{1,3}) ?y/?o\b", re.I
)
_IN_A_YEAR = {"month": 12, "mo": 12, "week": 52, "day": 365, "hour": 8760}
_SEXES = {
    "female": "female|woman|girl|lady|daughter|primigravida",
    "male": "male|man|boy|gentleman|son",
}


def ages_in(text: str) -> list[float]:
    """In years, in the order of the text."""
    ages = [
        round(float(number or years) / _IN_A_YEAR.get(unit.lower(), 1), 3)
        for number, unit, years in _AGE.findall(text)
    ]
    newborn = [0.0] if re.search(r"\b(?:newborn|neonate)\b", text, re.I) else []
    return [age for age in ages if age <= 120] or newborn


def sex_in(text: str) -> str:
    found = re.search(rf"\b(?:({_SEXES['female']})|{_SEXES['male']})\b", text, re.I)
    return ("female" if found[1] else "male") if found else ""


def parent_in(text: str) -> str:
    """Such as `the mother`, or nothing."""
    found = re.search(
        r"\b((?:grand)?(?:mother|father|parent)|mom|mum|dad|guardian|caregiver)s?\b", text, re.I
    )
    return f"the {found[1].lower()}" if found else ""
