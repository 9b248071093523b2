"""Watching a run: with pause, speed and seek, or as the title's demo."""

from pathlib import Path

from pygame import Rect, Surface

from soapknights.devices.input import Command, Press
from soapknights.loading import LevelError
from soapknights.loading.replayed import level_of
from soapknights.scenes.game import Game
from soapknights.scenes.scene import MIDDLE, Dialog, Message, Scene
from soapknights.scenes.solving import Solving
from soapknights.storage.replays import ReplayError, load_replay
from soapknights.ui import colours, panels, text
from soapknights.view.playback import Playback
from soapknights.view.world_view import WorldView
from soapknights.world.level import Level
from soapknights.world.recording import Replay

_SPEEDS = (0.25, 0.5, 1, 2, 4)
_SEEK_TICKS = 300
_TIMELINE = Rect(74, 331, 492, 4)
_DEMO_TICKS = 45 * 60


def watch_file(game: Game, path: Path) -> None:
    try:
        replay = load_replay(path)
        playback = Playback(replay, level_of(replay, path))
    except (ReplayError, LevelError) as error:
        game.scenes.push(Message(game, "CANNOT SHOW THIS RUN", str(error)))
    else:
        game.scenes.push(ViewerScene(game, playback))


class _Showing(Scene):
    def __init__(self, game: Game, playback: Playback) -> None:
        super().__init__(game)
        self.playback = playback
        self.view = self._new_view()

    def _new_view(self) -> WorldView:
        view = self.playback.new_view(self.game.audio)
        view.obey(self.game.settings)
        return view

    def enter(self) -> None:
        self.game.audio.ducked = False

    def replay_so_far(self) -> Replay:
        return self.playback.replay

    def update(self) -> None:
        self.view.update(self.playback.step())
        self.game.audio.play_music(self.view.tune)

    def draw(self, canvas: Surface) -> None:
        self.playback.draw(canvas, self.view, self.game.input.labels)


class DemoScene(_Showing):
    def handle(self, press: Press) -> None:
        if press.control:
            self.game.scenes.pop()

    def update(self) -> None:
        super().update()
        if self.view.tick > min(self.playback.length + 90, _DEMO_TICKS):
            self.game.scenes.pop()

    def draw(self, canvas: Surface) -> None:
        super().draw(canvas)
        if self.view.tick // 40 % 3:
            text.LABEL.draw(canvas, "DEMO · PRESS ANY KEY", MIDDLE, 14, 0.5)


class ViewerScene(_Showing):
    def __init__(self, game: Game, playback: Playback) -> None:
        super().__init__(game, playback)
        self.paused = False
        self.pace: float = 1
        self._owed = 0.0
        self._scrubbing = False
        self._wanted: int | None = None  # a drag sends many places in a frame; the last will do
        self._caption = "ASSISTED RUN" if playback.replay.assisted else "REPLAY"
        self._tune = game.audio.tune

    def close(self) -> None:
        self.game.audio.play_music(self._tune)

    def interrupt(self) -> None:
        self.paused = True

    def handle(self, press: Press) -> None:
        command, playback = press.command, self.playback
        on_timeline = command is Command.CLICK and _TIMELINE.inflate(8, 14).collidepoint(press.at)
        self._scrubbing = on_timeline or (self._scrubbing and press.dragging)
        if command is Command.BACK:
            self.game.scenes.pop()
        elif self._scrubbing:
            self._wanted = playback.length * (press.at[0] - _TIMELINE.x) // _TIMELINE.width
        elif command in (Command.CONFIRM, Command.CLICK) or press.pauses:
            self.paused = not self.paused and not playback.finished
            if playback.finished:
                self._seek(0)
        elif command in (Command.LEFT, Command.RIGHT):
            self._seek(
                playback.world.tick + (_SEEK_TICKS if command is Command.RIGHT else -_SEEK_TICKS)
            )
        elif command in (Command.UP, Command.DOWN):
            place = _SPEEDS.index(self.pace) + (1 if command is Command.UP else -1)
            self.pace = _SPEEDS[max(0, min(place, len(_SPEEDS) - 1))]

    def update(self) -> None:
        if self._wanted is not None:
            self._seek(self._wanted)
        held = self._scrubbing and self.game.input.is_held("mouse:1")
        self._owed += 0 if self.paused or held else self.pace
        while self._owed >= 1:
            self._owed -= 1
            super().update()

    def draw(self, canvas: Surface) -> None:
        self.view.hud.lift = 32
        super().draw(canvas)
        playback, pad = self.playback, self.game.input.device == "pad"
        caption = f"{self._caption} · PAUSED" if self.paused else self._caption
        text.LABEL.draw(canvas, caption, MIDDLE, 14, 0.5)
        canvas.fill(colours.INK, (0, _TIMELINE.y - 7, canvas.width, 20))
        canvas.fill(colours.DUSK, _TIMELINE)
        played = _TIMELINE.width * playback.world.tick // max(playback.length, 1)
        canvas.fill(colours.WATER, (_TIMELINE.topleft, (played, _TIMELINE.height)))
        panels.draw_widget(canvas, "knob", _TIMELINE.x + played, _TIMELINE.centery)
        text.CHOSEN.draw(
            canvas, text.clock_time(playback.world.tick), _TIMELINE.x - 12, _TIMELINE.y - 2, 1
        )
        text.ITEM.draw(
            canvas, text.clock_time(playback.length), _TIMELINE.right + 12, _TIMELINE.y - 2
        )
        toggle = "AGAIN" if playback.finished else "PLAY" if self.paused else "PAUSE"
        hints = [
            ("A" if pad else "SPACE", toggle),
            ("← →", "SEEK"),
            ("↑ ↓", f"SPEED {self.pace:g}\u00d7"),
        ]
        panels.draw_hints(canvas, [*hints, ("B" if pad else "ESC", "BACK")])

    def _seek(self, tick: int) -> None:
        self._wanted = None
        self.playback.seek(tick)
        self.view = self._new_view()


class ThinkingScene(Dialog):
    """Waits for the autopilot, and then shows its run."""

    def __init__(self, game: Game, level: Level) -> None:
        super().__init__(game, "AUTOPILOT", [("Cancel", game.scenes.pop)], details=20)
        self._solving = Solving(level)

    def close(self) -> None:
        self._solving.cancel()

    def update(self) -> None:
        super().update()
        if self._solving.done:
            game, playback = self.game, self._solving.result()
            advice = (
                "It found no way to win. `soapknights check --prove` names what it cannot reach."
            )
            game.scenes.swap(
                ViewerScene(game, playback) if playback else Message(game, "AUTOPILOT", advice)
            )

    def draw_details(self, canvas: Surface) -> None:
        progress = self._solving.progress
        words = f"Finding a way: {progress.cleaned} of {progress.total} cleaned"
        end = text.BODY.draw(canvas, words, MIDDLE, self.details.y + 2, 0.5)
        text.BODY.draw(canvas, "." * (self.tick // 15 % 4), end + 1, self.details.y + 2)
