"""Which key, button or stick does what.

A control is named `device:name`, such as `key:space`, `mouse:1` or `pad:leftx-`. Keys are named
for their position on a US keyboard, whatever is printed on them.
"""

import re
from enum import StrEnum

from soapknights.language import N_

# One action's controls, in the order of SLOTS. An empty slot is None.
Row = tuple[str | None, ...]
Bindings = dict["Action", Row]

SLOTS = ("key", "key", "mouse", "pad", "pad")
RESERVED = ("key:escape", "key:f3", "key:f11", "key:f12")
_CONTROL = re.compile(r"key:[a-z0-9_]{1,20}|mouse:[1-9]|pad:[a-z0-9_]{1,20}[+-]?")


class Action(StrEnum):
    LEFT = "left"
    RIGHT = "right"
    UP = "up"
    DOWN = "down"
    JUMP = "jump"
    SLIDE = "slide"
    SHOOT = "shoot"
    SLASH = "slash"
    INTERACT = "interact"
    PAUSE = "pause"


NAMES = {
    # Translators: the names of actions, which also stand for {action} in sentences.
    Action.LEFT: N_("Move left"),
    Action.RIGHT: N_("Move right"),
    Action.UP: N_("Aim up"),
    Action.DOWN: N_("Aim down"),
    Action.JUMP: N_("Jump"),
    # Translators: the knight slides on his belly.
    Action.SLIDE: N_("Slide"),
    Action.SHOOT: N_("Water gun"),
    Action.SLASH: N_("Sword"),
    Action.INTERACT: N_("Interact"),
    Action.PAUSE: N_("Pause"),
}
DEFAULTS: Bindings = {
    Action.LEFT: ("key:a", "key:left", None, "pad:leftx-", "pad:dpad_left"),
    Action.RIGHT: ("key:d", "key:right", None, "pad:leftx+", "pad:dpad_right"),
    Action.UP: ("key:w", "key:up", None, "pad:lefty-", "pad:dpad_up"),
    Action.DOWN: ("key:s", "key:down", None, "pad:lefty+", "pad:dpad_down"),
    Action.JUMP: ("key:space", None, None, "pad:a", "pad:leftshoulder"),
    Action.SLIDE: ("key:lshift", "key:c", None, "pad:triggerleft+", None),
    Action.SHOOT: ("key:z", "key:j", "mouse:1", "pad:triggerright+", "pad:b"),
    Action.SLASH: ("key:x", "key:k", "mouse:3", "pad:x", "pad:rightshoulder"),
    Action.INTERACT: ("key:e", None, None, "pad:y", None),
    Action.PAUSE: ("key:p", None, None, "pad:start", None),
}
# The second knight's. His keys are for a shared keyboard, where they come before the first one's.
_SECOND_KEYS: dict[Action, Row] = {
    Action.LEFT: ("key:left", None),
    Action.RIGHT: ("key:right", None),
    Action.UP: ("key:up", None),
    Action.DOWN: ("key:down", None),
    Action.JUMP: ("key:slash", "key:kp_0"),
    Action.SLIDE: ("key:m", "key:kp_3"),
    Action.SHOOT: ("key:period", "key:kp_1"),
    Action.SLASH: ("key:comma", "key:kp_2"),
    Action.INTERACT: ("key:l", "key:kp_period"),
    Action.PAUSE: ("key:o", None),
}
SECOND_DEFAULTS: Bindings = {
    action: (*keys, None, *DEFAULTS[action][-2:]) for action, keys in _SECOND_KEYS.items()
}


def without(bindings: Bindings, taken: Bindings) -> Bindings:
    """Less the keys and mouse buttons that another has."""
    gone = {each for row in taken.values() for each in row if each and not each.startswith("pad")}
    return {
        action: tuple(None if each in gone else each for each in row)
        for action, row in bindings.items()
    }


def is_row(value: object) -> bool:
    return (
        isinstance(value, list)
        and len(value) == len(SLOTS)
        and all(
            control is None
            or (
                isinstance(control, str)
                and control.startswith(device)
                and control not in RESERVED
                and _CONTROL.fullmatch(control)
            )
            for device, control in zip(SLOTS, value, strict=True)
        )
    )


def unbound(bindings: Bindings, device: str) -> list[Action]:
    """The actions with no control on a device, as when a new one's defaults were all taken."""
    return [
        action
        for action, row in bindings.items()
        if not any(each and each.startswith(device) for each in row)
    ]


def cleared(bindings: Bindings, action: Action, slot: int) -> Bindings | None:
    """The bindings with a slot emptied, or None if it is the action's last key or pad control."""
    row = tuple(None if place == slot else each for place, each in enumerate(bindings[action]))
    device = SLOTS[slot]
    if device == "mouse" or any(each and each.startswith(device) for each in row):
        return bindings | {action: row}
    return None


def rebound(
    bindings: Bindings, action: Action, slot: int, control: str
) -> tuple[Bindings | None, Action | None]:
    """The bindings with a control put into a slot, and the other action that had it, if any.

    That action gets what was in the slot. It is never left with nothing on the keyboard or the
    pad: if the slot was empty, it gets this action's other control. If this action has none to
    give, the bindings are None.
    """
    rows = {each: list(row) for each, row in bindings.items()}
    mine = rows[action]
    freed, loser = mine[slot], None
    same_device = [n for n, device in enumerate(SLOTS) if device == SLOTS[slot]]
    for other, row in rows.items():
        if control in row:
            place = row.index(control)
            row[place] = freed
            if other is not action:
                loser = other
                if not any(row[n] for n in same_device):
                    spare = next((n for n in same_device if n != slot), slot)
                    row[place], mine[spare] = mine[spare], None
                    if not row[place] and SLOTS[slot] != "mouse":
                        return None, loser
    mine[slot] = control
    return {each: tuple(row) for each, row in rows.items()}, loser
