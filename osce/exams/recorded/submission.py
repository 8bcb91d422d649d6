"""A recorded consultation with what it is marked against, and the arithmetic of its mark."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from osce.banks.marking_criteria import Criterion
from osce.banks.transcripts import Speech
from osce.core.case import Case
from osce.core.checklist import closure_items
from osce.core.marks import Mark
from osce.core.rubric import Rubric, Scores, mean_of
from osce.core.section import SECTIONS, Section, standard_sections
from osce.core.transcript import Record, SectionName, Turn
from osce.exams.station.sections.history import BARRAGE
from osce.language.questions import is_question
from osce.language.sentence_purposes import purposes
from osce.language.sentences import sentences


class DialogueSection(Section):
    name, title, is_marked = "dialogue", "Dialogue", False


class WholeTranscript(Section):
    """Its one turn follows the dialogue, and carries the mark for all of it."""

    name, title = "transcript", "Whole transcript"
    patient_answers = holds_plan = True

    def scale(self, rubric: Rubric) -> str:
        return "The items that are met, or none. Or else a score from 0 to 100."


DIALOGUE, WHOLE = DialogueSection(), WholeTranscript()
SECTIONS.add(DIALOGUE, WHOLE)


class StationItem(NamedTuple):
    """One of a station's items."""

    section: SectionName
    id: str
    text: str


class Submission(Record):
    id: str
    lines: tuple[Speech, ...]
    context: str = ""
    station: Case | None = None
    criteria: tuple[Criterion, ...] = ()
    parts: tuple[SectionName, ...] = ()
    """The station's sections that fixed phrases show it to have."""

    @property
    def turns(self) -> list[Turn]:
        """Each time that the doctor speaks, with what the others say next; then the whole."""
        said: list[str] = []
        heard: list[list[str]] = [[]]
        for line in self.lines:
            if not line.speaker:
                said.append(line.text)
                heard.append([])
            else:
                heard[-1].append(f"{line.speaker}: {line.text}".removeprefix("Patient: "))
        cue, *replies = map("\n".join, heard)
        turns = [
            Turn(number=n, section=DIALOGUE.name, student=words, reply=reply, cue=cue * (n == 1))
            for n, (words, reply) in enumerate(zip(said, replies, strict=True), 1)
        ]
        whole = Turn(number=len(turns) + 1, section=WHOLE.name, student="(All of the above.)")
        return [*turns, whole]

    def words_of(self, speaker: str) -> str:
        """Those of the `doctor`, the `patient` (who is anyone else) or `any`."""
        wanted = (True, False) if speaker == "any" else (speaker == "doctor",)
        return "\n".join(line.text for line in self.lines if (not line.speaker) in wanted)

    @property
    def items(self) -> dict[str, StationItem]:
        """The station's items, on one list. An id that an earlier section has gains a prefix."""
        items: dict[str, StationItem] = {}
        for name in standard_sections() if self.station else ():
            assert self.station
            if SECTIONS[name].patient_answers or name in self.parts:
                for item, text in SECTIONS[name].checklist(self.station).items():
                    key = f"{name}.{item}" if item in items else item
                    items[key] = StationItem(name, item, text)
        return items

    @property
    def checklist(self) -> dict[str, str]:
        own = {criterion.id: criterion.text for criterion in self.criteria}
        return own or {key: item.text for key, item in self.items.items()}

    def marks_by_section(self, mark: Mark) -> dict[SectionName, Mark]:
        """For the parts that it has: those in `parts`, and any that the marker vouches for."""
        assert self.station
        # Kind words alone are no closure.
        courtesies = {
            ("closure", item.id)
            for item in closure_items(self.station)
            if item.kind not in ("impression", "plan")
        }
        # A person is not asked to quote, so a person's mark is never flagged.
        vouched = mark.quotes if "unquoted" in mark.flags else mark.items or ()
        marks = {}
        for name, listed in groupby(self.items.items(), lambda pair: pair[1].section):
            met = {key: item.id for key, item in listed if key in (mark.items or ())}
            is_shown = any(k in vouched and (name, i) not in courtesies for k, i in met.items())
            if name in self.parts or is_shown:
                marks[name] = mark.amended(items=tuple(met.values()))
        return marks

    def scores(self, mark: Mark, rubric: Rubric) -> Scores:
        """A mark that lists no items is a rating, which stands as `overall`."""
        sections = Scores()
        if mark.items is None:
            overall: float | None = mark.score
        elif self.station:
            for name, own in self.marks_by_section(mark).items():
                sections[name] = SECTIONS[name].score(self.station, [own], rubric)
            overall = mean_of(sections.values())
        else:
            overall = points_share(self.criteria, mark.items)
        return sections | {"overall": 0.0 if mark.unsafe else overall}


def points_share(criteria: Sequence[Criterion], met: Sequence[str]) -> float | None:
    """The points earned, negative ones included, as a share of the positive ones; at least 0."""
    most = sum(criterion.points for criterion in criteria if criterion.points > 0)
    earned = sum(criterion.points for criterion in criteria if criterion.id in met)
    return max(0.0, 100 * earned / most) if most else None


def passages(lines: Sequence[Speech], station: Case) -> list[tuple[SectionName, Speech]]:
    """The dialogue, with the doctor's words cut up by the section that each belongs to."""
    sections = {"examination": "physical_exam", "advice": "closure", "note": "diagnosis"}
    cut: list[tuple[SectionName, Speech]] = []
    courtesies, has_advised = [], False
    for line in lines:
        if line.speaker or line.section:
            cut.append((line.section, line))
            continue
        found = list(purposes(line.text, station.exam))
        has_advised |= any(purpose == "advice" for purpose, _ in found)
        asked = [text for purpose, text in found if purpose == "question"]
        if len(asked) > BARRAGE:  # Kept as one turn, which is then too crowded to earn anything.
            found = [("question", " ".join(asked)), *(f for f in found if f[0] != "question")]
        for purpose, text in found:
            is_explaining = has_advised and purpose != "question"
            section = sections.get(purpose, "closure" if is_explaining else "qa")
            cut.append((section, Speech(text=text)))
            if purpose == "courtesy" and section == "qa":
                courtesies.append(("closure", Speech(text=text)))
    return [*cut, *courtesies] if has_advised else cut


def can_earn(section: SectionName, said: str) -> bool:
    """In the history only a question can."""
    return section != "qa" or any(map(is_question, sentences(said)))


def parts_of(lines: Sequence[Speech], station: Case) -> tuple[SectionName, ...]:
    """A greeting before the advice is no history, but talk with no other part is."""
    found = {name for name, line in passages(lines, station) if can_earn(name, line.text)}
    found.update(line.section for line in lines)
    marked = [name for name in standard_sections() if SECTIONS[name].checklist(station)]
    return tuple(name for name in marked if name in found) or tuple(marked[:1])
