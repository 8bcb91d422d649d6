"""A turn's reward is what it adds to the station's `overall`."""

import math
from collections.abc import Collection, Mapping, Sequence
from statistics import fmean

from osce.core.case import Case
from osce.core.marks import Mark
from osce.core.scoring import score_section
from osce.core.transcript import Section, Turn
from osce.exams.station.sections import marked_sections_of

# Multiples of this add up to 100 with no rounding, so the rewards' sum is `overall` to the bit.
_GRAIN = math.ulp(100.0)


class Rewards:
    def __init__(self, case: Case, wanted: Collection[Section]) -> None:
        self._case, self._sections = case, marked_sections_of(case, wanted)
        self._paid = 0.0

    def due(self, turns: Sequence[Turn], marks: Mapping[int, Mark], is_last: bool) -> float:
        """What has been earned and not yet paid. A section still to come counts as 0."""
        earned = fmean(
            score_section(self._case, part, [marks[t.number] for t in turns if t.section == part])
            for part in self._sections
        )
        if not is_last:
            earned -= earned % _GRAIN
        reward, self._paid = earned - self._paid, earned
        return reward
