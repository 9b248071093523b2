"""One player's hands: their bindings, the devices that they use, and their knight's Controls."""

from dataclasses import replace

from soapknights.devices.labels import XBOX, Lettering, action_labels
from soapknights.devices.pad import Pad
from soapknights.storage.bindings import Action, Bindings
from soapknights.storage.settings import Settings
from soapknights.world.controls import Controls
from soapknights.world.geometry import Point, sign
from soapknights.world.knight.knight import Knight

# A control, and the pad that it is on, if any.
Grip = tuple[Pad | None, str]

_EDGED = {Action.JUMP, Action.SLIDE}  # the rules act on their going down
_STEERING = (Action.LEFT, Action.RIGHT, Action.UP, Action.DOWN)
_STICK_REACH = 200  # pixels
_OVERHEAD = 3  # pixels to either side of him, in which a pointer is on neither
_PUT_DOWN_TICKS = 30 * 60  # without a press, after which a pad may switch itself off unnoticed


class Seat:
    def __init__(self, settings: Settings, number: int = 0) -> None:
        self.number = number
        self.device = "key"  # the one used last: key, mouse or pad
        self._pads: dict[Pad, int] = {}  # and the tick of its last press; the latest is last
        self._tick = 0
        self._held: dict[Grip, Action] = {}
        self._tapped: set[Action] = set()
        self._last_tick: set[Action] = set()
        self._by_mouse: set[Action] = set()  # what was last pressed with a mouse button
        self._toggled = self._stick_aims = self._swing_due = False
        self._labels: tuple[Lettering | None, dict[str, str]] | None = None
        self.configure(settings, settings.bindings)

    def configure(self, settings: Settings, bindings: Bindings) -> None:
        self._settings, self._assists = settings, settings.assists_of(self.number)
        self.bindings = bindings
        self.actions = {c: action for action, row in bindings.items() for c in row if c}
        self._held = {
            g: action for g, action in self._held.items() if self.actions.get(g[1]) is action
        }
        self._toggled &= self._assists.fire_toggle
        self.forget_labels()

    @property
    def pad(self) -> Pad | None:
        """The one used last."""
        return next(reversed(self._pads), None)

    @property
    def lettering(self) -> Lettering:
        return self.pad.lettering if self.pad else XBOX

    @property
    def labels(self) -> dict[str, str]:
        """What to call each action's control, on the device in use."""
        pad = self.lettering if self.device == "pad" else None
        if self._labels is None or self._labels[0] is not pad:
            self._labels = pad, action_labels(self.bindings, pad)
        return self._labels[1]

    def forget_labels(self) -> None:
        self._labels = None

    def update(self) -> None:
        self._tick += 1

    def press(self, grip: Grip, playing: bool) -> None:
        """A press made while not `playing` may steer afterwards, but never jumps or attacks."""
        pad, control = grip
        self.device = control.partition(":")[0]
        if pad:
            self.take_up(pad)
        if self.device != "key":
            self._stick_aims = pad is not None
        action = self.actions.get(control)
        if action and (playing or action in _STEERING):
            self._held[grip] = action
        if action and playing:
            self._tapped.add(action)
            self._by_mouse -= {action}
            self._by_mouse |= {action} if self.device == "mouse" else set()
            if action is Action.SHOOT:
                self._toggled = not self._toggled and self._assists.fire_toggle

    def release(self, grip: Grip) -> None:
        self._held.pop(grip, None)

    def lose(self, pad: Pad) -> bool:
        """A pad is gone. Returns whether it was in this player's hands."""
        held = self.has(pad)
        if self.device == "pad" and pad is self.pad:
            self.device = "key"
        self._pads.pop(pad, None)
        self._held = {grip: action for grip, action in self._held.items() if grip[0] is not pad}
        return held

    def has(self, pad: Pad) -> bool:
        """Whether it is in this player's hands."""
        in_use = self.device == "pad" and pad is self.pad
        return in_use or (pad in self._pads and self._tick - self._pads[pad] < _PUT_DOWN_TICKS)

    def is_busy_but_for(self, pad: Pad) -> bool:
        """Whether something is held down on another device."""
        return any(held is not pad for held, _control in self._held)

    def take_up(self, pad: Pad) -> None:
        self._pads.pop(pad, None)
        self.device, self._pads[pad] = "pad", self._tick

    def release_all(self) -> None:
        self._held.clear()
        self._tapped.clear()

    def start_afresh(self) -> None:
        self._tapped.clear()
        self._toggled = False

    def controls(self, knight: Knight, pointer: Point | None) -> Controls:
        """This tick's. A tap since the last tick counts as held. `pointer` is in the level."""
        down = self._tapped | set(self._held.values())
        # One that was let go and pressed again between two ticks must be seen to be let go.
        self._tapped &= self._last_tick & _EDGED
        self._last_tick = down = down - self._tapped
        shoot = self._toggled if self._assists.fire_toggle else Action.SHOOT in down
        controls = Controls(
            Action.LEFT in down,
            Action.RIGHT in down,
            Action.UP in down,
            Action.DOWN in down,
            Action.JUMP in down,
            shoot,
            Action.SLASH in down,
            Action.INTERACT in down,
            self._target(Action.SHOOT, knight, pointer) if shoot else None,
            slide=Action.SLIDE in down,
            assists=self._assists,
        )
        was_due, self._swing_due = self._swing_due, knight.would_slash(controls)
        if controls.down and not knight.on_ground:
            # With nothing to aim at, the rules point the gun straight down, and he hovers.
            return replace(controls, aim=None, up=controls.up and not shoot)
        # Turning must not steer him: along a line, or while a low roof holds the swing back.
        may_turn = self._swing_due and not was_due and knight.line is None
        if may_turn and (target := self._target(Action.SLASH, knight, pointer)):
            return _turned(controls, knight, target)
        return controls

    def _target(self, action: Action, knight: Knight, pointer: Point | None) -> Point | None:
        dead_zone = self._settings.dead_zone / 100
        for pad in reversed(self._pads) if self._stick_aims else ():
            if stick := pad.aim(dead_zone):
                x, y = knight.shoulder
                return x + round(stick[0] * _STICK_REACH), y + round(stick[1] * _STICK_REACH)
        return pointer if action in self._by_mouse else None


def _turned(controls: Controls, knight: Knight, target: Point) -> Controls:
    """He faces the way that is held as a swing begins, and keeps to it until the swing ends."""
    across = target[0] - knight.shoulder[0]
    facing = controls.right - controls.left or knight.facing
    if abs(across) <= _OVERHEAD or sign(across) == facing:
        return controls
    return replace(controls, left=across < 0, right=across > 0)
