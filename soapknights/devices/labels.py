"""What is printed on a control. Every hint gets its keys' names from here."""

import re
from collections.abc import Mapping

from soapknights.devices import keyboard
from soapknights.devices.presses import CONTROLS, Command, Shortcut
from soapknights.language import N_, _
from soapknights.storage.bindings import Bindings

# A pad's own names for SDL's standard controls, which go by position: `a` is the south button.
Lettering = Mapping[str, str]

_DIRECTIONS = {
    # Translators: a gamepad's left stick, right (R) stick and d-pad, in 12 letters or fewer.
    "leftx-": N_("STICK ←"), "leftx+": N_("STICK →"),
    "lefty-": N_("STICK ↑"), "lefty+": N_("STICK ↓"),
    "rightx-": N_("R STICK ←"), "rightx+": N_("R STICK →"),
    "righty-": N_("R STICK ↑"), "righty+": N_("R STICK ↓"),
    "dpad_left": N_("PAD ←"), "dpad_right": N_("PAD →"),
    "dpad_up": N_("PAD ↑"), "dpad_down": N_("PAD ↓"),
}  # fmt: skip
XBOX: Lettering = {
    "leftstick": "L3", "rightstick": "R3",
    "leftshoulder": "LB", "rightshoulder": "RB", "triggerleft+": "LT", "triggerright+": "RT",
}  # fmt: skip
# In the order in which most pads number them.
BUTTONS = (
    "a", "b", "x", "y", "leftshoulder", "rightshoulder", "triggerleft+", "triggerright+",
    "back", "start", "leftstick", "rightstick",
)  # fmt: skip


def _lettered(names: str) -> Lettering:
    return {**XBOX, **dict(zip(BUTTONS, names.split(), strict=False))}


NUMBERED = _lettered("1 2 3 4 5 6 7 8 9 10 11 12")
_PLAYSTATION = _lettered("✕ ○ □ △ L1 R1 L2 R2 SHARE OPTIONS")
_NINTENDO = _lettered("B A Y X L R ZL ZR MINUS PLUS")
_BY_NAME = {
    r"ps5|dualsense": _lettered("✕ ○ □ △ L1 R1 L2 R2 CREATE OPTIONS"),
    r"ps[23]\b|playstation\W*(r\W*)?3": _lettered("✕ ○ □ △ L1 R1 L2 R2 SELECT START"),
    r"ps4|dualshock|playstation": _PLAYSTATION,
    r"gamecube": _lettered("A X B Y LB Z L R"),
    r"nintendo|switch|joy-con": _NINTENDO,
}
_BY_VENDOR = {"4c05": _PLAYSTATION, "7e05": _NINTENDO}  # USB ids, as they stand in SDL's GUID
_MOUSE = {
    "1": N_("LEFT CLICK"),
    "2": N_("MIDDLE CLICK"),
    "3": N_("RIGHT CLICK"),
}
_WHEEL_BUTTONS = 2  # pygame counts them before the side buttons


def lettering_of(name: str, guid: str) -> Lettering:
    """pygame does not pass on SDL's own idea of a pad's type."""
    named = (each for pattern, each in _BY_NAME.items() if re.search(pattern, name, re.IGNORECASE))
    return next(named, _BY_VENDOR.get(guid[8:12], XBOX))


def label_of(control: str, lettering: Lettering = XBOX) -> str:
    device, _colon, name = control.partition(":")
    if device == "key":
        return keyboard.key_label(name)
    if device == "mouse":
        side = _("MOUSE {number}").format(number=int(name) - _WHEEL_BUTTONS)
        return _(_MOUSE[name]) if name in _MOUSE else side
    if spare := re.fullmatch(r"(button|axis)(\d+)([+-]?)", name):
        number = f"{int(spare[2]) + 1}{spare[3]}"
        return _("AXIS {number}").format(number=number) if spare[1] == "axis" else number
    return _(_DIRECTIONS[name]) if name in _DIRECTIONS else lettering.get(name, name.upper())


def key_for(meaning: Command | Shortcut) -> str:
    """Its key, for words that speak of the keyboard whichever device is in use."""
    return label_of(CONTROLS[meaning][0])


def action_labels(bindings: Bindings, pad: Lettering | None = None) -> dict[str, str]:
    """What a sign calls each action's control: on that pad, or else on the mouse and keyboard."""
    labels: dict[str, str] = {}
    for action, (key, other_key, click, button, other_button) in bindings.items():
        named = [button or other_button] if pad else [click, key or other_key]
        labels[action] = " / ".join(label_of(each, pad or XBOX) for each in named if each) or "?"
    return labels
