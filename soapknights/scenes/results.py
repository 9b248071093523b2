"""What a won level is worth, and keeping it."""

from dataclasses import dataclass

from soapknights.scenes.campaign import STAGES, Run, Stage, stage_after, stage_named
from soapknights.scenes.game import Game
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
    run_ticks: int | None = None  # of the whole campaign, once it is over

    @property
    def new_best(self) -> bool:
        return self.before is not None and self.record.best_ticks < self.before.best_ticks


def keep_result(game: Game, recorder: Recorder, run: Run | None, save: bool) -> Result:
    world, progress = recorder.world, game.progress
    name, assisted = world.level.name, world.assisted
    stage, following = stage_named(name), stage_after(name)
    hidden = [n for n, each in enumerate(world.level.placements) if each.kind == "Duck"]
    record = Record(
        world.tick,
        stage.medal_for(world.tick) if stage else "",
        tuple(sorted(hidden.index(number) for number in world.ducks)),
        recorder.unhurt,
    )
    whole = run if stage is STAGES[-1] else None
    result = Result(
        record,
        progress.record(name, assisted),
        len(hidden),
        assisted,
        stage,
        whole.ticks if whole else None,
    )
    if save:
        progress.add(name, assisted, record)
        if whole:
            progress.add_run(whole.assisted, whole.ticks)
        # Going back for an old level's ducks does not move Continue back, but a new game does.
        resume = stage_named(progress.resume_at)
        if stage and (run or not resume or STAGES.index(stage) >= STAGES.index(resume)):
            progress.set_resume_at((following or stage).name)
        try:
            keep_if_best(recorder.replay(), progress.replay_path(name, assisted))
        except ReplayError as error:
            game.notices.tell(f"The replay is not kept: {error}.")
    return result
