"""The ways from one part of the game to another. The app fills them in, so none imports another."""

from pathlib import Path
from typing import Protocol

from soapknights.scenes.run import Run


class Routes(Protocol):
    def main_menu(self) -> None: ...

    def new_game(self) -> None: ...

    def carry_on(self) -> None:
        """Continue."""

    def play(self, name: str | Path, run: Run | None = None) -> None: ...

    def race(self, name: str, ghost: Path) -> None: ...

    def watch(self, replay: Path, name: str | None = None) -> None:
        """With a `name`, on that level, wherever the run was made."""

    def take_pack(self, path: Path) -> None:
        """Its zip or its folder."""

    def autopilot(self, name: str) -> None: ...

    def demo(self, name: str) -> None: ...

    def levels(self, afresh: bool = False, at: str | None = None, own: bool = False) -> None:
        """With `afresh`, whatever is being played is left first. `at` names the level to choose.

        With `own`, Your Levels opens over the river.
        """

    def trials(self, afresh: bool = False) -> None: ...

    def arena(self, afresh: bool = False) -> None: ...

    def quest(self) -> None: ...

    def options(self) -> None: ...

    def credits(self) -> None: ...
