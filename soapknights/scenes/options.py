"""The options, a page for each subject."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from pygame import Rect, Surface

from soapknights.language import _
from soapknights.scenes.game import Game
from soapknights.scenes.rebinding import RebindingScene
from soapknights.scenes.scene import MIDDLE, MenuScene
from soapknights.ui import panels, text
from soapknights.ui.backgrounds import draw_tiled_wall
from soapknights.ui.menu import Button, column
from soapknights.ui.notices import draw_notice
from soapknights.ui.rows import Choice
from soapknights.world.tuning import SCREEN


def _on_or_off(value: bool) -> str:
    return "On" if value else "Off"


@dataclass(frozen=True)
class _Option:
    setting: str
    label: str
    note: str
    values: Sequence[Any] = (False, True)
    name_of: Callable[[Any], str] = _on_or_off
    slider: bool = False


def _percent(setting: str, label: str, note: str, values: range) -> _Option:
    return _Option(setting, label, note, values, "{}%".format, slider=True)


def _size_name(scale: int) -> str:
    return f"{SCREEN[0] * scale}\u00d7{SCREEN[1] * scale}" if scale else "Largest"


_MARKED = "Records are marked as assisted."
_TENS = range(0, 101, 10)
_SUBJECTS = {
    "Controls": "Choose the keys, mouse buttons and gamepad buttons.",
    "Picture": "Full screen, window size, screen shake, flashes and the timer.",
    "Sound": "The volumes of the music and the effects.",
    "Gamepad": "The sticks' dead zone, and rumble.",
    "Assists": "A slower game, more health, invincibility, and help with aiming and firing.",
}


def _pages(game: Game) -> dict[str, list[_Option]]:
    scales = range(game.window.largest_scale + 1)
    return {
        "Picture": [
            _Option("fullscreen", "Full screen", "F11 switches it too. F12 saves a screenshot."),
            _Option("window_scale", "Window size", "Or drag it to any size.", scales, _size_name),
            _Option("screen_shake", "Screen shake", "The picture jolts a little at heavy blows."),
            _Option("flashes", "Flashes", "Things flash when hit, and a hurt knight blinks."),
            _Option("timer", "Timer", "Shows the time for the level and for the whole run."),
        ],
        "Sound": [
            _percent("music_volume", "Music", "The tunes.", _TENS),
            _percent("effects_volume", "Effects", "Nothing is told by sound alone.", _TENS),
        ],
        "Gamepad": [
            _percent("dead_zone", "Dead zone", "Raise it if the knight drifts.", range(5, 81, 5)),
            _Option("rumble", "Rumble", "The pad shakes when the knight is hurt."),
        ],
        "Assists": [
            _percent("game_speed", "Game speed", f"Slows everything. {_MARKED}", _TENS[5:]),
            _Option(
                "extra_health", "Extra health", f"More soap. {_MARKED}", range(7), "+{}".format
            ),
            _Option("invincible", "Invincibility", f"The knight loses no health. {_MARKED}"),
            _Option("aim_help", "Aim help", f"Water bends toward what is near. {_MARKED}"),
            _Option(
                "fire_toggle",
                "Fire as a toggle",
                f"One press starts it, and another stops it. {_MARKED}",
            ),
            _Option("all_levels", "All levels", "Opens every level. No record is marked."),
        ],
    }


class _WallScene(MenuScene):
    heading = "OPTIONS"

    def draw(self, canvas: Surface) -> None:
        draw_tiled_wall(canvas, self.tick)
        text.HEADING.draw(canvas, self.heading, MIDDLE, 14, 0.5)
        self.menu.draw(canvas, self.tick)
        chosen = self.menu.chosen
        if note := chosen.note if isinstance(chosen, Choice) else _SUBJECTS.get(chosen.label):
            draw_notice(canvas, note, 268)
        if isinstance(chosen, Choice):
            back = "B" if self.game.input.device == "pad" else "ESC"
            panels.draw_hints(canvas, [("↑ ↓", "CHOOSE"), ("← →", "CHANGE"), (back, "BACK")])
        else:
            self.draw_hints(canvas)


class OptionsScene(_WallScene):
    def __init__(self, game: Game) -> None:
        def open_page(name: str) -> None:
            game.scenes.push(RebindingScene(game) if name == "Controls" else PageScene(game, name))

        pages = [(name, partial(open_page, name)) for name in _SUBJECTS]
        super().__init__(
            game,
            column(
                [*pages, (_("Credits"), game.routes.credits), ("Back", self.back)], MIDDLE, 90, 140
            ),
        )


class PageScene(_WallScene):
    def __init__(self, game: Game, name: str) -> None:
        self.heading = name.upper()
        options = _pages(game)[name]
        top = 160 - len(options) * 13
        rows: list[Button] = [
            Choice(
                option.label,
                None,
                Rect(MIDDLE - 140, top + row * 24, 280, 20),
                option.values,
                partial(self._read, option.setting),
                partial(self._write, option.setting),
                option.name_of,
                option.note,
                option.slider,
            )
            for row, option in enumerate(options)
        ]
        super().__init__(
            game, rows + column([("Back", self.back)], MIDDLE, top + len(rows) * 24 + 8)
        )

    def enter(self) -> None:
        self.game.audio.ducked = False  # The music is its own sample, so it plays as it will.

    def draw(self, canvas: Surface) -> None:
        super().draw(canvas)
        found = text.SMALL.fit(self._device_found(), 400)
        text.BODY.draw(canvas, found, MIDDLE, self.menu.items[0].box.top - 20, 0.5)

    def _device_found(self) -> str:
        if self.heading == "GAMEPAD":
            names = ", ".join(self.game.input.gamepads.names)
            return (
                f"Plugged in: {names}" if names else "No gamepad that the game knows is plugged in."
            )
        silent = self.heading == "SOUND" and not self.game.audio.available
        return "No sound device was found." * silent

    def _read(self, setting: str) -> Any:
        return getattr(self.game.settings, setting)

    def _write(self, setting: str, value: Any) -> None:
        game = self.game
        game.set(**{setting: value})
        if setting == "effects_volume":
            game.audio.play("duck")
        elif setting == "music_volume" and game.audio.tune is None:
            game.audio.play_music("title")
        elif setting == "rumble":
            game.rumble(0.7, 180)
