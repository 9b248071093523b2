"""Keeps a level that is being played on disk, so that Continue can take it up."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from soapknights.scenes.game import Game
from soapknights.scenes.run import Run
from soapknights.storage.document import Data
from soapknights.storage.level_keys import place_of
from soapknights.storage.replays import MOST_TICKS, pack_inputs
from soapknights.storage.unfinished import Unfinished
from soapknights.world.events import CheckpointLit, Cleaned, DuckFound, Event, KnightDied, Revived
from soapknights.world.recording import Recorder, fingerprint, outline
from soapknights.world.tuning import TICKS_PER_SECOND
from soapknights.world.world import Status

_GAINS = (CheckpointLit, Cleaned, DuckFound)
_MOST_UNWRITTEN_TICKS = 10 * TICKS_PER_SECOND


class SoFar(NamedTuple):
    """A level as it has been played, and how much of that is on disk."""

    recorder: Recorder
    legs: tuple[Data, ...] = ()


class Diary:
    """Each save packs only the ticks since the last, so a long run costs a tick no more."""

    def __init__(self, game: Game, so_far: SoFar, run: Run | None) -> None:
        self._file, self._run = game.unfinished, run
        self._recorder, self._legs = so_far
        level = self._recorder.world.level
        self._place, self._fingerprint = place_of(level.name, game.folder), fingerprint(level)
        self._written = self._noted = self._recorder.world.tick
        # A mere look at a level does not take Continue away from another.
        self._begun = bool(self._legs or (run and run.ticks))

    def note(self, events: Sequence[Event]) -> None:
        """After each tick."""
        self._noted = self._recorder.world.tick
        gained = any(isinstance(event, _GAINS) for event in events)
        self._begun |= gained
        turned = any(isinstance(event, KnightDied | Revived) for event in events)
        if gained or turned or self._noted - self._written >= _MOST_UNWRITTEN_TICKS:
            self.write()

    def write(self) -> None:
        world, controls = self._recorder.world, self._recorder.controls
        # A tick that was begun but never noted has crashed, and would crash Continue too.
        fresh = self._written < len(controls) == self._noted <= MOST_TICKS
        if self._begun and fresh and world.status is not Status.WON:
            self._legs += (pack_inputs(controls[self._written :]),)
            self._written = self._noted
            self._file.keep(
                replace(
                    at_the_start(self._place, self._run),
                    fingerprint=self._fingerprint,
                    legs=self._legs,
                    outline=outline(world.snapshot()),
                )
            )

    def start_again(self) -> None:
        if self._begun and self._recorder.world.status is not Status.WON:
            self._file.keep(at_the_start(self._place, self._run))
        self._begun = False


def at_the_start(place: str, run: Run | None) -> Unfinished:
    if run is None:
        return Unfinished(place)
    return Unfinished(
        place,
        run.ticks,
        run.assisted,
        run_trial=run.trial.value,
        run_paired=run.paired,
        run_splits=dict(run.splits),
    )
