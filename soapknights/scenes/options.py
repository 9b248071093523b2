"""The options, a page for each subject."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from pygame import Rect, Surface

from soapknights.devices.input import Shortcut
from soapknights.devices.labels import key_for
from soapknights.language import N_, _
from soapknights.scenes.game import Game
from soapknights.scenes.languages import LanguageScene
from soapknights.scenes.rebinding import RebindingScene
from soapknights.scenes.scene import MIDDLE
from soapknights.scenes.wall import WallScene
from soapknights.storage.settings import own
from soapknights.ui import text
from soapknights.ui.menu import Button, column, with_icon
from soapknights.ui.rows import Choice, width_for
from soapknights.world.tuning import SCREEN


def _on_or_off(value: bool) -> str:
    # Translators: On and Off are the values of a setting.
    return _("On") if value else _("Off")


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
    # Translators: the largest window that fits.
    return f"{SCREEN[0] * scale}\u00d7{SCREEN[1] * scale}" if scale else _("Largest")


# Translators: two ways to scale the picture: by 2, 3, 4 times, or to fill the window.
_SCALINGS = N_("Whole numbers"), N_("Fill")
_ABOUT_FILL = N_("Whole numbers keep every pixel one size. Fill leaves the least black.")
_SCALERS = N_("Automatic"), N_("Graphics card"), N_("Processor")
_ABOUT_SCALERS = N_("Automatic takes a graphics card that is quick. Try another if play stutters.")
_TENS = range(0, 101, 10)
# Each subject's label and note, by its id.
_SUBJECTS = {
    "controls": (N_("Controls"), N_("Choose the keys, mouse buttons and gamepad buttons.")),
    "picture": (
        N_("Picture"),
        N_("Full screen, window size, screen shake, flashes and the timer."),
    ),
    "sound": (N_("Sound"), N_("The volumes of the music and the effects.")),
    "gamepad": (N_("Gamepad"), N_("The sticks' dead zone, and rumble.")),
    "assists": (
        N_("Assists"),
        N_("A slower game, more health, invincibility, and help with aiming and firing."),
    ),
    "second_assists": (N_("Second Knight"), N_("His own assists. The game's speed is shared.")),
    "language": (N_("Language"), N_("The language of the menus, the signs and the story.")),
}


def _pages(game: Game) -> dict[str, list[_Option]]:
    scales = range(game.window.largest_scale + 1)
    keys = _("{full_screen} switches it too. {screenshot} saves a screenshot.").format(
        full_screen=key_for(Shortcut.FULL_SCREEN), screenshot=key_for(Shortcut.SCREENSHOT)
    )

    def marked(note: str) -> str:
        return f"{note} {_('Records are marked as assisted.')}"

    def assists(seat: int) -> list[_Option]:
        health, toggle = _("More soap."), _("One press starts it, and another stops it.")
        options = [
            _Option("extra_health", _("Extra health"), health, range(7), "+{}".format),
            _Option("invincible", _("Invincibility"), _("The knight loses no health.")),
            _Option("aim_help", _("Aim help"), _("Water bends toward what is near.")),
            _Option("fire_toggle", _("Fire as a toggle"), toggle),
        ]
        return [replace(o, setting=own(o.setting, seat), note=marked(o.note)) for o in options]

    return {
        "picture": [
            _Option("fullscreen", _("Full screen"), keys),
            _Option(
                "window_scale", _("Window size"), _("Or drag it to any size."), scales, _size_name
            ),
            _Option("fill", _("Scaling"), _(_ABOUT_FILL), name_of=lambda fill: _(_SCALINGS[fill])),
            _Option(
                # Translators: its values are Automatic, Graphics card and Processor.
                "scaler",
                _("Scaled by"),
                _(_ABOUT_SCALERS),
                range(3),
                lambda n: _(_SCALERS[n]),
            ),
            _Option(
                "screen_shake", _("Screen shake"), _("The picture jolts a little at heavy blows.")
            ),
            _Option("flashes", _("Flashes"), _("Things flash when hit, and a hurt knight blinks.")),
            _Option("timer", _("Timer"), _("Shows the time for the level and for the whole run.")),
        ],
        "sound": [
            _percent("music_volume", _("Music"), _("The tunes."), _TENS),
            # Translators: sound effects.
            _percent("effects_volume", _("Effects"), _("Nothing is told by sound alone."), _TENS),
        ],
        "gamepad": [
            _percent(
                "dead_zone", _("Dead zone"), _("Raise it if the knight drifts."), range(5, 81, 5)
            ),
            _Option("rumble", _("Rumble"), _("The pad shakes when the knight is hurt.")),
        ],
        "assists": [
            _percent("game_speed", _("Game speed"), marked(_("Slows everything.")), _TENS[5:]),
            *assists(0),
            _Option("all_levels", _("All levels"), _("Opens every level. No record is marked.")),
            _Option(
                "untimed_battles",
                _("Untimed battles"),
                _("The Arena and the Quest ask for no timed press."),
            ),
        ],
        "second_assists": assists(1),
    }


class OptionsScene(WallScene):
    def __init__(self, game: Game) -> None:
        super().__init__(game, ())
        self.reword()

    def reword(self) -> None:
        self.heading, self.notes = _("OPTIONS"), [_(note) for _label, note in _SUBJECTS.values()]
        pages = [(_(label), partial(self._open, key)) for key, (label, _note) in _SUBJECTS.items()]
        others = [(_("Credits"), self.game.routes.credits), (_("Back"), self.back)]
        buttons = column([*pages, *others], MIDDLE, 66, 140)
        place = list(_SUBJECTS).index("language")
        buttons[place] = with_icon(buttons[place], "icon_globe")
        self.menu.refill(buttons)

    def _open(self, subject: str) -> None:
        own_scene = {"controls": RebindingScene, "language": LanguageScene}.get(subject)
        self.game.scenes.push(own_scene(self.game) if own_scene else PageScene(self.game, subject))


class PageScene(WallScene):
    def __init__(self, game: Game, subject: str) -> None:
        self._subject, self.heading = subject, _(_SUBJECTS[subject][0]).upper()
        options = _pages(game)[subject]
        self.notes = [option.note for option in options]
        top = 166 - len(options) * 13
        width = max(280, *(width_for(option.label) for option in options))
        rows: list[Button] = [
            Choice(
                option.label,
                None,
                Rect(MIDDLE - width // 2, top + row * 24, width, 20),
                option.values,
                partial(self._read, option.setting),
                partial(self._write, option.setting),
                option.name_of,
                option.slider,
            )
            for row, option in enumerate(options)
        ]
        super().__init__(
            game, rows + column([(_("Back"), self.back)], MIDDLE, top + len(rows) * 24 + 8)
        )

    def enter(self) -> None:
        self.game.audio.ducked = False  # The music is its own sample, so it plays as it will.

    def draw(self, canvas: Surface) -> None:
        super().draw(canvas)
        found = text.SMALL.fit(self._device_found(), 600)
        text.BODY.draw(canvas, found, MIDDLE, self.menu.items[0].box.top - 20, 0.5)

    def _device_found(self) -> str:
        if self._subject == "gamepad":
            names = ", ".join(self.game.input.gamepads.names)
            return (
                _("Plugged in: {names}").format(names=names)
                if names
                else _("No gamepad is plugged in.")
            )
        if self._subject == "picture":
            by_card = _("The graphics card is showing the picture, in time with the display.")
            return by_card if self.game.window.vsync else _("The processor is showing the picture.")
        silent = self._subject == "sound" and not self.game.audio.available
        return _("No sound device was found.") * silent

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
