"""The options, a page for each subject."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from pygame import Rect, Surface

from soapknights.scenes.game import Game
from soapknights.scenes.rebinding import RebindingScene
from soapknights.scenes.scene import MIDDLE, MenuScene
from soapknights.ui import text
from soapknights.ui.backgrounds import draw_tiled_wall
from soapknights.ui.menu import Button, column
from soapknights.ui.notices import draw_notice
from soapknights.ui.rows import Choice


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


def _pages(game: Game) -> dict[str, list[_Option]]:
    scales = range(game.window.largest_scale + 1)
    return {
        "Picture": [
            _Option(
                "fullscreen", "Full screen", "F11 switches it at any time. F12 saves a screenshot."
            ),
            _Option(
                "window_scale",
                "Window size",
                "You can also drag the window to any size.",
                scales,
                lambda n: f"{640 * n}\u00d7{360 * n}" if n else "Largest",
            ),
            _Option("screen_shake", "Screen shake", "The picture jolts a little at heavy blows."),
            _Option(
                "flashes",
                "Flashes",
                "Things flash when they are hit, and the knight blinks when hurt.",
            ),
            _Option("timer", "Timer", "Shows the time for the level and for the whole run."),
        ],
        "Sound": [
            _percent("music_volume", "Music", "", range(0, 101, 10)),
            _percent("effects_volume", "Effects", "", range(0, 101, 10)),
        ],
        "Gamepad": [
            _percent(
                "dead_zone",
                "Dead zone",
                "Raise this if the knight drifts with the stick let go.",
                range(5, 81, 5),
            ),
            _Option("rumble", "Rumble", "The pad shakes when the knight is hurt."),
        ],
        "Assists": [
            _percent(
                "game_speed",
                "Game speed",
                "Slows everything down. Records are marked as assisted.",
                range(50, 101, 10),
            ),
            _Option(
                "extra_health",
                "Extra health",
                "More bars of soap. Records are marked as assisted.",
                range(7),
                "+{}".format,
            ),
            _Option(
                "invincible",
                "Invincibility",
                "The knight loses no health. Records are marked as assisted.",
            ),
            _Option(
                "aim_help",
                "Aim help",
                "Water bends toward what is near. Records are marked as assisted.",
            ),
            _Option(
                "fire_toggle", "Fire as a toggle", "Press once to start firing, and again to stop."
            ),
        ],
    }


class _WallScene(MenuScene):
    heading = "OPTIONS"

    def draw(self, canvas: Surface) -> None:
        draw_tiled_wall(canvas, self.tick)
        text.HEADING.draw(canvas, self.heading, MIDDLE, 14, 0.5)
        self.menu.draw(canvas, self.tick)
        chosen = self.menu.chosen
        if isinstance(chosen, Choice) and chosen.note:
            draw_notice(canvas, chosen.note, 268)
        self.draw_hints(canvas, "CHANGE" if isinstance(chosen, Choice) else "SELECT")


class OptionsScene(_WallScene):
    def __init__(self, game: Game) -> None:
        def open_page(name: str) -> None:
            game.scenes.push(RebindingScene(game) if name == "Controls" else PageScene(game, name))

        names = ("Controls", *_pages(game))
        super().__init__(
            game,
            column(
                [*((name, partial(open_page, name)) for name in names), ("Back", self.back)],
                MIDDLE,
                110,
                140,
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
