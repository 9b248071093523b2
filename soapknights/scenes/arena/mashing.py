"""Keeps a key that is being mashed through an animation from choosing what comes after it."""

from functools import cached_property

from soapknights.devices.input import Command, Press
from soapknights.scenes.scene import Scene, Verdict

_LULL_TICKS = 18  # without a press, which shows that the player has stopped to look
A_TURN, A_DECISION = 36, 120  # the most ticks for which it holds out


class MashGuard:
    def __init__(self, longest: int = A_DECISION) -> None:
        self._longest, self._age, self._until = longest, 0, min(_LULL_TICKS, longest)

    def update(self) -> None:
        self._age += 1

    def swallows(self, press: Press) -> bool:
        if press.command is not Command.CONFIRM:
            if press.control and press.command:
                self._until = 0  # Whoever moves the cursor has seen it.
            return False
        if self._age >= self._until:
            return False
        self._until = min(self._age + _LULL_TICKS, self._longest)
        return True


class Guarded(Scene):
    """Put first among the bases of a screen that comes straight after a fight."""

    @cached_property
    def _guard(self) -> MashGuard:
        return MashGuard()

    def handle(self, press: Press) -> None:
        if not self._guard.swallows(press):
            super().handle(press)

    def update(self) -> None:
        super().update()
        self._guard.update()


class BattleVerdict(Guarded, Verdict):
    """The end of a run."""
