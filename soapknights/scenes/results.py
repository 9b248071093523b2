"""What a won level is worth, and keeping it."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from soapknights.language import _
from soapknights.packs import Pack, Stage, shipped, stage_of
from soapknights.packs.unlocking import is_open
from soapknights.scenes.diary import at_the_start
from soapknights.scenes.game import Game
from soapknights.scenes.run import Run
from soapknights.storage.level_keys import place_of
from soapknights.storage.records import Record, Splits, Way
from soapknights.storage.replays import ReplayError, keep_if_best, keep_if_stale
from soapknights.storage.sightings import duck_ids
from soapknights.world.events import Event
from soapknights.world.level import Level
from soapknights.world.recording import Recorder, Replay


@dataclass(frozen=True)
class Result:
    record: Record
    before: Record | None
    ducks_hidden: int
    way: Way
    stage: Stage | None
    following: Stage | None
    finale: bool  # it was the last of the levels that Play runs
    ends_a_pack: bool  # it was the last on the road of a player's
    part_of: Run | None  # with this level's split
    to_beat: Splits  # that run's best, until now
    fame: Sequence[type[Event] | None]  # what each of two knights is remembered for

    @property
    def run(self) -> Run | None:
        """If it goes on."""
        over = self.part_of and self.stage and self.part_of.ends_with(self.stage.name)
        return None if over else self.part_of

    @property
    def raced(self) -> bool:
        return bool(self.part_of and self.part_of.raced)

    @property
    def new_best(self) -> bool:
        return self.before is not None and self.record.best_ticks < self.before.best_ticks


def result_of(game: Game, recorder: Recorder, run: Run | None) -> Result:
    world = recorder.world
    name = world.level.name
    pack, stage = stage_of(name) or (None, None)
    hidden = duck_ids(world.level)
    way, following = Way.of(world.assisted, world.paired), None
    if run and stage:
        run.splits[stage.id] = run.ticks
    if run and run.raced:
        following = run.after(name)
    elif pack and stage:
        following = _opened_by(game, pack, stage)
    return Result(
        Record(
            world.tick,
            stage.medal_for(world.tick) if stage else "",
            tuple(sorted(hidden[number] for number in world.ducks)),
            recorder.unhurt,
            world.shine,
        ),
        before=game.progress.record(name, way),
        ducks_hidden=len(hidden),
        way=way,
        stage=stage,
        following=following,
        finale=name == shipped().run[-1] and not (run and run.raced),
        ends_a_pack=bool(pack and pack is not shipped() and pack.road[1:][-1:] == (stage,)),
        part_of=run,
        to_beat=game.progress.best_splits(run.trial, run.way) if run else {},
        fame=recorder.deeds.claims_to_fame() if world.knights[1:] else (),
    )


def _opened_by(game: Game, pack: Pack, stage: Stage) -> Stage | None:
    """The next level, unless it still needs others."""
    following, wins = pack.after(stage), {stage.id: 0} | game.progress.wins(pack)
    opened = following and is_open(pack, following, wins, game.settings.all_levels)
    return following if opened else None


def keep_result(game: Game, recorder: Recorder, result: Result) -> None:
    level, run = recorder.world.level, result.part_of
    game.progress.add(level.name, result.way, result.record)
    if run and not result.run:
        game.progress.add_splits(run.trial.value, run.way, run.splits)
    if run and result.finale:
        game.progress.add_run(run.way, run.ticks)
    _move_continue_on(game, level.name, result)
    replay, path = recorder.replay(), game.progress.replay_path(level.name, result.way)
    game.background.add(lambda: _keep_the_ghost(game, replay, level, path))


def _move_continue_on(game: Game, name: str, result: Result) -> None:
    """Going back for an old level's ducks does not move it, but a new game does."""
    progress, following = game.progress, result.following
    game.unfinished.forget(place_of(name, game.folder))
    if result.raced:
        if following:
            game.unfinished.keep(at_the_start(following.name, result.run))
        return
    if name == progress.resume_at:
        progress.set_resume_at(following.name if following else None)
    elif following is None or (progress.records(following.name) and not result.run):
        return
    if following:
        if following.pack == shipped().id:
            progress.set_resume_at(following.name)
        start = at_the_start(place_of(following.name, game.folder), result.run)
        begun = (each for each in game.unfinished.newest_first() if each.level == start.level)
        game.unfinished.keep(start if result.run else next(begun, start))


def _keep_the_ghost(game: Game, replay: Replay, level: Level, path: Path) -> None:
    try:
        if beaten := keep_if_best(replay, path):
            keep_if_stale(beaten, level, path)
    except ReplayError as error:
        game.notices.tell(_("The replay is not kept: {cause}.").format(cause=error))
