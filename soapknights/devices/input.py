"""Turns window events into menu commands, and into Controls for the rules."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto

import pygame

from soapknights.devices import keyboard
from soapknights.devices.gamepads import Gamepads, pad_label
from soapknights.storage.bindings import Action
from soapknights.storage.settings import Settings
from soapknights.world.controls import Controls
from soapknights.world.geometry import Point


class Command(Enum):
    """Menus keep these controls whatever is rebound, so the player can always get back."""

    UP = auto()
    DOWN = auto()
    LEFT = auto()
    RIGHT = auto()
    CONFIRM = auto()
    BACK = auto()
    POINT = auto()
    CLICK = auto()
    TYPE = auto()
    ERASE = auto()


_COMMANDS = {
    control: command
    for command, controls in {
        Command.UP: "key:up key:w pad:dpad_up pad:lefty-",
        Command.DOWN: "key:down key:s pad:dpad_down pad:lefty+",
        Command.LEFT: "key:left key:a pad:dpad_left pad:leftx-",
        Command.RIGHT: "key:right key:d pad:dpad_right pad:leftx+",
        Command.CONFIRM: "key:return key:kp_enter key:space pad:a",
        Command.BACK: "key:escape pad:b",
        Command.CLICK: "mouse:1",
        Command.ERASE: "key:backspace",
    }.items()
    for control in controls.split()
}
_REPEATING = (Command.UP, Command.DOWN, Command.LEFT, Command.RIGHT, Command.ERASE)
_REPEAT_AFTER, _REPEAT_EVERY = 24, 6
_EDGED = {Action.JUMP, Action.SLIDE}  # the rules act on their going down
_STEERING = (Action.LEFT, Action.RIGHT, Action.UP, Action.DOWN)
_MOUSE_LABELS = {
    "1": "LEFT CLICK",
    "2": "MIDDLE CLICK",
    "3": "RIGHT CLICK",
    "6": "MOUSE 4",
    "7": "MOUSE 5",
}
_WHEEL = (4, 5)  # pygame reports it as these buttons too, and numbers the side buttons after them
_STICK_REACH = 200


@dataclass(frozen=True)
class Press:
    """A control going down, or the pointer moving."""

    control: str
    command: Command | None
    at: Point  # the pointer, on the canvas
    pauses: bool = False
    repeat: bool = False
    dragging: bool = False  # the pointer moves with its button down
    text: str = ""  # what was typed


def label_of(control: str) -> str:
    device, _, name = control.partition(":")
    if device == "mouse":
        return _MOUSE_LABELS.get(name, f"MOUSE {name}")
    return keyboard.key_label(name) if device == "key" else pad_label(name)


class Input:
    def __init__(self, settings: Settings, to_canvas: Callable[[Point], Point]) -> None:
        self.gamepads = Gamepads()
        self.device = "key"  # the one used last: key, mouse or pad
        self.pointer: Point = (0, 0)
        self.pointing = False  # the mouse is in use, so its cursor shows
        self._to_canvas = to_canvas
        self._held: dict[str, int] = {}  # and for how many ticks
        self._spent: set[str] = set()  # held, but pressed for a menu
        self._tapped: set[Action] = set()
        self._last_tick: set[Action] = set()
        self._toggled = self._mouse_aims = False
        self.configure(settings)

    def configure(self, settings: Settings) -> None:
        self._settings, self._assists = settings, settings.assists
        self._actions = {c: action for action, row in settings.bindings.items() for c in row if c}
        self._labels: dict[bool, dict[str, str]] = {}
        self._toggled &= settings.fire_toggle
        self.gamepads.dead_zone = settings.dead_zone / 100

    def handle(self, event: pygame.Event, playing: bool) -> list[Press]:
        """Take in an event. A press made while not `playing` never jumps or attacks."""
        if event.type in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN):
            self.pointer, self.pointing = self._to_canvas(event.pos), True
        if event.type == pygame.MOUSEMOTION:
            return [Press("", Command.POINT, self.pointer, dragging=self.is_held("mouse:1"))]
        if event.type == pygame.TEXTINPUT:
            return [Press("", Command.TYPE, self.pointer, text=event.text)]
        if event.type == pygame.KEYMAPCHANGED:
            keyboard.layout.cache_clear()
            self._labels.clear()
        elif event.type == pygame.WINDOWLEAVE:
            self.pointing = False
        elif event.type == pygame.CONTROLLERDEVICEREMOVED:
            self.device = "key"
        presses = []
        for control, down in self._changes(event, playing):
            if not down:
                self._held.pop(control, None)
                self._spent.discard(control)
            elif not getattr(event, "repeat", False):
                presses.append(self._press(control, playing))
        return presses

    def repeats(self) -> list[Press]:
        """Once a tick: a held direction repeats in menus."""
        presses = []
        for control, ticks in self._held.items():
            self._held[control] += 1
            due = ticks >= _REPEAT_AFTER and ticks % _REPEAT_EVERY == 0
            if due and control in self._spent and _COMMANDS.get(control) in _REPEATING:
                presses.append(Press(control, _COMMANDS[control], self.pointer, repeat=True))
        return presses

    def set_typing(self, typing: bool) -> None:
        """Off but for names and riddles, or holding a key in a level could open an accent menu."""
        if typing:
            pygame.key.start_text_input()
        else:
            pygame.key.stop_text_input()

    def is_held(self, control: str) -> bool:
        return control in self._held

    def release_all(self) -> None:
        """The window has lost the focus, and will not hear of releases."""
        self._held.clear()
        self._spent.clear()
        self._tapped.clear()
        self.gamepads.release_all()

    def start_afresh(self) -> None:
        """A new life: nothing tapped or toggled before it counts."""
        self._tapped.clear()
        self._toggled = False

    def controls(self, camera: Point, shoulder: Point, revive: bool = False) -> Controls:
        """This tick's Controls. A tap since the last tick counts as held for this one."""
        down = self._tapped | {
            action
            for control in self._held
            if (action := self._actions.get(control))
            and (action in _STEERING or control not in self._spent)
        }
        # One that was let go and pressed again between two ticks must be seen to be let go.
        self._tapped &= self._last_tick & _EDGED
        self._last_tick = down = down - self._tapped
        shoot = self._toggled if self._settings.fire_toggle else Action.SHOOT in down
        return Controls(
            Action.LEFT in down,
            Action.RIGHT in down,
            Action.UP in down,
            Action.DOWN in down,
            Action.JUMP in down,
            shoot,
            Action.SLASH in down,
            Action.INTERACT in down,
            self._aim(camera, shoulder) if shoot else None,
            slide=Action.SLIDE in down,
            revive=revive,
            assists=self._assists,
        )

    @property
    def labels(self) -> dict[str, str]:
        """What to call each action's control, on the device in use."""
        pad = self.device == "pad"
        if pad not in self._labels:
            self._labels[pad] = {}
            for action, (key, other_key, button, *pads) in self._settings.bindings.items():
                named = [pads[0] or pads[1]] if pad else [button, key or other_key]
                self._labels[pad][action] = " / ".join(label_of(c) for c in named if c) or "?"
        return self._labels[pad]

    def _changes(self, event: pygame.Event, playing: bool) -> list[tuple[str, bool]]:
        if event.type in (pygame.KEYDOWN, pygame.KEYUP):
            return [(f"key:{keyboard.key_name(event)}", event.type == pygame.KEYDOWN)]
        if event.type in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            if event.button in _WHEEL or event.button > 9:
                return []
            return [(f"mouse:{event.button}", event.type == pygame.MOUSEBUTTONDOWN)]
        return [(f"pad:{name}", down) for name, down in self.gamepads.changes(event, playing)]

    def _press(self, control: str, playing: bool) -> Press:
        self.device = control.partition(":")[0]
        action = self._actions.get(control)
        self._held[control] = 0
        if not playing:
            self._spent.add(control)
            self.pointing = self.device == "mouse"
        elif action:
            self._spent.discard(control)
            self._tapped.add(action)
            if action is Action.SHOOT:
                self._toggled = not self._toggled and self._settings.fire_toggle
                self.pointing = self._mouse_aims = self.device == "mouse"
        pauses = action is Action.PAUSE or control == "key:escape"
        return Press(control, _COMMANDS.get(control), self.pointer, pauses)

    def _aim(self, camera: Point, shoulder: Point) -> Point | None:
        if stick := self.gamepads.aim:
            x, y = stick
            return shoulder[0] + round(x * _STICK_REACH), shoulder[1] + round(y * _STICK_REACH)
        return (
            (camera[0] + self.pointer[0], camera[1] + self.pointer[1]) if self._mouse_aims else None
        )
