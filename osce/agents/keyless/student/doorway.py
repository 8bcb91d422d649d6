"""What the checklist student makes of the note on the door."""

import re
from dataclasses import dataclass
from functools import cached_property

_AGE = re.compile(r"(\d{1,3})[- ](year|month|week|day|yo\b|y/o)", re.IGNORECASE)
_A_YEAR = {"month": 12, "week": 52, "day": 365}
_FEMALE = re.compile(r"\b(?:woman|girl|female|daughter|mrs|ms)\b", re.IGNORECASE)
_MALE = re.compile(r"\b(?:man|boy|male|son|mr)\b", re.IGNORECASE)
_ARRIVAL = re.compile(r"\b(?:comes|brought|brings|presents|calls|arrives)\b")
_COMPLAINT = re.compile(
    r"\b(?:with|because of|complain\w* of|about|for) ((?:(?:an? )?\w+, )?"
    r"(?:(?!\b(?:that|which|since|for|after|when|at|who|years|and (?:is|has))\b)[\w' -]){3,50})"
    r"(?![\w'])",
    re.IGNORECASE,
)
_COMPANION = re.compile(r"(?:his|her|their) (?:mother|father|wife|husband|son|daughter|parent)")
_OLDEST_SPOKEN_FOR = 11
_ADULT = 40


@dataclass(frozen=True)
class Visit:
    scenario: str
    age: float
    sex: str
    is_by_telephone: bool

    @classmethod
    def read(cls, doorway: str) -> "Visit":
        scenario = doorway.partition("\n\n")[0]
        age = _AGE.search(scenario)
        years = int(age[1]) / _A_YEAR.get(age[2].lower(), 1) if age else _ADULT
        # The word after the age is the patient's; an earlier one may be a parent's.
        rest = scenario[age.start() if age else 0 :]
        found = {"female": _FEMALE.search(rest), "male": _MALE.search(rest)}
        places = {sex: word.start() for sex, word in found.items() if word}
        by_telephone = re.search(r"phone|\bcall(?:s|ing|ed)\b", scenario, re.IGNORECASE)
        return cls(
            scenario, years, min(places, key=places.__getitem__, default=""), bool(by_telephone)
        )

    @cached_property
    def complaint(self) -> str:
        arrival = _ARRIVAL.search(self.scenario)
        reasons = _COMPLAINT.finditer(self.scenario, arrival.end() if arrival else 0)
        named = (found[1].strip() for found in reasons)
        fitting = (text for text in named if not _COMPANION.match(text) and not _AGE.search(text))
        return next(fitting, "this illness")

    @property
    def is_spoken_for(self) -> bool:
        return self.age <= _OLDEST_SPOKEN_FOR

    def fits(self, who: str) -> bool:
        """Whether the patient is among those described, as in `female 14-50`, `45+` or `any`."""
        sex = who.split()[0]
        if sex in ("female", "male") and self.sex not in (sex, ""):
            return False
        youngest, oldest = [*map(int, re.findall(r"\d+", who)), 0, 0][:2]
        return youngest <= self.age <= (oldest or self.age)

    def phrase(self, template: str) -> str:
        """The template with the pronouns that suit whoever is answering."""
        forms = ("you", "you", "your", "do", "have")
        if self.is_spoken_for:
            pronouns = ("she", "her", "her") if self.sex == "female" else ("he", "him", "his")
            forms = (*pronouns, "does", "has")
        filled = dict(zip(("you", "them", "your", "do", "have"), forms, strict=True))
        text = template.format(complaint=self.complaint, **filled)
        return text[0].upper() + text[1:]
