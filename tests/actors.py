"""A small station, and models that play it through the loopback server.

Each reply depends on the request alone, so it is the same after a resume or a retry.
"""

import re
from dataclasses import dataclass, field
from pathlib import Path

import osce

WRIST = Path(__file__).parent / "wrist.yaml"
ROLES = {"student": "claude-3-opus", "patient": "gpt-4o", "examiner": "gpt-4"}
FLAGS = ["--cases", WRIST, *(part for role, name in ROLES.items() for part in (f"--{role}", name))]

ANSWERS = {
    "When did it begin?": ("onset", "Yesterday at dusk."),
    "Did you take a tumble?": ("fall", "I slipped on black ice."),
    "Any pills?": ("medicines", "Prednisone for years."),
}
TURNS = {
    "physical_exam": "Feel the wrist - because it hurts. Look in the ears. Bend the elbow.",
    "closure": "I am sorry it hurts. A bone may be broken. Is there anything else?",
    "diagnosis": "Diagnosis 1: Broken navicular\nHistory: slipped; takes steroids; had a fever",
}
VERDICTS = {
    "physical_exam": "Score: 55\nReason: MARK-EXAM\nItems: wrist, wrist.reason",
    "closure": "Score: 60\nReason: MARK-CLOSURE\nItems: impression, compassion, concerns\n"
    'Quote impression: "A bone may be broken"\nQuote compassion: "I am sorry it hurts"\n'
    'Quote concerns: "anything else"',
    "diagnosis": "Score: 40\nReason: MARK-NOTE\nItems: first, dx1, dx1.h1, dx1.h2",
}
SCORES = {"qa": 60, "physical_exam": 50, "closure": 50, "diagnosis": 50, "overall": 52.5}
"""3 of 5 items; (60 + 40) / 2; 3 of 6 items; 22 of 44 points."""
CALLS = 7 + 5 + 6


def role_of(request):
    return {"gpt-4": "examiner", "gpt-4o": "patient"}.get(
        re.sub(r"-\d.*\d$", "", request.model) if request.model.count("-") > 1 else request.model,
        "student",
    )


def last_said(request):
    return re.findall(r"<student>\n(.*?)\n</student>", request.text, re.DOTALL)[-1]


@dataclass
class Play:
    """Use as `server.reply`."""

    questions: list = field(default_factory=lambda: list(ANSWERS))
    turns: dict = field(default_factory=lambda: dict(TURNS))
    verdicts: dict = field(default_factory=lambda: dict(VERDICTS))
    """By section, or by the question that is marked."""

    def __call__(self, request):
        return getattr(self, role_of(request))(request)

    def student(self, request):
        cues = {
            "diagnosis": "left the room",
            "closure": "Close the",
            "physical_exam": "Examine the",
        }
        for section, cue in cues.items():
            if cue in request.text:
                return self.turns[section]
        asked = sum(message["role"] == "assistant" for message in request.body["messages"])
        return self.questions[asked] if asked < len(self.questions) else "END"

    def patient(self, request):
        said = last_said(request)
        item, words = ANSWERS.get(said, ("none", "I see."))
        item = "wrist" if said == self.turns["physical_exam"] else item
        return f"{words}\nItems: {item}\nScore: 1\nReason: MARK-MANNER"

    def examiner(self, request):
        said = last_said(request)
        key = next((section for section, turn in self.turns.items() if turn == said), said)
        item = ANSWERS.get(said, ("none",))[0]
        return self.verdicts.get(key, f"Score: {int(item != 'none')}\nReason: MARK\nItems: {item}")


def run_wrist(**options):
    return osce.run(**{"cases": WRIST, **ROLES, **options})


def requests_to(server, role):
    return [request for request in server.requests if role_of(request) == role]


def main_scores(scores):
    return {name: scores[name] for name in SCORES}
