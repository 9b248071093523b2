"""Which sign is being read, and how far through it he is."""

from pygame import Rect

from soapknights.world.fixtures.sign import Sign
from soapknights.world.world import World

_LINGER_TICKS = 150  # a sign goes on speaking for this long, for a knight who runs past it
PAGE_TICKS = 15 * 60


class Reading:
    """A long sign's pages turn by themselves, until he turns one."""

    def __init__(self) -> None:
        self.sign: Sign | None = None
        self.page = 0  # it counts on past the last, which leads back to the first
        self._until = 0
        self._turns_at: int | None = None
        self._held = False

    def update(self, world: World, view: Rect, tick: int) -> None:
        pressed, self._held = world.interacting and not self._held, world.interacting
        if sign := world.sign_in_reach:
            if sign is not self.sign:
                self.page, self._turns_at = 0, tick + PAGE_TICKS
            elif pressed or tick == self._turns_at:
                self.page, self._turns_at = self.page + 1, None if pressed else tick + PAGE_TICKS
            self.sign, self._until = sign, tick + _LINGER_TICKS
        elif self.sign and (tick > self._until or not self.sign.touches(view)):
            self.sign = None
