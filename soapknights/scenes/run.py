"""The clock of a run of levels."""

from dataclasses import dataclass, field
from itertools import pairwise

from soapknights.packs import Stage, shipped
from soapknights.packs.trials import Trial
from soapknights.storage.records import Splits, Way
from soapknights.storage.unfinished import Unfinished


@dataclass
class Run:
    """Its clock runs on through restarts and Continue."""

    ticks: int = 0
    assisted: bool = False
    trial: Trial = Trial.KINGDOM
    paired: bool = False
    splits: Splits = field(default_factory=dict)

    @classmethod
    def left_in(cls, stored: Unfinished) -> "Run | None":
        """A trial that this version does not know is given up, and its level kept."""
        trial = stored.run_trial or Trial.KINGDOM
        if stored.run_ticks is None or trial not in list(Trial):
            return None
        splits = dict(stored.run_splits)
        return cls(stored.run_ticks, stored.run_assisted, Trial(trial), stored.run_paired, splits)

    @property
    def way(self) -> Way:
        return Way.of(self.assisted, self.paired)

    @property
    def raced(self) -> bool:
        """Whether it was begun for its time, and not for the story."""
        return self.trial is not Trial.KINGDOM

    def after(self, name: str) -> Stage | None:
        """The level that it goes on to."""
        stages = self.trial.stages(shipped())
        return next((stage for was, stage in pairwise(stages) if was.name == name), None)

    def ends_with(self, name: str) -> bool:
        return self.trial.stages(shipped())[-1].name == name
