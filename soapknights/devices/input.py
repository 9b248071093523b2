"""Turns window events into menu commands, and hands each press to the seat that it belongs to."""

from collections.abc import Callable

import pygame

from soapknights.devices import keyboard
from soapknights.devices.gamepads import REMOVED, Gamepads
from soapknights.devices.labels import label_of
from soapknights.devices.pad import Pad
from soapknights.devices.presses import ALT_ENTER, COMMANDS, CONTROLS, Command, Press, Shortcut
from soapknights.devices.seat import Grip, Seat
from soapknights.devices.seating import Seating
from soapknights.storage.bindings import Action
from soapknights.storage.settings import Settings
from soapknights.world.controls import Controls
from soapknights.world.geometry import Point
from soapknights.world.knight.knight import Knight

__all__ = ["Command", "Input", "Press", "Shortcut"]

_REPEATING = (Command.UP, Command.DOWN, Command.LEFT, Command.RIGHT, Command.ERASE)
_REPEAT_AFTER, _REPEAT_EVERY = 24, 6  # ticks
_WHEEL = (4, 5)  # pygame reports it as these buttons too, and numbers the side buttons after them
_TYPING = {pygame.TEXTINPUT: Command.TYPE, pygame.TEXTEDITING: Command.COMPOSE}
_CLICK: Grip = None, "mouse:1"
_ALTS = {"key:lalt", "key:ralt"}
_ENTERS = ("key:return", "key:kp_enter")


