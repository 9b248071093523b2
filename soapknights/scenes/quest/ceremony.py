"""A monster's key or a Warden's element is held up, on the ground where it was won."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from pygame import Rect, Surface, Vector2
from pygame.math import clamp

from soapknights.battle.choices import Event
from soapknights.battle.elements import Element
from soapknights.devices import images
from soapknights.devices.input import Command, Press
from soapknights.language import N_, _
from soapknights.quest import wilds
from soapknights.quest.events import Gained
from soapknights.quest.state import State
from soapknights.scenes.arena.mashing import A_TURN, MashGuard
from soapknights.scenes.game import Game
from soapknights.scenes.scene import Scene
from soapknights.ui import colours, panels, text
from soapknights.ui.colours import Colour
from soapknights.ui.words import draw_heading
from soapknights.view.battle.backdrops import SHOWN
from soapknights.view.battle.limelight import Limelight
from soapknights.view.battle.scripts import Script, step, wait
from soapknights.view.battle.stage import BattleStage
from soapknights.view.particles import SPARKLES, SUDS
from soapknights.world.geometry import Point


class _Billing(NamedTuple):
    light: Colour
    heading: str
    line: str


_BILLINGS = {
    "goblin_key": _Billing(
        colours.LEAF, N_("THE GOBLIN KEY!"), N_("It was baked into a loaf, and is still warm.")
    ),
    "skeleton_key": _Billing(
        colours.WATER,
        N_("THE SKELETON KEY!"),
        # Translators: a pun. In English a skeleton key is one that opens every door.
        N_("It opens just the one door, whatever you have heard."),
    ),
    "vampire_key": _Billing(
        colours.PINK, N_("THE VAMPIRE KEY!"), N_("It only turns if it is invited in.")
    ),
    "fire": _Billing(
        colours.ORANGE,
        N_("THE ELEMENT OF FIRE!"),
        N_("Hot water at last! Swap to it against Earth."),
    ),
    "earth": _Billing(
        colours.LEAF,
        N_("THE ELEMENT OF EARTH!"),
        N_("The clean kind of dirt. Swap to it against Wind."),
    ),
    "wind": _Billing(
        colours.PEARL,
        N_("THE ELEMENT OF WIND!"),
        N_("Good drying weather. Swap to it against Water."),
    ),
    "water": _Billing(
        colours.WATER, N_("THE ELEMENT OF WATER!"), N_("An old friend. Swap to it against Fire.")
    ),
}
_KEYS = {f"{species}_key": species for species in wilds.SPECIES}
_MARK, _ALOFT = (297, 262), (320, 170)  # where he stands, and where it hangs over his hand
_WALK_TICKS, _FLIGHT_TICKS, _COUNT_TICKS = 24, 36, 40  # Its flight ends on the fanfare's chord.
_DUSK_TICKS, _BURST_TICKS, _LOB = 20, 10, 60
_PANEL = Rect(2, 281, 636, 77)
_SOCKET_PITCH = 58


@dataclass(frozen=True)
class Prize:
    id: str
    heading: str
    set: tuple[str, ...]  # all of its kind
    held: frozenset[str]  # those that the party has, with this one

    @property
    def line(self) -> str:
        return _(_BILLINGS[self.id].line)

    @property
    def tally(self) -> str:
        if self.id in _KEYS:
            some = _("Key {count} of {all}")
            every = _("All three keys! The road to the Castle is open.")
        else:
            some = _("Element {count} of {all}")
            every = _("All four elements! The final door is open.")
        count = len(self.held)
        return every if count == len(self.set) else some.format(count=count, all=len(self.set))


def is_prize(event: Event) -> bool:
    return isinstance(event, Gained) and event.icon in _BILLINGS


def prizes_in(spoils: Iterable[Event], state: State) -> list[Prize]:
    """One battle may give several keys, which are then counted one by one."""
    won = [event.icon for event in spoils if isinstance(event, Gained) and is_prize(event)]
    prizes = []
    for place, each in enumerate(won):
        if each in _KEYS:
            kind = tuple(_KEYS)
            held = {key for key, species in _KEYS.items() if species in state.keys}
        else:
            kind, held = tuple(Element), set(state.party.elements)
        heading = _(_BILLINGS[each].heading)
        prizes.append(Prize(each, heading, kind, frozenset(held - set(won[place + 1 :]))))
    return prizes


class CeremonyScene(Scene):
    """It takes over a battle's stage, with everyone where the win left them."""

    seamless = True

    def __init__(self, game: Game, stage: BattleStage, prizes: Sequence[Prize]) -> None:
        super().__init__(game)
        self.stage, (self.prize, *self._rest) = stage, prizes
        self.holder = next(each for each in stage.puppets if each.outfit and each.health)
        self.counted = False
        self._limelight = Limelight(SHOWN)
        self._guard = MashGuard(A_TURN)
        self._began = stage.tick
        self._raised: int | None = None  # the tick at which it reached his hand
        self._at: Point | None = None
        self._script = self._present()

    def enter(self) -> None:
        self.game.audio.play_music(None)

    def handle(self, press: Press) -> None:
        if press.command is Command.BACK or press.pauses:
            self.game.scenes.pop()
        elif press.command in (Command.CONFIRM, Command.CLICK) and not self._guard.swallows(press):
            self._move_on()

    def update(self) -> None:
        self._guard.update()
        self.stage.update()
        step(self._script)

    def draw(self, canvas: Surface) -> None:
        stage, tick = self.stage, self.stage.tick
        shown = 0 if self._raised is None else tick - self._raised + 1
        dusk, glory = (tick - self._began) / _DUSK_TICKS, shown / _BURST_TICKS
        stage.backdrop.draw(canvas, tick)
        light = _BILLINGS[self.prize.id].light
        self._limelight.draw(canvas, light, _ALOFT, clamp(dusk, 0, 1), clamp(glory, 0, 1), tick)
        stage.draw_players(canvas)
        if self._at:
            x, y = self._at
            trophy = images.sheet("battle/trophies")[self.prize.id].frame(tick)
            canvas.blit(*trophy.at(x, y - round(2 * math.sin(shown / 14))))
        canvas.fill(colours.INK, (SHOWN.bottomleft, canvas.size))
        panels.draw_panel(canvas, _PANEL)
        if shown:
            draw_heading(canvas, self.prize.heading, 40 - max(_BURST_TICKS - shown, 0) ** 2)
        self._draw_panel(canvas)

    def _move_on(self) -> None:
        if not self._rest:
            self.game.scenes.pop()
            return
        self.prize, *self._rest = self._rest
        self.counted, self._raised, self._at = False, None, None
        self._script = self._present()

    def _present(self) -> Script:
        stage, holder, prize = self.stage, self.holder, self.prize
        stage.ringed = []
        if holder.feet != _MARK:
            holder.play("dash")
            yield from stage.walk(holder, _MARK, _WALK_TICKS)
        holder.rest = "hold"
        holder.play("lift")
        stage.sound("key_found")
        yield from self._fly(stage.puppets[-1].heart)
        self._raised = stage.tick
        stage.particles.spray(SPARKLES, _ALOFT, 26, spread=26)
        stage.particles.spray(SUDS, _ALOFT, 16, spread=24)
        stage.rumble(0.4, 120)
        if prize.id not in _KEYS:
            stage.sound(f"element_{prize.id}")
        yield from wait(_COUNT_TICKS)
        self.counted = True
        stage.sound("level_up" if len(prize.held) == len(prize.set) else "medal")
        while True:
            stage.particles.spray(SPARKLES, _ALOFT, 1, spread=44)
            yield from wait(6)

    def _fly(self, start: Point) -> Script:
        for tick in range(1, _FLIGHT_TICKS + 1):
            done = tick / _FLIGHT_TICKS
            x, y = Vector2(start).lerp(_ALOFT, done)
            self._at = round(x), round(y - _LOB * math.sin(done * math.pi))
            self.stage.particles.spray(SPARKLES, self._at, tick % 2, spread=10)
            yield

    def _draw_panel(self, canvas: Surface) -> None:
        prize, left = self.prize, _PANEL.x + 16
        for place, each in enumerate(reversed(prize.set)):
            frame = images.sheet("battle/trophies")[each].frame(self.stage.tick)
            if each not in prize.held or (each == prize.id and not self.counted):
                frame = frame._replace(image=images.silhouette(frame.image, colours.DUSK))
            canvas.blit(*frame.at(_PANEL.right - 40 - place * _SOCKET_PITCH, _PANEL.centery))
        if self._raised is not None:
            text.CHOSEN.draw(canvas, prize.line, left, _PANEL.y + 14)
        if self.counted:
            text.LABEL.draw(canvas, prize.tally, left, _PANEL.y + 32)
        end = panels.draw_key(canvas, self.game.input.caps(Command.CONFIRM), left, _PANEL.y + 56)
        text.NOTE.draw(canvas, _("Carry on") if self.counted else _("Skip"), end + 5, _PANEL.y + 56)
