"""The player's options."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, fields, replace
from enum import IntEnum
from itertools import chain
from pathlib import Path
from typing import Any

from soapknights.language import _, nearest
from soapknights.storage import files
from soapknights.storage.bindings import DEFAULTS, SECOND_DEFAULTS, Action, Bindings, is_row
from soapknights.storage.document import Data, Document
from soapknights.world.controls import UNASSISTED, Assists

_FILE, _KIND, VERSION = "settings.json", "soapknights-settings", 1


class Scaler(IntEnum):
    """What makes the picture large."""

    AUTO = 0
    CARD = 1
    PROCESSOR = 2


# The values that each number may take. The rest, but for the language, are true or false.
RANGES = {
    "window_scale": range(13),
    "scaler": range(len(Scaler)),
    "music_volume": range(101),
    "effects_volume": range(101),
    "dead_zone": range(5, 81),
    "game_speed": range(50, 101),
    "extra_health": range(7),
    "second_extra_health": range(7),
}
BINDINGS = {"bindings": DEFAULTS, "second_bindings": SECOND_DEFAULTS}


def own(name: str, seat: int) -> str:
    """The name of a setting that each player has for himself."""
    return "second_" * seat + name


@dataclass(frozen=True)
class Settings:
    language: str = ""  # a code, or nothing to follow the system
    fullscreen: bool = False
    window_scale: int = 0  # 0 is the largest that fits
    fill: bool = False
    scaler: int = Scaler.AUTO.value
    screen_shake: bool = True
    flashes: bool = True
    timer: bool = False
    music_volume: int = 80
    effects_volume: int = 80
    dead_zone: int = 25  # percent
    rumble: bool = True
    game_speed: int = 100
    extra_health: int = 0
    invincible: bool = False
    aim_help: bool = False
    fire_toggle: bool = False
    all_levels: bool = False  # it helps with no level, so it marks no record
    untimed_battles: bool = False  # nor this, which only takes a bonus away
    bindings: Bindings = field(default_factory=DEFAULTS.copy)
    second_extra_health: int = 0
    second_invincible: bool = False
    second_aim_help: bool = False
    second_fire_toggle: bool = False
    second_bindings: Bindings = field(default_factory=SECOND_DEFAULTS.copy)

    @property
    def assists(self) -> Assists:
        return self.assists_of(0)

    def assists_of(self, seat: int) -> Assists:
        names = "extra_health", "invincible", "aim_help", "fire_toggle"
        assists = Assists(self.game_speed, *(getattr(self, own(name, seat)) for name in names))
        return UNASSISTED if assists == UNASSISTED else assists


def language_of(settings: Settings) -> str:
    """The code to `use`: the one chosen if the game has it, or else the system's."""
    return nearest(chain([settings.language], _system_languages()))


def _system_languages() -> Iterator[str]:
    import pygame.system

    for each in pygame.system.get_pref_locales():
        yield "_".join(filter(None, (each["language"], each["country"])))


def glance_at_settings(folder: Path) -> Settings:
    """Nothing is mended or told, so this can say which language to tell it in."""
    try:
        return _parse(files.read_json(folder / _FILE, _KIND, VERSION))[0]
    except (OSError, files.DamagedError, files.NewerError):
        return Settings()


class SettingsFile:
    def __init__(self, folder: Path, tell: Callable[[str], None]) -> None:
        # Any JSON object will do, since a bad setting resets only itself.
        self._document = Document(folder / _FILE, _KIND, VERSION, lambda data: None, tell)
        self._document.load()
        self.current, bad = _parse(self._document.data)
        if bad:
            words = _("{file} has a bad value for {names}, so the default is in use.")
            tell(words.format(file=_FILE, names=", ".join(bad)))
        self._reset = {name.partition(".")[0] for name in bad}

    def set(self, **changes: Any) -> None:
        self.current = replace(self.current, **changes)
        values = {name: getattr(self.current, name) for name in (*changes, *self._reset)}
        self._reset.clear()
        every = {each.name: getattr(self.current, each.name) for each in fields(Settings)}

        def change(data: Data) -> None:
            # The whole list is written, so that the file shows what can be set.
            data.update(every | data | values)

        self._document.change(change)

    def save(self) -> None:
        """Try again to write what could not be written."""
        self._document.save()


def _parse(data: Data) -> tuple[Settings, list[str]]:
    """The settings, and the names of those that had to be reset."""
    values: dict[str, Any] = {}
    bad = []
    for name in (each.name for each in fields(Settings) if each.name not in BINDINGS):
        value = data.get(name, default := getattr(Settings, name))
        if type(value) is type(default) and value in RANGES.get(name, [value]):
            values[name] = value
        else:
            bad.append(name)
    for name in BINDINGS:
        values[name], bad_rows = _parse_bindings(data.get(name, {}), name)
        bad += bad_rows
    return Settings(**values), bad


def _parse_bindings(rows: object, name: str) -> tuple[Bindings, list[str]]:
    if not isinstance(rows, dict):
        return BINDINGS[name].copy(), [name]
    good = {action: tuple(rows[action]) for action in Action if is_row(rows.get(action))}
    # A row that is new or reset must not take a control that the player has put to another use.
    taken = {control for row in good.values() for control in row}
    bindings = {
        action: good.get(action) or tuple(None if each in taken else each for each in row)
        for action, row in BINDINGS[name].items()
    }
    return bindings, [f"{name}.{each}" for each in Action if each in rows and each not in good]
