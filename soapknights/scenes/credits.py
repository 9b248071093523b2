"""The credits rise into the evening sky, while the washed cast float down the river."""

import math
from dataclasses import dataclass

from pygame import Surface

from soapknights.devices import images
from soapknights.devices.input import Command, Press
from soapknights.language import N_, _
from soapknights.packs.exchanges import PORTRAITS
from soapknights.scenes.game import Game
from soapknights.scenes.scene import MIDDLE, Scene
from soapknights.ui import panels, text
from soapknights.ui.backgrounds import draw_rising_bubbles

_RESTING_Y = 130  # where the middle of the first credit starts, and of the last stops
_OPENING_TICKS = 90
_RISE, _DRIFT = 0.5, 0.5  # pixels a tick, of the words and of the boats
_HURRY = 5  # times as fast
_GAP, _ROW, _PORTRAIT = 34, 13, 80
_ROOM = 90  # more, so that the first and the last have the sky to themselves
_BOAT_GAP, _WATERLINE = 30, 316


@dataclass(frozen=True)
class Credit:
    heading: str
    words: str
    portrait: tuple[str, str] | None = None  # a speaker and a mood


ROLL = (
    Credit(
        N_("MADE BY"),
        N_(
            "The Soap Knights studio, with AI models.\n"
            "Every picture, tune and squeak was made by a program."
        ),
    ),
    Credit(
        N_("THE KNIGHT"),
        N_("Did all his own stunts, and is now slightly smaller."),
        ("knight", "glad"),
    ),
    Credit(
        N_("THE QUEEN"),
        N_("Has written to everyone to say sorry. The letters are a bit muddy."),
        ("washed_queen", "embarrassed"),
    ),
    Credit(
        N_("THE WASHERWOMAN"),
        N_("Costumes. Then the same costumes again, on a hotter wash."),
        ("washerwoman", "cross"),
    ),
    Credit(
        N_("THE BAKER"),
        N_("Catering. There are plenty of buns left."),
        ("baker", "worried"),
    ),
    Credit(
        N_("THE DUCK"),
        N_("Appears by kind permission of the duck."),
        ("duck", "royal"),
    ),
    Credit(
        N_("THE SLIMES"),
        N_("No slimes were harmed in the making of this game.\nSeveral turned out to be pink."),
    ),
    Credit(
        N_("BUILT WITH"),
        N_("Python, pygame-ce, SDL, PyTMX and Tiled.\nOur thanks to all who make them."),
    ),
    Credit(N_("THANK YOU FOR PLAYING"), N_("Now wash your hands.")),
)


class CreditsScene(Scene):
    def __init__(self, game: Game) -> None:
        super().__init__(game)
        logo = images.sheet("ui/title/cast")["logo"].frame().image
        self._cards = [logo, *(_card(credit, n % 2 == 0) for n, credit in enumerate(ROLL))]
        self._tops, y = [], _RESTING_Y - logo.height // 2
        for card in self._cards:
            if card in (self._cards[1], self._cards[-1]):
                y += _ROOM
            self._tops.append(y)
            y += card.height + _GAP
        self._length = self._tops[-1] + self._cards[-1].height // 2 - _RESTING_Y
        self._risen = -_OPENING_TICKS * _RISE
        self._hurrying = False
        self._tick = 0
        self._tune_before = game.audio.tune

    @property
    def over(self) -> bool:
        return self._risen >= self._length

    def enter(self) -> None:
        self.game.audio.play_music("river")

    def handle(self, press: Press) -> None:
        chosen = press.command in (Command.CONFIRM, Command.CLICK)
        if press.command is Command.BACK or press.pauses or (chosen and self.over):
            self.game.audio.play("menu_back")
            self.game.audio.play_music(self._tune_before)
            self.game.scenes.pop()
        elif chosen:
            self._hurrying = not self._hurrying

    def update(self) -> None:
        self._tick += 1
        self._risen = min(self._risen + _RISE * (_HURRY if self._hurrying else 1), self._length)

    def draw(self, canvas: Surface) -> None:
        canvas.blit(images.picture("ui/credits/sky"))
        draw_rising_bubbles(canvas, self._tick, canvas.width)
        for card, top in zip(self._cards, self._tops, strict=True):
            canvas.blit(card, (MIDDLE - card.width // 2, top - int(max(self._risen, 0))))
        canvas.blit(images.picture("ui/credits/river"))
        self._draw_boats(canvas)
        confirm, back = (self.game.input.caps(each) for each in (Command.CONFIRM, Command.BACK))
        pace = (confirm, _("SLOWER") if self._hurrying else _("FASTER"))
        panels.draw_hints(canvas, [(back, _("BACK"))] if self.over else [pace, (back, _("SKIP"))])

    def _draw_boats(self, canvas: Surface) -> None:
        boats = images.sheet("ui/credits/boats").clips.values()
        berths = [boat.frame().image.width + _BOAT_GAP for boat in boats]
        x = MIDDLE + int(self._tick * _DRIFT)
        for number, (boat, berth) in enumerate(zip(boats, berths, strict=True)):
            bob = round(1.4 * math.sin(self._tick / 24 + number * 2))
            middle = x % sum(berths) - berth // 2  # It comes round again out of sight.
            canvas.blit(*boat.frame(self._tick + number * 7).at(middle, _WATERLINE + bob))
            x -= berth


def _card(credit: Credit, across: bool) -> Surface:
    """With `across`, its portrait is on the right."""
    width = 330 if credit.portrait else 420
    rows = text.BOLD.wrap(_(credit.words), width - (_PORTRAIT + 16 if credit.portrait else 0))
    height = 26 + len(rows) * _ROW
    card = images.blank((width, max(height, _PORTRAIT if credit.portrait else 0)))
    x, align, y = width // 2, 0.5, (card.height - height) // 2 + 2
    if credit.portrait:
        speaker, mood = credit.portrait
        face = images.sheet(f"{PORTRAITS}/{speaker}")[mood].frame(mirrored=across)
        card.blit(*face.at(width if across else 0, 0))
        x, align = (width - _PORTRAIT - 12, 1) if across else (_PORTRAIT + 12, 0)
    text.HEADING.draw(card, _(credit.heading), x, y, align)
    for number, row in enumerate(rows):
        text.CHOSEN.draw(card, row, x, y + 24 + number * _ROW, align)
    return images.finished(card)
