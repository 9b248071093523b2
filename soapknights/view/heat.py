"""A picture of a whole level that shows where the model player came to harm."""

from collections import Counter
from itertools import pairwise

import pygame
from pygame import Rect, Surface

from soapknights.devices import images
from soapknights.rating import Rating
from soapknights.rating.attempt import Harm
from soapknights.rating.screens import Screen
from soapknights.rating.slack import COMFORTABLE
from soapknights.ui import colours, text
from soapknights.ui.colours import Colour
from soapknights.view.route import draw_level
from soapknights.world.geometry import Point, distance
from soapknights.world.level import Level
from soapknights.world.terrain import TILE
from soapknights.world.tuning import SCREEN

_ACROSS = 3  # screens to a line: a long level is folded as text is
_BAR, _GAP, _HEAD = 26, 8, 62  # pixels: over each screen, between lines, and for the heading
_GLOW, _GLOW_CELL = 44, 4  # pixels: the radius of one hurt's glow, and how finely it is drawn
# From the least hurts in an average try that earn each colour.
_HEAT = ((0.0, colours.GOLD), (0.75, colours.ORANGE), (2.0, colours.RED))
_MARKS = {Harm.BLOW: "a blow", Harm.MUD: "mud", Harm.FALL: "a fall"}


def draw_heat(level: Level, rating: Rating) -> Surface:
    """Raises MapError if the map is too large to draw whole."""
    whole = draw_level(level, (150, 155, 190), grey=True)
    _draw_trails(whole, rating)
    _draw_glow(whole, rating)
    _draw_marks(whole, rating)
    return _laid_out(whole, level.title, rating)


