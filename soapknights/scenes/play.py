"""Playing a level."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from pathlib import Path

from pygame import Surface

from soapknights.devices.input import Command, Press
from soapknights.devices.seat import Seat
from soapknights.language import _
from soapknights.loading.watching import Watcher
from soapknights.packs import Kind, stage_of, translator_of
from soapknights.packs.exchanges import Moment
from soapknights.scenes.complete import celebrate
from soapknights.scenes.diary import Diary, SoFar
from soapknights.scenes.game import Game
from soapknights.scenes.game_over import GameOverScene
from soapknights.scenes.opening import open_level
from soapknights.scenes.pause import PauseScene
from soapknights.scenes.prompter import Prompter
from soapknights.scenes.results import keep_result, result_of
from soapknights.scenes.run import Run
from soapknights.scenes.scene import MIDDLE, Message, Scene
from soapknights.storage.replays import ReplayError, load_replay
from soapknights.ui import text
from soapknights.ui.notices import draw_notice
from soapknights.view.debug import draw_debug
from soapknights.view.playback import STALE_NOTICE, Ghost
from soapknights.view.scenery import Scenery
from soapknights.view.world_view import WorldView, scenery_of
from soapknights.world.controls import LEAVE, Controls
from soapknights.world.deeds import seat_of
from soapknights.world.events import Event, KnightHurt, LeverPulled
from soapknights.world.geometry import distance
from soapknights.world.level import Level
from soapknights.world.recording import Recorder, Replay
from soapknights.world.world import Status, World

SEED = 0  # one for everyone, so that times can be compared
_POLL_TICKS = 15
_MASHING_TICKS = 40
# How long the last moment plays before a menu comes.
_DEATH_TICKS, _DOOR_TICKS, _LEVER_TICKS = 70, 60, 300


@dataclass
class Attempt:
    """What stays the same when a level restarts."""

    level: Level
    run: Run | None = None
    ghost: Replay | None = None
    watcher: Watcher | None = None
    scenery: Scenery = field(init=False)
    prompter: Prompter = field(init=False)

    def __post_init__(self) -> None:
        self.scenery = scenery_of(self.level)
        self.prompter = Prompter(self.level)
        if self.raced or self.watcher:  # Racers and level makers have heard it all.
            self.prompter.cut(*Moment)

    @property
    def raced(self) -> bool:
        return bool(self.ghost or (self.run and self.run.raced))


def play(game: Game, name: str | Path, run: Run | None = None) -> None:
    if level := open_level(game, name):
        scene = PlayScene(game, Attempt(level, run))
        game.scenes.go(scene)
        if scene.attempt.prompter.cue(game, scene.view, Moment.BEFORE):
            game.audio.play_music(scene.view.tune)


def race(game: Game, name: str, path: Path) -> None:
    try:
        ghost = load_replay(path)
    except ReplayError as error:
        game.scenes.push(Message(game, _("CANNOT RACE THIS RUN"), str(error)))
        return
    if level := open_level(game, name):
        if not ghost.fits(level):
            game.notices.tell(_(STALE_NOTICE))
        game.scenes.go(PlayScene(game, Attempt(level, ghost=ghost)))


def _subtitle(level: Level) -> str:
    pack, stage = stage_of(level.name) or (None, None)
    if pack is None or stage is None:
        return ""
    if stage.kind is Kind.SECRET:
        return _("A secret level")
    return _("Level {number}").format(number=pack.road.index(stage) + 1)


class PlayScene(Scene):
    playing = joinable = True
    pointer = "crosshair"

    def __init__(self, game: Game, attempt: Attempt, so_far: SoFar | None = None) -> None:
        super().__init__(game)
        self.attempt = attempt
        self._ghost = attempt.ghost and Ghost(attempt.ghost)
        self._polls = 0
        self._begin(so_far)
        level = attempt.level
        self.view.announce(translator_of(level.name)(level.title), _subtitle(level))

    def _begin(self, so_far: SoFar | None) -> None:
        game, attempt = self.game, self.attempt
        so_far = so_far or SoFar(Recorder(World(attempt.level, SEED)))
        self.recorder, self.world = so_far.recorder, so_far.recorder.world
        self._diary = None if attempt.watcher else Diary(game, so_far, attempt.run)
        game.progress.keys.saw(attempt.level)
        # By a control, so that the replay holds the way back to the checkpoint.
        revive, resume = self.world.can_revive, self.world.can_resume
        # And a second knight is there from the first picture.
        second = Controls(assists=game.settings.assists_of(1)) if game.input.seats[1:] else None
        if revive or resume or second:
            assists = game.settings.assists
            self._step(Controls(revive=revive, resume=resume, assists=assists, partner=second))
        self.view = WorldView(self.world, self.attempt.scenery, self.game.audio)
        self._reviving = self._moving = False
        self._mashing_until = 0
        self._then: tuple[int, Callable[[], None]] | None = None
        self.game.input.start_afresh()

    @property
    def mashing(self) -> bool:
        """Whether the player has just pressed something that would work a menu, had one come."""
        return self.view.tick < self._mashing_until

    def restart(self) -> None:
        if self._diary:
            self._diary.start_again()
        scenes = self.game.scenes
        scenes.load(lambda: scenes.go(PlayScene(self.game, self.attempt)))

    def revive(self) -> None:
        """Continue from the checkpoint, from the Game Over menu or the pause menu."""
        self._reviving = True
        self.game.input.start_afresh()
        self.game.scenes.pop()

    def enter(self) -> None:
        self.game.last_played = self.attempt.level.name
        self.speed = self.game.settings.game_speed / 100
        self.view.obey(self.game.settings)
        self.game.audio.ducked = False

    def close(self) -> None:
        self._write_diary()

    def handle(self, press: Press) -> None:
        if press.pauses:
            self._pause()
        elif press.command not in (None, Command.POINT):
            self._mashing_until = self.view.tick + _MASHING_TICKS

    def make_room(self) -> None:
        self.attempt.scenery.release()

    def rehearse(self, canvas: Surface) -> None:
        self.view.rehearse(canvas, self.game.input.labels)

    def interrupt(self) -> None:
        # A level maker is forever in Tiled's window, and wants to see this one as it is.
        if not self.attempt.watcher:
            self._pause()

    def replay_so_far(self) -> Replay:
        return self.recorder.replay()

    def update(self) -> None:
        game, world, view = self.game, self.world, self.view
        self._moving = not view.reactions.hit_stop
        if view.reactions.hit_stop:
            view.reactions.hit_stop -= 1
            self._keep_time()
            return
        before = world.tick
        events = self._step(self._controls())
        view.update(events)
        self._keep_time()
        game.audio.ducked = view.fanfare
        if self._diary:
            self._diary.note(events)
        self.attempt.prompter.follow(game, view, events)
        for event in events:
            if type(event) is KnightHurt:
                game.rumble(0.7, 180, seat_of(event, world))
        if world.tick != before and world.status is not Status.PLAYING:
            self._finish(any(type(event) is LeverPulled for event in events))
        if self._then and view.cast.overtime >= self._then[0]:
            (_, then), self._then = self._then, None
            then()
        self.watch_for_saves()

    def watch_for_saves(self) -> bool:
        """Once a tick. Returns whether the level was loaded again."""
        watcher = self.attempt.watcher
        self._polls += 1
        if not (watcher and self._polls % _POLL_TICKS == 0 and (level := watcher.poll())):
            return False
        self.attempt = Attempt(level, watcher=watcher)
        was, world = self.world.knight, World(level, SEED)
        world.knight.box.midbottom, world.knight.facing = was.feet, was.facing
        world.knight.settle(world.terrain)
        self._begin(SoFar(Recorder(world)))
        self.view.obey(self.game.settings)
        return True

    def draw(self, canvas: Surface) -> None:
        game, world, view = self.game, self.world, self.view
        view.hud.speaking = on_top = game.scenes.top is self
        timed = game.settings.timer or self.attempt.raced
        view.hud.hint_top = 36 if timed else 9
        share = game.between_ticks if on_top and self._moving else 1
        with view.between_ticks(share):
            camera, tick = view.camera.view.topleft, world.tick + view.cast.overtime
            ghost = self._ghost.blits(tick, camera, share) if self._ghost else ()
            view.draw(canvas, self._reader().labels, list(ghost))
        if timed:
            clock = _("{time} ASSISTED") if world.assisted else "{time}"
            text.CHOSEN.draw(
                canvas, clock.format(time=text.clock_time(world.tick)), MIDDLE, 12, 0.5
            )
            if run := self.attempt.run:
                # Translators: the clock of a whole run of levels.
                whole = _("Run {time}").format(time=text.clock_time(run.ticks))
                text.NOTE.draw(canvas, whole, MIDDLE, 24, 0.5)
        if game.debugging:
            draw_debug(canvas, world, camera, game.frame_seconds)
        if self.attempt.watcher and self.attempt.watcher.problem:
            # Translators: a map has been saved in its editor. The problem is in English.
            words = _("This save cannot be played: {problem}")
            draw_notice(canvas, words.format(problem=self.attempt.watcher.problem), 44)

    def _controls(self) -> Controls:
        hands, world, camera = self.game.input, self.world, self.view.camera.view.topleft
        controls = hands.controls(camera, world.knight)
        if hands.seats[1:]:
            controls = replace(controls, partner=hands.controls(camera, world.knights[-1], seat=1))
        elif world.knights[1:]:
            controls = replace(controls, partner=LEAVE)
        if self._reviving:
            self._reviving = False
            return replace(controls, revive=world.can_revive, resume=world.can_resume)
        return controls

    def _reader(self) -> Seat:
        """Whose keys a sign or a door names: his who is nearer to it."""
        speaker = self.world.goal_in_reach or self.view.hud.sign
        seated = zip(self.game.input.seats, self.world.knights, strict=False)
        at = speaker.feet if speaker else self.world.knight.feet
        return min(seated, key=lambda each: distance(each[1].feet, at))[0]

    def _step(self, controls: Controls) -> list[Event]:
        before = self.world.tick
        events = self.recorder.step(controls)
        if run := self.attempt.run:
            run.ticks += self.world.tick - before
            run.assisted |= self.world.assisted
            run.paired |= self.world.paired
        return events

    def _keep_time(self) -> None:
        audio, speed = self.game.audio, self.game.settings.game_speed / 100
        audio.play_music(self.view.tune, self.view.beat if speed == 1 else None)
        self.speed = speed * audio.beat.speed
        if not audio.beat.can_wait:
            self.view.reactions.hit_stop = 0

    def _write_diary(self) -> None:
        if self._diary:
            self._diary.write()

    def _pause(self) -> None:
        self._write_diary()
        self.game.scenes.push(PauseScene(self.game, self))

    def _finish(self, by_lever: bool) -> None:
        game = self.game
        if self.world.status is Status.LOST:
            self._then = _DEATH_TICKS, lambda: game.scenes.push(GameOverScene(game, self))
            return
        result = result_of(game, self.recorder, self.attempt.run)
        if not self.attempt.watcher:
            # Kept at once, so that closing the window during the flourish loses nothing.
            keep_result(game, self.recorder, result)
        self.attempt.run = result.run  # Once it is over, a restart is only this level again.
        self._then = (
            _LEVER_TICKS if by_lever else _DOOR_TICKS,
            lambda: celebrate(game, self, result, self.attempt.prompter),
        )
