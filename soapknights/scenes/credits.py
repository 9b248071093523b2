"""The credits rise into the evening sky, while the washed cast float down the river."""

import math
from collections.abc import Callable
from dataclasses import dataclass

from pygame import Surface

from soapknights.devices import images
from soapknights.devices.input import Command, Press
from soapknights.language import N_, _
from soapknights.packs import shipped
from soapknights.packs.exchanges import PORTRAITS
from soapknights.scenes.game import Game
from soapknights.scenes.scene import MIDDLE, Scene
from soapknights.ui import panels, text
from soapknights.ui.backgrounds import draw_rising_bubbles
from soapknights.view.voyage.feats import Feats

_RESTING_Y = 130  # where the middle of the first credit starts, and of the last stops
_OPENING_TICKS, _CLOSING_TICKS = 90, 200
_RISE, _DRIFT = 0.5, 0.5  # pixels a tick, of the words and of the boats
_HURRY = 5  # times as fast
_GAP, _HEADING, _ROW, _PORTRAIT = 34, 26, 13, 80
_NARROW, _WIDE = 330, 420  # a card with a portrait, and one without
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
_CLOSING = 3  # credits at the end of the roll, which come after everybody
DOWNRIVER = (  # for him who has reached the sea
    Credit(
        N_("THE MANGLE"),
        N_("Folded under pressure, and has never been happier."),
        ("fresh_linen", "glad"),
    ),
    Credit(
        N_("THE FERRYMAN"),
        N_("Transport. The deposit on the leaf is still owing."),
        ("ferryman", "plain"),
    ),
    Credit(N_("THE HERON"), N_("Missed this credit."), ("heron", "shocked")),
    Credit(
        N_("OLD GULPER"),
        N_("Lost property. Please allow a day or two."),
        ("gleaming_gulper", "glad"),
    ),
    Credit(N_("THE SWEEP"), N_("Has now swept the first five feet."), ("sweep", "glad")),
    Credit(
        N_("THE ENGINEER"), N_("Special effects. Few of them were meant."), ("engineer", "glad")
    ),
    Credit(
        N_("THE BOILER"), N_("Refreshments. Nobody has yet said when."), ("bright_boiler", "glad")
    ),
    Credit(
        N_("THE HARBOURMASTER"),
        N_("Was briefly surprised, and has filled in a form about it."),
        ("harbourmaster", "plain"),
    ),
    Credit(N_("THE KEEPER"), N_("Has sent away for a third cup."), ("keeper", "glad")),
    Credit(N_("THE FATBERG"), N_("Now available in rose, by the ton."), ("soapberg", "glad")),
)


class CreditsScene(Scene):
    def __init__(self, game: Game, then: Callable[[], object] | None = None) -> None:
        """With `then` it is part of the ending, and goes on by itself."""
        super().__init__(game)
        self._then = then
        more = DOWNRIVER if Feats(shipped(), game.progress).reached_the_sea else ()
        self.roll = (*ROLL[:-_CLOSING], *more, *ROLL[-_CLOSING:])
        logo = images.sheet("ui/title/cast")["logo"].frame().image
        self._cards = [logo]  # The rest are made one a tick.
        heights = [logo.height, *(_size_of(credit)[1] for credit in self.roll)]
        self._tops, y = [], _RESTING_Y - logo.height // 2
        for number, height in enumerate(heights):
            y += _ROOM * (number in (1, len(self.roll)))
            self._tops.append(y)
            y += height + _GAP
        self._length = self._tops[-1] + heights[-1] // 2 - _RESTING_Y
        self._risen = -_OPENING_TICKS * _RISE
        self._hurrying = False
        self._tick = self._rested = 0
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
            self._leave()
        elif chosen:
            self._hurrying = not self._hurrying

    def update(self) -> None:
        self._tick += 1
        self._risen = min(self._risen + _RISE * (_HURRY if self._hurrying else 1), self._length)
        if (made := len(self._cards) - 1) < len(self.roll):
            self._cards.append(_card(self.roll[made], made % 2 == 0))
        self._rested += self.over
        if self._then and self._rested == _CLOSING_TICKS:
            self._leave()

    def draw(self, canvas: Surface) -> None:
        canvas.blit(images.picture("ui/credits/sky"))
        draw_rising_bubbles(canvas, self._tick, canvas.width)
        for card, top in zip(self._cards, self._tops, strict=False):
            canvas.blit(card, (MIDDLE - card.width // 2, top - int(max(self._risen, 0))))
        canvas.blit(images.picture("ui/credits/river"))
        self._draw_boats(canvas)
        confirm, back = (self.game.input.caps(each) for each in (Command.CONFIRM, Command.BACK))
        pace = (confirm, _("SLOWER") if self._hurrying else _("FASTER"))
        leave = (confirm, _("NEXT")) if self._then else (back, _("BACK"))
        panels.draw_hints(canvas, [leave] if self.over else [pace, (back, _("SKIP"))])

    def _leave(self) -> None:
        self.game.scenes.pop()
        if self._then:
            self._then()
        else:
            self.game.audio.play_music(self._tune_before)

    def _draw_boats(self, canvas: Surface) -> None:
        boats = images.sheet("ui/credits/boats").clips.values()
        berths = [boat.frame().image.width + _BOAT_GAP for boat in boats]
        x = MIDDLE + int(self._tick * _DRIFT)
        for number, (boat, berth) in enumerate(zip(boats, berths, strict=True)):
            bob = round(1.4 * math.sin(self._tick / 24 + number * 2))
            middle = x % sum(berths) - berth // 2  # It comes round again out of sight.
            canvas.blit(*boat.frame(self._tick + number * 7).at(middle, _WATERLINE + bob))
            x -= berth


def _rows_of(credit: Credit) -> list[str]:
    return text.BOLD.wrap(_(credit.words), _NARROW - _PORTRAIT - 16 if credit.portrait else _WIDE)


def _size_of(credit: Credit) -> tuple[int, int]:
    height = _HEADING + len(_rows_of(credit)) * _ROW
    heading = text.LARGE.width(_(credit.heading)) + 4
    if credit.portrait:
        return max(_NARROW, heading + _PORTRAIT + 12), max(height, _PORTRAIT)
    return max(_WIDE + 4, heading), height + 2


def _card(credit: Credit, across: bool) -> Surface:
    """With `across`, its portrait is on the right."""
    card, rows = images.blank(_size_of(credit)), _rows_of(credit)
    width, height = card.width, _HEADING + len(rows) * _ROW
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
