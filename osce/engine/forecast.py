"""What a plan would cost, worked out from a dry run of some of its cases."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass
from typing import Any

from osce.core.event_loops import wait_for
from osce.core.section import SECTIONS
from osce.core.text import counted, one_line
from osce.engine import dry_run
from osce.engine.dry_run import DryRun
from osce.engine.exam import EXAMS, USUAL_HISTORY_TURNS
from osce.engine.plan import Plan
from osce.models.spend import CHARACTERS_A_TOKEN, Spend, by_role

TURNS_TO_PLAY = 150
_MOST_CASES = 50

ByRole = Mapping[str, Spend]


@dataclass(frozen=True, kw_only=True)
class Forecast:
    attempts: int
    spend: ByRole
    """With a history of the usual length, and the providers' cache discounts."""
    high: ByRole
    """With every history at the turn limit, and no discount."""
    assumptions: tuple[str, ...] = ()

    @property
    def calls(self) -> int:
        return Spend.total(self.spend.values()).calls

    @property
    def cost_usd(self) -> float | None:
        """None if a price is unknown."""
        return Spend.total(self.spend.values()).cost_usd

    @classmethod
    def total(cls, parts: Sequence["Forecast"]) -> "Forecast":
        return cls(
            attempts=sum(part.attempts for part in parts),
            spend=by_role(pair for part in parts for pair in part.spend.items()),
            high=by_role(pair for part in parts for pair in part.high.items()),
            assumptions=tuple(dict.fromkeys(a for part in parts for a in part.assumptions)),
        )

    def to_dict(self) -> dict[str, Any]:
        """What `--dry-run --json` prints."""
        return {
            "dry_run": True,
            "attempts": self.attempts,
            **_figures(self.spend),
            "high": _figures(self.high),
            "assumptions": list(self.assumptions),
        }


def forecast(plan: Plan, effort: int = TURNS_TO_PLAY) -> Forecast:
    """Needs no key, calls no model and writes nothing."""
    return wait_for(_forecast(plan, effort))


def scaled(spend: ByRole, factors: Mapping[str, float]) -> ByRole:
    """Each role's spend times its factor."""
    return {role: _times(part, factors[role]) for role, part in spend.items() if factors[role]}


def _times(spend: Spend, factor: float) -> Spend:
    counts = {name: round(n * factor) for name, n in asdict(spend).items() if name != "cost_usd"}
    return Spend(**counts, cost_usd=spend.cost_usd and spend.cost_usd * factor)


async def _forecast(plan: Plan, effort: int) -> Forecast:
    settings = plan.manifest.settings
    attempts = len(plan.cases) * settings.repeats
    if not plan.cast.targets:
        return Forecast(attempts=attempts, spend={}, high={}, assumptions=(*_uncounted(plan),))
    usual = DryRun(plan, USUAL_HISTORY_TURNS, cached=True)
    longest = DryRun(plan, settings.max_turns, cached=False)
    sample = _sample(plan, effort)
    for case in sample:
        await usual.play(case)
        await longest.play(case)
    whole, played = (sum(_turns(plan, case) for case in cases) for cases in (plan.cases, sample))
    factors = dict.fromkeys(usual.spend | longest.spend, settings.repeats * whole / played)
    return Forecast(
        attempts=attempts,
        spend=scaled(usual.spend, factors),
        high=scaled(longest.spend, factors),
        assumptions=(*_assumed(plan), *_uncounted(plan), *_trouble(usual.strategy_error)),
    )


def _sample(plan: Plan, effort: int) -> list[Any]:
    """Cases spread evenly from short to long, as many as have about `effort` turns."""
    by_size = sorted(plan.cases, key=lambda c: (_turns(plan, c), len(c.model_dump_json())))
    typical = _turns(plan, by_size[len(by_size) // 2])
    count = min(len(by_size), _MOST_CASES, max(1, effort // typical))
    return [by_size[(2 * n + 1) * len(by_size) // (2 * count)] for n in range(count)]


def _turns(plan: Plan, case: Any) -> int:
    return EXAMS[plan.manifest.protocol].usual_turns(case, plan.manifest.settings)


def _assumed(plan: Plan) -> Iterator[str]:
    exam, settings = EXAMS[plan.manifest.protocol], plan.manifest.settings
    has_lines = any(SECTIONS[name].form == "line" for name in settings.sections)
    is_keyless = plan.manifest.student.kind in ("baseline", "control")
    if exam.is_dialogue and has_lines and not is_keyless:
        usual = counted(min(USUAL_HISTORY_TURNS, settings.max_turns), "turn")
        yield f"A history takes {usual}; for the high figure, all {settings.max_turns}."
    if not (has_lines or plan.cast.patient):
        yield f"An answer has {dry_run.LONG_REPLY} tokens."
    else:
        yield (
            f"A reply has {dry_run.SHORT_REPLY} tokens in the history or from the patient, "
            f"and {dry_run.LONG_REPLY} elsewhere."
        )
    yield (
        f"A token is {CHARACTERS_A_TOKEN} characters. Hidden reasoning and retries are "
        "not counted; a reasoning model can cost several times as much."
    )
    yield (
        "A repeated prefix is billed by the model's own cache rules; "
        "for the high figure, nothing is cached."
    )
    if plan.grading.limits.batch:
        yield "A batch costs half. Its rows run in any order, so fewer may find the cache."


def _uncounted(plan: Plan) -> Iterator[str]:
    for actor in filter(None, (plan.cast.student, plan.cast.patient, *plan.cast.examiners)):
        name = actor.role.name
        if actor.role.kind == "code":
            yield f"'{name}' is your own code and was not run: any calls of its own are left out."
        elif actor.target and not actor.target.priced:
            yield f"The price of {name} is unknown. An alias in osce.toml can give it."


def _trouble(error: Exception | None) -> Iterator[str]:
    if error:
        cause = one_line(f"{type(error).__name__}: {error}", 120)
        yield f"The strategy failed on our made-up replies ({cause}), so it may cost more."


def _figures(spend: ByRole) -> dict[str, Any]:
    roles = {role: asdict(part) for role, part in spend.items()}
    return {**asdict(Spend.total(spend.values())), "spend": roles}
