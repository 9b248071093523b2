"""The bath, where the ducks that have been found can be met and poked."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from pygame import Rect, Surface

from soapknights.devices.input import Command, Press
from soapknights.language import N_, _
from soapknights.packs import Kind, shipped
from soapknights.packs.unlocking import DUCKS_FOR_A_SECRET, ducks_lacking
from soapknights.scenes.game import Game
from soapknights.scenes.levels.details import draw_mark
from soapknights.scenes.scene import MIDDLE, MenuScene
from soapknights.ui import panels, text
from soapknights.ui.menu import Button, row
from soapknights.view.bath.flock import Duck, flock_of
from soapknights.view.bath.tub import KNIGHT, Floater, Tub
from soapknights.view.voyage.feats import Feats
from soapknights.world.geometry import Point

_CAPTION = Rect(120, 295, 400, 44)
_BOARD = Rect(438, 4, 198, 22)  # and a row for each land
_BATHER = Rect(54, 112, 80, 92)
_WINDOW = Rect(260, 40, 120, 70)
_SPEECH_TICKS = 200
_NO_DUCKS = N_("Just me and the bubbles.\nI was promised ducks.")
_SOME_DUCKS = N_("Budge up, everyone.\nThere are more on the way.")
_ALL_DUCKS = N_("That is all of them.\nI cannot find my knees.")
_SQUEAKED_AT = N_("Indoor voice, please!")
_PROTESTS = (
    N_("I was not asleep!"),
    N_("Yes, the helmet stays on."),
    N_("Five more minutes.\nAny longer and I dissolve."),
    N_("That was a duck. I am almost sure."),
)


@dataclass
class _Pokeable(Button):
    """The tub draws it, and it makes its own sound."""

    floater: Floater | None = None

    def draw(self, canvas: Surface, chosen: bool, tick: int) -> None:
        if chosen:
            bounce = round(2 * abs(math.sin(tick / 10)))
            x, y = self.box.midtop
            panels.draw_widget(canvas, "arrow4", x + 3, y - 12 - bounce)


class BathScene(MenuScene):
    def __init__(self, game: Game) -> None:
        pack = shipped()
        self.ducks = list(flock_of(pack, game.progress))
        self.tub = Tub(self.ducks)
        wins = game.progress.wins(pack)
        self.secrets = {
            land.title: ducks_lacking(land, wins)
            for land in pack.lands
            if any(stage.kind is Kind.SECRET for stage in land.stages)
        }
        items: list[Button] = [
            _Pokeable(each.duck.name, partial(self._poke, each), _box_at(each.home), each)
            for each in self.tub.floaters
        ]
        if Feats(pack, game.progress).woke_the_great_duck:
            self.tub.overlooked = True
            items.append(_Pokeable(_("The Great Duck"), self._tickle, _WINDOW))
        items.append(_Pokeable(_("The Soap Knight"), self._startle, _BATHER))
        items.append(*row([(_("Back"), self.back)], Rect(548, 314, 80, 18), 58, align=1))
        found = [number for number, duck in enumerate(self.ducks) if duck.found]
        super().__init__(game, items, found[0] if found else 0)
        self._protests = 0
        self._say(_greeting(self.ducks))

    def handle(self, press: Press) -> None:
        command = press.command
        if command in (Command.POINT, Command.CLICK):
            # Ducks overlap in a full bath, so it is the nearest that is meant.
            under = [item for item in self.menu.items if item.box.collidepoint(press.at)]
            if not under:
                return
            nearest = min(under, key=lambda item: math.dist(item.box.center, press.at))
            self.menu.index = self.menu.items.index(nearest)
        if command in (Command.CONFIRM, Command.CLICK):
            self.menu.chosen.choose(press)
        elif command is not Command.POINT:
            super().handle(press)

    def draw(self, canvas: Surface) -> None:
        self.tub.draw(canvas, self.tick, self._floater)
        self._draw_count(canvas)
        self._draw_secrets(canvas)
        self._draw_caption(canvas)
        if self.tick < self._said_until or not any(duck.found for duck in self.ducks):
            speech = panels.speech(_(self.said), {})
            box = speech.get_rect(bottomleft=(KNIGHT[0] + 34, 116))
            canvas.blit(speech, box)
            panels.draw_widget(canvas, "speech_tail", box.x + 12, box.bottom - 1)
        self.menu.draw(canvas, self.tick)
        caps = self.game.input.caps
        poking = isinstance(self.menu.chosen, _Pokeable)
        hints = [
            ("← → ↑ ↓", _("CHOOSE")),
            # Translators: a hint: prod a duck in the bath.
            (caps(Command.CONFIRM), _("POKE") if poking else _("SELECT")),
            (caps(Command.BACK), _("BACK")),
        ]
        panels.draw_hints(canvas, hints)

    @property
    def caption(self) -> tuple[str, str, str] | None:
        """Who is chosen, where they are from, and a word about them."""
        chosen = self.menu.chosen
        if not isinstance(chosen, _Pokeable):
            return None
        if chosen.box == _WINDOW:
            return (
                chosen.label,
                _("Found in the sea"),
                _("Did not fit. Is quite happy in the garden."),
            )
        if self._floater is None:
            return chosen.label, _("Off duty"), _("Has asked not to be disturbed.")
        duck = self._floater.duck
        level = _(duck.stage.title)
        if duck.found:
            return _(duck.name), _("Found in {level}").format(level=level), _(duck.says)
        where = _("Still hiding in {level}").format(level=level)
        return _("Missing duck"), where, _(duck.hint) if duck.hint else ""

    @property
    def _floater(self) -> Floater | None:
        chosen = self.menu.chosen
        return chosen.floater if isinstance(chosen, _Pokeable) else None

    def _poke(self, floater: Floater) -> None:
        self.tub.poke(floater, self.tick)
        pan = (floater.home[0] - MIDDLE) / MIDDLE / 2
        self.game.audio.play("bath_squeak" if floater.duck.found else "bath_blub", pan)

    def _startle(self) -> None:
        self.tub.startle(self.tick)
        self.game.audio.play("bath_blub", -0.4)
        self._say(_PROTESTS[self._protests % len(_PROTESTS)])
        self._protests += 1

    def _tickle(self) -> None:
        self.tub.tickle(self.tick)
        self.game.audio.play("great_duck_squeak")
        self._say(_SQUEAKED_AT)

    def _say(self, words: str) -> None:
        self.said, self._said_until = words, self.tick + _SPEECH_TICKS

    def _draw_count(self, canvas: Surface) -> None:
        found = sum(duck.found for duck in self.ducks)
        count = _("{found} of {hidden}").format(found=found, hidden=len(self.ducks)).upper()
        panels.draw_panel(canvas, Rect(4, 4, text.BOLD.width(count) + 36, 23))
        panels.draw_widget(canvas, "icon_duck", 18, 15)
        text.LABEL.draw(canvas, count, 30, 12)

    def _draw_secrets(self, canvas: Surface) -> None:
        if not self.secrets:
            return
        heading = _("Ducks for a secret level")
        lands = (text.SMALL.width(_(land)) + 9 * DUCKS_FOR_A_SECRET + 34 for land in self.secrets)
        width = max(_BOARD.width, text.SMALL.width(heading) + 16, *lands)
        board = Rect(_BOARD.right - width, _BOARD.y, width, _BOARD.height + 13 * len(self.secrets))
        panels.draw_panel(canvas, board)
        text.NOTE.draw(canvas, heading, board.centerx, board.y + 7, 0.5)
        pips = board.right - 22 - 9 * DUCKS_FOR_A_SECRET
        for number, (land, lacking) in enumerate(self.secrets.items()):
            y = board.y + 20 + 13 * number
            text.BODY.draw(canvas, _(land), board.x + 8, y)
            for pip in range(DUCKS_FOR_A_SECRET):
                found = pip < DUCKS_FOR_A_SECRET - lacking
                draw_mark(canvas, "pip" if found else "pip_empty", pips + 4 + 9 * pip, y + 3)
            if lacking:
                draw_mark(canvas, "lock", board.right - 13, y + 3)
            else:
                panels.draw_widget(canvas, "icon_tick", board.right - 13, y + 3)

    def _draw_caption(self, canvas: Surface) -> None:
        if caption := self.caption:
            name, place, words = caption
            panel = _CAPTION.copy()
            panel.width = max(
                panel.width, text.BOLD.width(name.upper()) + text.SMALL.width(place) + 36
            )
            lines = text.SMALL.wrap(words, panel.width - 24)
            panel.height += (len(lines) - 1) * text.SMALL.line_height
            panel.bottomright = _CAPTION.bottomright
            box = panel.inflate(-24, -20)
            panels.draw_panel(canvas, panel)
            text.LABEL.draw(canvas, name.upper(), box.x, box.y)
            text.NOTE.draw(canvas, place, box.right, box.y, 1)
            for number, line in enumerate(lines):
                text.BODY.draw(canvas, line, box.x, box.y + 15 + number * text.SMALL.line_height)


def _box_at(waterline: Point) -> Rect:
    return Rect(0, 0, 36, 30).move_to(midbottom=waterline).move(0, 2)


def _greeting(ducks: Sequence[Duck]) -> str:
    found = [duck.found for duck in ducks]
    return _ALL_DUCKS if all(found) else _SOME_DUCKS if any(found) else _NO_DUCKS
