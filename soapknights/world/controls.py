"""A World's whole input for one tick."""

from __future__ import annotations

from dataclasses import dataclass, field


@dataclass(frozen=True, slots=True)
class Assists:
    """Help that the player has asked for. Internal."""

    speed: int = 100  # percent; the loop obeys it, and the rules only note that it was used
    extra_health: int = 0
    invincible: bool = False
    aim_help: bool = False
    fire_toggle: bool = False  # the input obeys it, and again the rules only note it


UNASSISTED = Assists()


@dataclass(frozen=True, slots=True)
class Controls:
    """What is held down during one tick.

    `aim` is a whole-pixel point in the level, or None to fire the way the knight faces.
    """

    left: bool = False
    right: bool = False
    up: bool = False
    down: bool = False
    jump: bool = False
    shoot: bool = False
    slash: bool = False
    interact: bool = False
    aim: tuple[int, int] | None = None
    slide: bool = field(default=False, kw_only=True)
    # Internal. They are input so that a replay holds them.
    revive: bool = field(default=False, kw_only=True)  # to the checkpoint, after a Game Over
    resume: bool = field(default=False, kw_only=True)  # the same in mid-play, as Continue does
    assists: Assists = field(default=UNASSISTED, kw_only=True)
    partner: Controls | None = field(default=None, kw_only=True)  # the second's; they bring him in
    leave: bool = field(default=False, kw_only=True)  # and this, in his, takes him out

    def __post_init__(self) -> None:
        if isinstance(self.assists, dict):  # as a trace writes them
            object.__setattr__(self, "assists", Assists(**self.assists))
        if isinstance(self.partner, dict):
            object.__setattr__(self, "partner", Controls(**self.partner))

    @property
    def pressing(self) -> bool:
        """Whether he is moving or fighting."""
        return self.left or self.right or self.jump or self.shoot or self.slash or self.slide


IDLE = Controls()
LEAVE = Controls(leave=True)
