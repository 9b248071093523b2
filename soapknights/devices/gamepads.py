"""Gamepads, through SDL's standard layout. One that SDL has no mapping for is left alone."""

import math
from contextlib import suppress

import pygame
from pygame._sdl2 import controller

from soapknights.world.geometry import Vector


def _constants(prefix: str) -> dict[int, str]:
    return {
        code: name.removeprefix(prefix).lower()
        for name, code in vars(pygame).items()
        if name.startswith(prefix) and not name.endswith(("MAX", "INVALID"))
    }


_BUTTONS, _AXES = _constants("CONTROLLER_BUTTON_"), _constants("CONTROLLER_AXIS_")
_LABELS = {
    "leftx-": "STICK ←", "leftx+": "STICK →", "lefty-": "STICK ↑", "lefty+": "STICK ↓",
    "dpad_left": "PAD ←", "dpad_right": "PAD →", "dpad_up": "PAD ↑", "dpad_down": "PAD ↓",
    "rightx-": "R STICK ←", "rightx+": "R STICK →", "righty-": "R STICK ↑", "righty+": "R STICK ↓",
    "leftshoulder": "LB", "rightshoulder": "RB", "triggerleft+": "LT", "triggerright+": "RT",
    "leftstick": "L3", "rightstick": "R3",
}  # fmt: skip
_FIRM = 0.55  # for up and down, or running would tilt the gun; and for any way in a menu
_TRIGGER = 0.3
_RELEASE = 0.8  # of the push that pressed it, so that a trembling stick does not chatter


def pad_label(name: str) -> str:
    return _LABELS.get(name, name.upper())


class Gamepads:
    def __init__(self) -> None:
        self.dead_zone = 0.25
        self._open: dict[int, controller.Controller] = {}
        self._axes: dict[str, float] = {}
        self._pushed: dict[int, set[str]] = {}  # by pad
        with suppress(pygame.error):
            controller.init()

    @property
    def aim(self) -> Vector | None:
        """Where the right stick points."""
        x, y = self._axes.get("rightx", 0), self._axes.get("righty", 0)
        return (x, y) if math.hypot(x, y) > self.dead_zone else None

    @property
    def names(self) -> list[str]:
        return [pad.name or "Gamepad" for pad in self._open.values()]

    def changes(self, event: pygame.Event, playing: bool = True) -> list[tuple[str, bool]]:
        """What an event pressed or released, by name."""
        pushed = self._pushed.setdefault(getattr(event, "instance_id", 0), set())
        before = set(pushed)
        if event.type == pygame.CONTROLLERDEVICEADDED:
            self._plug_in(event.device_index)
        elif event.type == pygame.CONTROLLERDEVICEREMOVED:
            self._open.pop(event.instance_id, None)
            self._axes.clear()
            pushed.clear()
        elif event.type == pygame.CONTROLLERBUTTONDOWN:
            pushed.add(_BUTTONS.get(event.button, f"button{event.button}"))
        elif event.type == pygame.CONTROLLERBUTTONUP:
            pushed.discard(_BUTTONS.get(event.button, f"button{event.button}"))
        elif event.type == pygame.CONTROLLERAXISMOTION and event.axis in _AXES:
            self._axes[_AXES[event.axis]] = event.value / 32767
            self._tilt(pushed, _AXES[event.axis], playing)
        return [(name, name in pushed) for name in sorted(before ^ pushed, key=pushed.__contains__)]

    def release_all(self) -> None:
        self._pushed.clear()
        self._axes.clear()

    def rumble(self, strength: float, milliseconds: int) -> None:
        for pad in self._open.values():
            with suppress(pygame.error):
                pad.rumble(strength, strength / 2, milliseconds)

    def _plug_in(self, index: int) -> None:
        with suppress(pygame.error, IndexError):  # It may be gone again already.
            pad = controller.Controller(index)
            self._open[pad.as_joystick().get_instance_id()] = pad

    def _tilt(self, pushed: set[str], axis: str, playing: bool) -> None:
        needed, value = self._push_needed(axis, playing), self._axes[axis]
        # A menu takes one way at a time, or going down a list would change its settings.
        others = (name for name in pushed if not name.startswith(axis))
        taken = not playing and any(name[:-2] == axis[:-1] for name in others)
        for name, push in ((f"{axis}+", value), (f"{axis}-", -value)):
            if push > needed and not taken:
                pushed.add(name)
            elif push < needed * _RELEASE:
                pushed.discard(name)

    def _push_needed(self, axis: str, playing: bool) -> float:
        if axis.startswith("trigger"):
            return _TRIGGER
        return self.dead_zone if playing and axis.endswith("x") else max(self.dead_zone, _FIRM)
