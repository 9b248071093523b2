"""The four levels in order, their medal times, and a run through all of them."""

from dataclasses import dataclass

from soapknights.world.tuning import TICKS_PER_SECOND


@dataclass(frozen=True)
class Stage:
    name: str
    title: str
    card: str
    seconds: tuple[int, int, int]  # for gold (near the autopilot's time), silver and bronze
    ducks: int = 3

    @property
    def medal_ticks(self) -> dict[str, int]:
        ticks = (seconds * TICKS_PER_SECOND for seconds in self.seconds)
        return dict(zip(("gold", "silver", "bronze"), ticks, strict=True))

    def medal_for(self, ticks: int) -> str:
        return next((medal for medal, most in self.medal_ticks.items() if ticks <= most), "")


STAGES = (
    Stage("level1", "The Courtyard", "settings/courtyard/card", (46, 65, 110)),
    Stage("level2", "The Canal Village", "settings/village/card", (82, 120, 200)),
    Stage("level3", "The Aqueduct", "settings/aqueduct/card", (120, 180, 300)),
    Stage("boss", "The Cistern", "ui/card_cistern", (56, 80, 130), ducks=0),
)


def stage_named(name: str | None) -> Stage | None:
    return next((stage for stage in STAGES if stage.name == name), None)


def stage_after(name: str) -> Stage | None:
    stage = stage_named(name)
    return STAGES[STAGES.index(stage) + 1] if stage and stage is not STAGES[-1] else None


@dataclass
class Run:
    """The campaign played in one sitting from Play. Its clock runs on through restarts."""

    ticks: int = 0
    assisted: bool = False
