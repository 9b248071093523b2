"""What the stack and the loop ask of a scene."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pygame import Surface

from soapknights.devices.input import Press

if TYPE_CHECKING:  # Only then, or every launch would load the rules.
    from soapknights.world.recording import Replay


class Stacked:
    overlay = False  # the scene beneath shows through
    seamless = False  # it takes up the last picture, so no wipe leads to it
    playing = False  # presses go to the knight
    joinable = False  # Start on a free pad brings a second knight in
    pointer: str | None = "cursor"  # the widget that follows the mouse
    speed = 1.0  # of the clock

    def enter(self) -> None:
        """It has come to the top of the stack, or back to it."""

    def close(self) -> None:
        """It has left the stack for good."""

    def reword(self) -> None:
        """The language has changed. Make again whatever holds words."""

    def make_room(self) -> None:
        """A large screen is about to load. Let go of anything large that can be made again."""

    def rehearse(self, canvas: Surface) -> None:
        """It has been loaded. Draw what is slow to draw for the first time; nobody will see it."""

    def handle(self, press: Press) -> None:
        """A key, a button or the pointer."""

    def interrupt(self) -> None:
        """The window has lost the focus, or a gamepad has been unplugged."""

    def update(self) -> None:
        """One tick. Only the top scene has them."""

    def draw(self, canvas: Surface) -> None:
        raise NotImplementedError

    def replay_so_far(self) -> Replay | None:
        """The run that a crash report should hold."""
        return None