class Input:
    def __init__(self, settings: Settings, to_canvas: Callable[[Point], Point]) -> None:
        self.gamepads = Gamepads()
        self.seating = Seating(settings)
        self.seats = self.seating.seats
        self._presser = self.seats[0]
        self.pad: Pad | None = None  # the one that the last press was on
        self.pointer: Point = (0, 0)
        self.pointing = False  # the mouse is in use, so its cursor shows
        self._to_canvas = to_canvas
        self._held: set[Grip] = set()
        self._repeating: dict[Grip, int] = {}  # and for how many ticks it has been held
        self.configure(settings)

    def configure(self, settings: Settings) -> None:
        self.gamepads.dead_zone = settings.dead_zone / 100
        self.seating.configure(settings)

    @property
    def seat(self) -> Seat:
        """Whoever pressed last, whose buttons the menus' hints name."""
        return self._presser if self._presser in self.seats else self.seats[0]

    @property
    def device(self) -> str:
        """The one used last: key, mouse or pad."""
        return self.seat.device

    @property
    def labels(self) -> dict[str, str]:
        """What to call each action's control, on the device in use."""
        return self.seat.labels

    def label_of(self, control: str) -> str:
        return label_of(control, self.seat.lettering)

    def caps(self, *meanings: Command | Shortcut, playing: bool = False) -> str:
        """For a hint: the key or button of each on the device in use, with spaces between.

        One that has none there is left out. While `playing`, the knight's actions come first.
        """
        device = "pad:" if self.device == "pad" else "key:"
        taken = self.seat.actions if playing else ()
        firsts = (
            next((c for c in CONTROLS[meaning] if c.startswith(device) and c not in taken), None)
            for meaning in meanings
        )
        return " ".join(self.label_of(each).replace(" ", "\xa0") for each in firsts if each)

    def handle(self, event: pygame.Event, playing: bool) -> list[Press]:
        """Take in an event. A press made while not `playing` never jumps or attacks."""
        if event.type in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN):
            self.pointer, self.pointing = self._to_canvas(event.pos), True
        if event.type == pygame.MOUSEMOTION:
            return [Press("", Command.POINT, self.pointer, dragging=self.is_held("mouse:1"))]
        if event.type in _TYPING:
            return [Press("", _TYPING[event.type], self.pointer, text=event.text)]
        if event.type == pygame.KEYMAPCHANGED:
            keyboard.layout.cache_clear()
            for seat in self.seats:
                seat.forget_labels()
        elif event.type == pygame.WINDOWLEAVE:
            self.pointing = False
        presses = []
        for grip, down in self._changes(event, playing):
            if not down:
                self._release(grip)
            elif not getattr(event, "repeat", False):
                presses.append(self._press(grip, playing, keyboard.chorded_with(event)))
        return presses

    def takes_a_pad_away(self, event: pygame.Event) -> bool:
        """Let go of a pad that is gone. Returns whether someone was playing with it."""
        pad = self.gamepads.unplug(event) if event.type in REMOVED else None
        if pad is None:
            return False
        for name in pad.pushed:
            self._release((pad, f"pad:{name}"))
        return self.seating.lose(pad)

    def repeats(self) -> list[Press]:
        """Once a tick: a held direction repeats in menus."""
        for seat in self.seats:
            seat.update()
        presses = []
        for (pad, control), ticks in self._repeating.items():
            self._repeating[pad, control] += 1
            if ticks >= _REPEAT_AFTER and ticks % _REPEAT_EVERY == 0:
                presses.append(Press(control, COMMANDS[control], self.pointer, repeat=True))
        return presses

    def set_typing(self, typing: bool) -> None:
        """Off but for names and riddles, or holding a key in a level could open an accent menu."""
        if typing:
            pygame.key.start_text_input()
        else:
            pygame.key.stop_text_input()

    def is_held(self, control: str) -> bool:
        return any(held == control for _pad, held in self._held)

    def release_all(self) -> None:
        """The window has lost the focus, and will not hear of releases."""
        self._held.clear()
        self._repeating.clear()
        self.gamepads.release_all()
        for seat in self.seats:
            seat.release_all()

    def start_afresh(self) -> None:
        """A new life: nothing tapped or toggled before it counts."""
        for seat in self.seats:
            seat.start_afresh()

    def controls(self, camera: Point | None, knight: Knight, seat: int = 0) -> Controls:
        """This tick's Controls for a seat's knight. With no `camera`, the pointer aims nothing."""
        pointer = camera and (camera[0] + self.pointer[0], camera[1] + self.pointer[1])
        return self.seats[seat].controls(knight, pointer)

    def _changes(self, event: pygame.Event, playing: bool) -> list[tuple[Grip, bool]]:
        if event.type in (pygame.KEYDOWN, pygame.KEYUP):
            return [((None, f"key:{keyboard.key_name(event)}"), event.type == pygame.KEYDOWN)]
        if event.type in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            if event.button in _WHEEL or event.button > 9:
                return []
            return [((None, f"mouse:{event.button}"), event.type == pygame.MOUSEBUTTONDOWN)]
        changes = self.gamepads.changes(event, playing)
        return [((pad, f"pad:{name}"), down) for pad, name, down in changes]

    def _press(self, grip: Grip, playing: bool, modifiers: set[str]) -> Press:
        pad, control = grip
        self.pad = pad
        if pad and control in CONTROLS[Shortcut.JOIN] and self.seating.is_free(pad):
            return Press(control, None, self.pointer, pauses=True, joins=True)
        self._presser = seat = self.seating.presser(grip)
        action, command = seat.actions.get(control), COMMANDS.get(control)
        self._held.add(grip)
        # In play, a modifier that is bound to an action is a button like any other.
        chord = modifiers - seat.actions.keys() if playing else modifiers
        if control in _ENTERS and _ALTS & (chord if action else modifiers):
            return Press(ALT_ENTER, None, self.pointer)
        seat.press(grip, playing)
        # The other player's gun must not hide this one's crosshair.
        if not playing or (action is Action.SHOOT and seat is self.seating.seat_of(_CLICK)):
            self.pointing = seat.device == "mouse"
        pauses = action is Action.PAUSE or control in CONTROLS[Shortcut.PAUSE]
        if chord:
            return Press("", None, self.pointer, pauses and playing)
        if not playing and command in _REPEATING:
            self._repeating[grip] = 0
        return Press(control, command, self.pointer, pauses)

    def _release(self, grip: Grip) -> None:
        self._held.discard(grip)
        self._repeating.pop(grip, None)
        for seat in self.seats:  # It may have changed hands since it went down.
            seat.release(grip)
