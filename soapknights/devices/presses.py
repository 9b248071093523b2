"""What a control means outside the knight's own actions. None of this can be rebound."""

from dataclasses import dataclass
from enum import Enum, auto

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
    COMPOSE = auto()  # an input method shows letters that are not typed yet
    ERASE = auto()


class Shortcut(Enum):
    """One control may be several of these, since no screen has them all."""

    PAUSE = auto()
    JOIN = auto()
    FULL_SCREEN = auto()
    SCREENSHOT = auto()
    DEBUG = auto()
    PACK = auto()
    MAP = auto()
    HURRY = auto()
    CLEAR = auto()
    NEXT_HERO = auto()
    PREVIOUS_HERO = auto()
    NEXT_PAGE = auto()
    PREVIOUS_PAGE = auto()


ALT_ENTER = "chord:alt+return"
# A hint shows the first on the device in use.
CONTROLS: dict[Command | Shortcut, tuple[str, ...]] = {
    Command.UP: ("key:up", "key:w", "pad:dpad_up", "pad:lefty-"),
    Command.DOWN: ("key:down", "key:s", "pad:dpad_down", "pad:lefty+"),
    Command.LEFT: ("key:left", "key:a", "pad:dpad_left", "pad:leftx-"),
    Command.RIGHT: ("key:right", "key:d", "pad:dpad_right", "pad:leftx+"),
    Command.CONFIRM: ("key:return", "key:kp_enter", "key:space", "pad:a"),
    Command.BACK: ("key:escape", "pad:b"),
    Command.CLICK: ("mouse:1",),
    Command.ERASE: ("key:backspace",),
    Shortcut.PAUSE: ("key:escape",),
    Shortcut.JOIN: ("pad:start",),
    Shortcut.FULL_SCREEN: ("key:f11", ALT_ENTER),
    Shortcut.SCREENSHOT: ("key:f12",),
    Shortcut.DEBUG: ("key:f3",),
    Shortcut.PACK: ("key:i", "key:tab", "pad:back"),
    Shortcut.MAP: ("key:m",),
    Shortcut.HURRY: ("key:tab", "key:f", "pad:y"),
    Shortcut.CLEAR: ("key:delete", "key:backspace", "mouse:3", "pad:x"),
    Shortcut.NEXT_HERO: ("key:tab", "pad:rightshoulder"),
    Shortcut.PREVIOUS_HERO: ("pad:leftshoulder",),
    Shortcut.NEXT_PAGE: ("key:pagedown", "pad:rightshoulder"),
    Shortcut.PREVIOUS_PAGE: ("key:pageup", "pad:leftshoulder"),
}
COMMANDS = {control: command for command in Command for control in CONTROLS.get(command, ())}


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
    joins: bool = False  # it is Start, on a pad that nobody is playing with

    def means(self, shortcut: Shortcut) -> bool:
        return self.control in CONTROLS[shortcut]
