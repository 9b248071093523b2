"""Watching a run: with pause, speed and seek."""

from pathlib import Path

from pygame import Rect, Surface

from soapknights.devices.input import Command, Press
from soapknights.language import _
from soapknights.loading import LevelError, load_level
from soapknights.loading.replayed import level_of
from soapknights.scenes.game import Game
from soapknights.scenes.scene import MIDDLE, Message
from soapknights.scenes.showing import Showing
from soapknights.storage.replays import ReplayError, load_replay
from soapknights.ui import colours, panels, text
from soapknights.view.playback import Playback

_SPEEDS = (0.25, 0.5, 1, 2, 4)
_SEEK_TICKS = 300
_TIMELINE = Rect(74, 331, 492, 4)
# How far a run is checked before it shows, then in each tick, and in each while a seek waits.
FIRST_LOOK_TICKS, _LOOK_TICKS, _HURRIED_LOOK_TICKS = 1200, 60, 400


def watch_file(game: Game, path: Path, name: str | None = None) -> None:
    # Or each file that is dropped on the window would be kept under the next.
    game.scenes.dismiss(Showing)
    game.scenes.dismiss(_Refusal)
    game.scenes.make_room()
    try:
        replay = load_replay(path)
        level = load_level(name) if name else level_of(replay, path)
    except (ReplayError, LevelError) as error:
        game.scenes.push(_Refusal(game, _("CANNOT SHOW THIS RUN"), str(error)))
    else:
        game.scenes.push(ViewerScene(game, Playback(replay, level, FIRST_LOOK_TICKS)))


class _Refusal(Message):
    """Why a run cannot be shown."""


class ViewerScene(Showing):
    def __init__(self, game: Game, playback: Playback) -> None:
        super().__init__(game, playback)
        self.paused = False
        self._owed = 0.0
        self._scrubbing = False
        self._wanted: int | None = None  # a drag sends many places in a frame; the last will do
        # Translators: a noun: a recorded run.
        self._caption = _("ASSISTED RUN") if playback.replay.assisted else _("REPLAY")
        self._tunes: list[str | None] = []  # what was playing each time that it came to the top

    def enter(self) -> None:
        super().enter()
        self._tunes.append(self.game.audio.tune)

    def close(self) -> None:
        if self._tunes:
            self.game.audio.play_music(self._tunes[0])

    @property
    def rolling(self) -> bool:
        return super().rolling and not (self.paused or self._scrubbing or self._wanted)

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
            self._seek(self._place + (_SEEK_TICKS if command is Command.RIGHT else -_SEEK_TICKS))
        elif command in (Command.UP, Command.DOWN):
            place = _SPEEDS.index(self.pace) + (1 if command is Command.UP else -1)
            self.pace = _SPEEDS[max(0, min(place, len(_SPEEDS) - 1))]

    def update(self) -> None:
        self.look_ahead(_LOOK_TICKS if self._wanted is None else _HURRIED_LOOK_TICKS)
        if self._wanted is not None:
            self._seek(self._wanted)
        held = self._wanted is not None or (self._scrubbing and self.game.input.is_held("mouse:1"))
        self._owed += 0 if self.paused or held else self.pace
        while self._owed >= 1:
            self._owed -= 1
            super().update()

    def draw(self, canvas: Surface) -> None:
        self.view.hud.lift = 32
        super().draw(canvas)
        playback, caps = self.playback, self.game.input.caps
        caption = " · ".join((self._caption, _("PAUSED"))) if self.paused else self._caption
        text.LABEL.draw(canvas, caption, MIDDLE, 14, 0.5)
        canvas.fill(colours.INK, (0, _TIMELINE.y - 7, canvas.width, 20))
        canvas.fill(colours.DUSK, _TIMELINE)
        # While a seek waits, the water runs up to the knob.
        knob, water = (
            _TIMELINE.width * tick // max(playback.length, 1)
            for tick in (self._place, min(self._place, playback.checked))
        )
        canvas.fill(colours.WATER, (_TIMELINE.topleft, (water, _TIMELINE.height)))
        panels.draw_widget(canvas, "knob", _TIMELINE.x + knob, _TIMELINE.centery)
        text.CHOSEN.draw(canvas, text.clock_time(self._place), _TIMELINE.x - 12, _TIMELINE.y - 2, 1)
        text.ITEM.draw(
            canvas, text.clock_time(playback.length), _TIMELINE.right + 12, _TIMELINE.y - 2
        )
        toggle = _("AGAIN") if playback.finished else _("RESUME") if self.paused else _("PAUSE")
        hints = [
            (caps(Command.CONFIRM), toggle),
            # Translators: wind a replay back or forward.
            ("← →", _("SEEK")),
            ("↑ ↓", _("SPEED {times}\u00d7").format(times=f"{self.pace:g}")),
        ]
        panels.draw_hints(canvas, [*hints, (caps(Command.BACK), _("BACK"))])

    @property
    def _place(self) -> int:
        """The tick that it is at, or is on its way to."""
        wanted = self.playback.world.tick if self._wanted is None else self._wanted
        return max(0, min(wanted, self.playback.length))

    def _seek(self, tick: int) -> None:
        self._wanted = tick
        if self._place <= self.playback.checked:
            self._wanted = None
            self.playback.seek(tick)
            self.view = self.new_view()
