"""Who is playing, and which devices are whose."""

from enum import Enum, auto

from soapknights.devices.pad import Pad
from soapknights.devices.seat import Grip, Seat
from soapknights.storage.bindings import without
from soapknights.storage.settings import Settings


class Keys(Enum):
    """What a second player with no pad has."""

    SHARED = auto()  # his own keys, on the first player's keyboard
    ALL = auto()  # the keyboard and the mouse, with their usual bindings


class Seating:
    """The first player has every device that the second has not."""

    def __init__(self, settings: Settings) -> None:
        self.seats = [Seat(settings)]
        self._settings = settings
        self._second: Pad | Keys | None = None
        self._played = False  # the first has pressed something
        self._dropped: dict[Seat, str] = {}  # the name of each one's lost pad, in the order lost

    @property
    def wants_a_pad(self) -> bool:
        """Whether the second knight's has dropped out."""
        return self.seats[-1] in self._dropped and len(self.seats) > 1

    def configure(self, settings: Settings) -> None:
        self._settings = settings
        first, second = settings.bindings, settings.second_bindings
        if self._second is Keys.SHARED:
            first = without(first, second)
        elif self._second is Keys.ALL:
            second = first
        for seat, bindings in zip(self.seats, (first, second), strict=False):
            seat.configure(settings, bindings)

    def join(self, device: Pad | Keys) -> None:
        first, second = self.seats[0], Seat(self._settings, 1)
        self.leave()
        self.seats.append(second)
        self._second = device
        if isinstance(device, Pad):
            first.lose(device)
            second.take_up(device)
        elif device is Keys.ALL and first.pad:
            first.release_all()
            first.take_up(first.pad)
        self.configure(self._settings)

    def leave(self) -> None:
        for seat in self.seats[1:]:
            self._dropped.pop(seat, None)
        del self.seats[1:]
        self._second = None
        self.configure(self._settings)

    def is_free(self, pad: Pad) -> bool:
        """Whether Start on it would be a second player's, and not the first one's pause."""
        first = self.seats[0]
        if self.wants_a_pad or (len(self.seats) == 1 and self._played):
            return not first.has(pad) or first.is_busy_but_for(pad)
        return False

    def seat_of(self, grip: Grip) -> Seat:
        (pad, control), second = grip, self.seats[-1]
        if pad:
            return second if pad is self._second else self.seats[0]
        shared = self._second is Keys.SHARED and control in second.actions
        return second if shared or self._second is Keys.ALL else self.seats[0]

    def presser(self, grip: Grip) -> Seat:
        """The same, for a press. A pad that has come back is a new one, known only by its name."""
        pad, self._played = grip[0], True
        if pad and not any(seat.has(pad) for seat in self.seats):
            owner = next((seat for seat, name in self._dropped.items() if name == pad.name), None)
            if owner:
                del self._dropped[owner]
                self._second = pad if owner.number else self._second
        return self.seat_of(grip)

    def lose(self, pad: Pad) -> bool:
        """A pad is gone. Returns whether someone was playing with it."""
        seat = self.seat_of((pad, ""))
        if held := seat.lose(pad) or pad is self._second:
            self._dropped[seat] = pad.name
        return held
