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
from soapknights.world.course import Course
from soapknights.world.geometry import Point, distance
from soapknights.world.level import Level
from soapknights.world.terrain import AIR, SOLID, TILE
from soapknights.world.tuning import SCREEN
from soapknights.world.world import World

_ACROSS = 3  # screens to a line: a long level is folded as text is
_BAR, _GAP, _HEAD = 26, 8, 62  # pixels: over each screen, between lines, and for the heading
_HEADROOM = 6 * TILE  # over the highest feet: room for a tag
_GLOW, _GLOW_CELL = 44, 4  # pixels: the radius of one hurt's glow, and how finely it is drawn
# From the least hurts in an average try that earn each colour.
_HEAT = ((0.0, colours.GOLD), (0.75, colours.ORANGE), (2.0, colours.RED))
_MARKS = {Harm.BLOW: "a blow", Harm.MUD: "mud", Harm.FALL: "a fall"}


def draw_heat(level: Level, rating: Rating) -> Surface:
    """Raises MapError if the map is too large to draw whole."""
    whole = draw_level(level, (150, 155, 190), grey=True)
    _draw_floors(whole, World(level).course)
    _draw_trails(whole, rating)
    _draw_glow(whole, rating)
    _draw_marks(whole, rating)
    return _laid_out(whole, level, rating)


def _draw_floors(picture: Surface, course: Course) -> None:
    """In grey, what he can stand on looks just like the scenery."""
    for row, (above, cells) in enumerate(pairwise(course.terrain.rows), 1):
        for column, cell in enumerate(cells):
            edge = Rect(column * TILE, row * TILE, TILE, 2)
            bare = above[column] != SOLID and edge.move(0, -2).collidelist(course.pools) < 0
            if cell != AIR and bare:
                picture.fill(colours.CREAM, edge)


def _draw_trails(picture: Surface, rating: Rating) -> None:
    trails = Surface(picture.size, pygame.SRCALPHA)
    for log in rating.tries:
        for a, b in pairwise(log.trail):
            if distance(a, b) <= 2 * TILE:  # Or else he was put back.
                pygame.draw.line(trails, (*colours.WATER, 170), a, b, 2)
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
        for at in log.game_overs:
            _ring(picture, _inside(at, bounds))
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


def _ring(picture: Surface, at: Point) -> None:
    pygame.draw.circle(picture, colours.INK, at, 13, 5)
    pygame.draw.circle(picture, colours.WHITE, at, 12, 3)


def _tag(picture: Surface, words: str, feet: Point, colour: Colour, rise: int = 36) -> None:
    box = Rect(0, 0, text.LARGE.width(words) + 12, 22)
    box = box.move_to(midbottom=(feet[0], feet[1] - rise)).clamp(picture.get_rect())
    pygame.draw.line(picture, colours.WHITE, feet, box.center, 2)
    picture.fill(colours.WHITE, box.inflate(2, 2))
    picture.fill(colour, box)
    text.BIG.draw(picture, words, box.x + 6, box.y + 3)


def _laid_out(whole: Surface, level: Level, rating: Rating) -> Surface:
    """Each screen under a bar with its figures. Only a level that is wide and low is folded."""
    lefts = sorted({screen.box.x for screen in rating.screens})
    tops = sorted({screen.box.y for screen in rating.screens})
    across = _ACROSS if len(tops) <= 2 else len(lefts)
    points = [each.feet for each in level.placements]
    points += [feet for log in rating.tries for feet in log.trail]
    panes, y = [], _HEAD
    for first in range(0, len(lefts), across):
        line = lefts[first : first + across]
        for top in tops:
            row = [each for each in rating.screens if each.box.y == top and each.box.x in line]
            shown = row[0].box.union(row[-1].box)
            if not top:
                shown = _under_the_sky(shown, points)
            for screen in row:
                bar = Rect(screen.box.x - shown.x, y, screen.box.width, _BAR)
                panes.append((screen, screen.box.clip(shown), bar))
            y += _BAR + shown.height
        y += _GAP
    width = max(3 * SCREEN[0] // 2, *(bar.right for _, _, bar in panes))
    picture = images.opaque((width, y - _GAP))
    picture.fill(colours.INK)
    for screen, shown, bar in panes:
        picture.blit(whole, bar.bottomleft, shown)
        _draw_bar(picture, bar, screen, rating)
    _draw_heading(picture, level.title, rating)
    return picture


def _under_the_sky(box: Rect, points: list[Point]) -> Rect:
    """Without the top of it, where nothing stands and nobody went."""
    highest = min((y for x, y in points if box.left <= x < box.right), default=box.bottom)
    return box.clip(box.move(0, max(min(highest, box.bottom) - _HEADROOM, 0)))


def _draw_bar(picture: Surface, bar: Rect, screen: Screen, rating: Rating) -> None:
    counts = {
        "hits": rating.mean(Harm.BLOW, Harm.MUD, screen=screen),
        "falls": rating.mean(Harm.FALL, screen=screen),
        "Game Overs": rating.game_overs(screen),
    }
    hurts = counts["hits"] + counts["falls"]
    picture.fill(colours.NIGHT, bar.inflate(-2, 0))
    if hurts:
        picture.fill(pygame.Color(_colour(hurts)).lerp(colours.INK, 0.4), bar.inflate(-2, 0))
    words = "   ".join(f"{count:.1f} {name}" for name, count in counts.items() if count)
    text.BIG.draw(picture, f"{screen.name}   {words}", bar.x + 8, bar.y + 5)
    corner = f"from tile {screen.box.x // TILE}, {screen.box.y // TILE}"
    text.BODY.draw(picture, corner, bar.right - 8, bar.y + 9, 1)


def _draw_heading(picture: Surface, title: str, rating: Rating) -> None:
    won, slack = sum(log.won for log in rating.tries), rating.door_slack
    door = "unknown" if slack is None else f"{slack}{'+' * (slack >= COMFORTABLE)}"
    words = f": a model player won {won} of {len(rating.tries)}, door's slack {door}"
    title = text.LARGE.fit(title, picture.width - text.LARGE.width(words) - 16)
    text.HEADING.draw(picture, title + words, 8, 10)
    x = 16
    for harm, name in _MARKS.items():
        _mark(picture, harm, (x, 44))
        text.ITEM.draw(picture, name, x + 12, 40)
        x += text.BOLD.width(name) + 36
    _ring(picture, (x, 44))
    text.ITEM.draw(picture, "Game Over", x + 18, 40)
    x += text.BOLD.width("Game Over") + 42
    for least, colour in _HEAT:
        picture.fill(colour, (x - 6, 38, 12, 12))
        name = f"{least:g}+ hurts a try" if least else "seldom"
        text.ITEM.draw(picture, name, x + 12, 40)
        x += text.BOLD.width(name) + 36
    legend = "Tags: slack in ticks. Blue lines: his tries."
    text.ITEM.draw(picture, legend, x, 40)


def _colour(hurts: float) -> Colour:
    return next(colour for least, colour in reversed(_HEAT) if hurts >= least)


def _inside(point: Point, bounds: Rect) -> Point:
    """Where a mark shows whole: a fall is noted below the map."""
    return Rect(point, (1, 1)).clamp(bounds.inflate(-TILE, -TILE - 8)).topleft