def _draw_trails(picture: Surface, rating: Rating) -> None:
    trails = Surface(picture.size, pygame.SRCALPHA)
    for log in rating.tries:
        for a, b in pairwise(log.trail):
            if distance(a, b) <= 2 * TILE:  # Or else he was put back.
                pygame.draw.line(trails, (*colours.WATER, 120), a, b, 2)
    picture.blit(trails, (0, -TILE // 2))


def _draw_glow(picture: Surface, rating: Rating) -> None:
    heat: Counter[Point] = Counter()
    reach, size = _GLOW // _GLOW_CELL, Rect(0, 0, picture.width, picture.height)
    for log in rating.tries:
        for _, at in log.harms:
            x, y = (each // _GLOW_CELL for each in _inside(at, size))
            for dx in range(-reach, reach + 1):
                for dy in range(-reach, reach + 1):
                    heat[x + dx, y + dy] += max(reach * reach - dx * dx - dy * dy, 0)
    glow = Surface([each // _GLOW_CELL + 1 for each in size.size], pygame.SRCALPHA)
    glow.fill((*colours.GOLD, 0))
    for cell, amount in heat.items():
        hurts = amount / (reach * reach * len(rating.tries))
        glow.set_at(cell, (*_colour(hurts), min(round(300 * hurts**0.5), 215)))
    picture.blit(pygame.transform.smoothscale_by(glow, _GLOW_CELL))


def _draw_marks(picture: Surface, rating: Rating) -> None:
    bounds = picture.get_rect()
    for log in rating.tries:
        for harm, at in log.harms:
            _mark(picture, harm, _inside(at, bounds))
    for press in reversed(rating.tight):
        _tag(picture, f"{press.press} {press.slack}", press.at, colours.PLUM)
    for log in (each for each in (rating.survey, *rating.tries) if not each.won):
        _tag(picture, log.ending.upper(), _inside(log.ended_at, bounds), colours.RED, 64)


def _mark(picture: Surface, harm: Harm, at: Point) -> None:
    x, y = at
    for colour, size in ((colours.INK, 7), (colours.WHITE, 4)):
        if harm is Harm.FALL:
            corners = (x - size, y - size + 1), (x + size, y - size + 1), (x, y + size + 1)
            pygame.draw.polygon(picture, colour, corners)
        elif harm is Harm.MUD:
            picture.fill(colour, Rect(0, 0, 2 * size - 1, 2 * size - 1).move_to(center=at))
        else:
            pygame.draw.circle(picture, colour, at, size)


def _tag(picture: Surface, words: str, feet: Point, colour: Colour, rise: int = 36) -> None:
    box = Rect(0, 0, text.LARGE.width(words) + 12, 22)
    box = box.move_to(midbottom=(feet[0], feet[1] - rise)).clamp(picture.get_rect())
    pygame.draw.line(picture, colours.WHITE, feet, box.center, 2)
    picture.fill(colours.WHITE, box.inflate(2, 2))
    picture.fill(colour, box)
    text.BIG.draw(picture, words, box.x + 6, box.y + 3)


def _laid_out(whole: Surface, title: str, rating: Rating) -> Surface:
    """Each screen under a bar with its figures. Only a level that is wide and low is folded."""
    lefts = sorted({screen.box.x for screen in rating.screens})
    tops = sorted({screen.box.y for screen in rating.screens})
    across = _ACROSS if len(tops) <= 2 else len(lefts)
    line_height = whole.height + len(tops) * _BAR + _GAP
    places = []
    for screen in rating.screens:
        line = lefts.index(screen.box.x) // across
        y = _HEAD + line * line_height + tops.index(screen.box.y) * _BAR + screen.box.y
        places.append(screen.box.move_to(topleft=(screen.box.x - lefts[line * across], y)))
    extent = places[0].unionall(places)
    picture = images.opaque((max(extent.right, 3 * SCREEN[0] // 2), extent.bottom + _BAR))
    picture.fill(colours.INK)
    for screen, place in zip(rating.screens, places, strict=True):
        picture.blit(whole, place.move(0, _BAR), screen.box)
        _draw_bar(picture, place.move_to(height=_BAR), screen, rating)
    _draw_heading(picture, title, rating)
    return picture


def _draw_bar(picture: Surface, bar: Rect, screen: Screen, rating: Rating) -> None:
    counts = {
        "hits": rating.mean(Harm.BLOW, Harm.MUD, screen=screen),
        "falls": rating.mean(Harm.FALL, screen=screen),
        "Game Overs": rating.game_overs(screen),
    }
    hurts = counts["hits"] + counts["falls"]
    picture.fill(colours.NIGHT, bar.inflate(-2, 0))
    if hurts:
        picture.fill(pygame.Color(_colour(hurts)).lerp(colours.INK, 0.25), bar.inflate(-2, 0))
    words = "   ".join(f"{count:.1f} {name}" for name, count in counts.items() if count)
    text.BIG.draw(picture, f"{screen.name}   {words}", bar.x + 8, bar.y + 5)
    corner = f"from tile {screen.box.x // TILE}, {screen.box.y // TILE}"
    text.BODY.draw(picture, corner, bar.right - 8, bar.y + 9, 1)


def _draw_heading(picture: Surface, title: str, rating: Rating) -> None:
    won, slack = sum(log.won for log in rating.tries), rating.door_slack
    door = "unknown" if slack is None else f"{slack}{'+' * (slack >= COMFORTABLE)}"
    words = f": finished {won} of {len(rating.tries)}, door's slack {door}"
    title = text.LARGE.fit(title, picture.width - text.LARGE.width(words) - 16)
    text.HEADING.draw(picture, title + words, 8, 10)
    x = 16
    for harm, name in _MARKS.items():
        _mark(picture, harm, (x, 44))
        text.ITEM.draw(picture, name, x + 12, 40)
        x += text.BOLD.width(name) + 36
    for least, colour in _HEAT:
        picture.fill(colour, (x - 6, 38, 12, 12))
        name = f"{least:g}+ hurts a try" if least else "seldom"
        text.ITEM.draw(picture, name, x + 12, 40)
        x += text.BOLD.width(name) + 36
    legend = "Tags give a press's slack in ticks. Lines are a model player's tries."
    text.ITEM.draw(picture, legend, x, 40)


def _colour(hurts: float) -> Colour:
    return next(colour for least, colour in reversed(_HEAT) if hurts >= least)


def _inside(point: Point, bounds: Rect) -> Point:
    """Where a mark shows whole: a fall is noted below the map."""
    return Rect(point, (1, 1)).clamp(bounds.inflate(-TILE, -TILE - 8)).topleft
