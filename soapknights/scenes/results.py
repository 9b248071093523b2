"""What a won level is worth, and keeping it."""

from dataclasses import dataclass

from soapknights.language import _
from soapknights.packs import Stage, shipped, stage_of
from soapknights.scenes.game import Game
from soapknights.scenes.run import Run
from soapknights.storage.progress import Record
from soapknights.storage.replays import ReplayError, keep_if_best
from soapknights.world.recording import Recorder


@dataclass(frozen=True)
class Result:
    record: Record
    before: Record | None
    ducks_hidden: int
    assisted: bool
    stage: Stage | None
    following: Stage | None
    finale: bool  # it was the last of the levels that Play runs
    run: Run | None  # the whole run, if it goes on
    run_ticks: int | None  # of the whole run, if it is over

    @property
    def new_best(self) -> bool:
        return self.before is not None and self.record.best_ticks < self.before.best_ticks


def result_of(game: Game, recorder: Recorder, run: Run | None) -> Result:
    world = recorder.world
    name = world.level.name
    pack, stage = stage_of(name) or (None, None)
    hidden = [n for n, each in enumerate(world.level.placements) if each.kind == "Duck"]
    finale = name == shipped().run[-1]
    return Result(
        Record(
            world.tick,
            stage.medal_for(world.tick) if stage else "",
            tuple(sorted(hidden.index(number) for number in world.ducks)),
            recorder.unhurt,
        ),
        before=game.progress.record(name, world.assisted),
        ducks_hidden=len(hidden),
        assisted=world.assisted,
        stage=stage,
        following=pack.after(stage) if pack and stage else None,
        finale=finale,
        run=None if finale else run,
        run_ticks=run.ticks if run and finale else None,
    )


def keep_result(game: Game, recorder: Recorder, result: Result, run: Run | None) -> None:
    progress, name = game.progress, recorder.world.level.name
    progress.add(name, result.assisted, result.record)
    if run and result.finale:
        progress.add_run(run.assisted, run.ticks)
    # Going back for an old level's ducks does not move Continue back, but a new game does.
    road = [stage.name for stage in shipped().road]
    reached = road.index(progress.resume_at) if progress.resume_at in road and not run else 0
    if name in road[reached:]:
        progress.set_resume_at(result.following.name if result.following else name)
    try:
        keep_if_best(recorder.replay(), progress.replay_path(name, result.assisted))
    except ReplayError as error:
        game.notices.tell(_("The replay is not kept: {cause}.").format(cause=error))
