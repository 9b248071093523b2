"""What the Quest puts into a place: ways, furniture, foes, followers and the party's own HUD."""

from collections.abc import Iterator

from pygame import Rect, Surface

from soapknights.battle.elements import Element
from soapknights.devices import images
from soapknights.devices.images import Blit
from soapknights.quest import castle, wilds
from soapknights.quest.castle import Challenge, Side
from soapknights.quest.state import State
from soapknights.roaming.field import Field
from soapknights.ui import colours, panels, text
from soapknights.ui.words import draw_icon
from soapknights.view.bars import Gauge
from soapknights.view.battle.readouts import BLUE, GREEN, draw_portrait
from soapknights.world.geometry import Point
from soapknights.world.tuning import SCREEN

_WAYS = {Side.NORTH: "up", Side.SOUTH: "down", Side.EAST: "door", Side.WEST: "door"}
_GUARD_SPACING = 28


class Dressing:
    def __init__(self, field: Field) -> None:
        self._field = field
        self.opened: dict[str, int] = {}  # the tick at which each piece was searched

    def blits(self, camera: Point, tick: int) -> list[Blit]:
        field = self._field
        blits = [
            blit for mark, feet in field.marks.items() for blit in self._mark(mark, feet, tick)
        ]
        if prowler := field.prowler:
            for behind, species in reversed(list(enumerate(field.species))):
                clip = images.sprites(species)[prowler.clip]
                x, y = prowler.feet
                frame = clip.frame(prowler.frame + 11 * behind, prowler.facing < 0)
                blits.append(frame.at(x + (0, 22, -22)[behind], y))
        for place, hero in reversed(list(enumerate(field.quest.state.party.heroes))[1:]):
            x, y, facing, pose = field.followers[place - 1].pose
            blits.append(
                images.sprites(type(hero).__name__)[pose]
                .frame(tick + 9 * place, facing < 0)
                .at(x, y)
            )
        return [(image, (x - camera[0], y - camera[1])) for image, (x, y) in blits]

    def _mark(self, mark: str, feet: Point, tick: int) -> Iterator[Blit]:
        quest, leader = self._field.quest, self._field.world.knight
        room = quest.room
        if mark == "merchant":
            near = abs(leader.feet[0] - feet[0]) < 90
            yield images.sprites("Merchant")["near" if near else "idle"].frame(tick).at(*feet)
        elif mark == "road":
            yield images.sprites("Way")["signpost"].frame(tick).at(*feet)
        elif room and mark in room.sides:
            side = Side(mark)
            obstacle = quest.obstacle(side)
            clip = f"{_WAYS[side]}_{obstacle}" if obstacle else _WAYS[side]
            if room.door(side) == castle.FINAL_DOOR:
                clip = "final_locked" if obstacle else "final"
            yield images.sprites("Way")[clip].frame(tick).at(*feet)
        elif room and mark in room.furniture:
            sheet = images.sprites(mark.partition("_")[0])
            if f"{room.id}/{mark}" in quest.state.searched:
                yield sheet["open"].frame(tick - self.opened.get(mark, -999)).at(*feet)
            else:
                yield sheet["shut"].frame(tick).at(*feet)
        elif room and room.challenge and mark == "challenge":
            yield from _challenger(
                room.challenge, not quest.challenge, feet, leader.feet[0] < feet[0], tick
            )


def _challenger(
    challenge: Challenge, met: bool, feet: Point, mirrored: bool, tick: int
) -> Iterator[Blit]:
    if challenge.kind == "riddle":
        yield images.sprites("Sphinx")["solved" if met else "idle"].frame(tick, mirrored).at(*feet)
    elif challenge.kind == "dragon":
        yield (
            images.sheet("battle/dragon")["dragonet" if met else "idle"].frame(tick, True).at(*feet)
        )
    elif challenge.element and not met:
        yield (
            images.sheet(f"battle/{challenge.element}_warden")["idle"]
            .frame(tick, mirrored)
            .at(*feet)
        )
    elif not met:
        left = feet[0] - (len(challenge.guards) - 1) * _GUARD_SPACING // 2
        for place, (race, element) in enumerate(challenge.guards):
            frame = images.sprites("Guard")[f"{race}_{element}"].frame(tick + 13 * place, mirrored)
            yield frame.at(left + place * _GUARD_SPACING, feet[1])


def draw_party_hud(canvas: Surface, state: State) -> None:
    heroes = state.party.heroes
    panels.draw_panel(canvas, Rect(6, 6, 6 + 80 * len(heroes), 30))
    for place, hero in enumerate(heroes):
        x = 11 + 80 * place
        draw_portrait(canvas, hero.look, x, 11)
        text.BODY.draw(canvas, f"{hero.health}/{hero.max_health}", x + 24, 11)
        Gauge(hero.health / hero.max_health, 0).draw(canvas, Rect(x + 24, 21, 50, 4), GREEN)
        Gauge(hero.mana / hero.max_mana, 0).draw(canvas, Rect(x + 24, 27, 50, 3), BLUE)
    draw_purse(canvas, state, SCREEN[0] - 6, 6)


def draw_purse(canvas: Surface, state: State, right: int, top: int) -> None:
    """Coins, and the keys or the elements being gathered. One not yet found is a dot."""
    if state.visited:
        slots: list[str] = [each if each in state.party.elements else "" for each in Element]
        counts = [("iron_key", state.iron_keys), ("coin", state.coins)]
    else:
        slots = [f"{name.lower()}_key" if name in state.keys else "" for name in wilds.SPECIES]
        counts = [("coin", state.coins)]
    width = 17 * len(slots) + sum(24 + text.BOLD.width(str(count)) for _, count in counts) + 14
    panel = Rect(right - width, top, width, 24)
    panels.draw_panel(canvas, panel)
    x = panel.x + 5
    for icon in slots:
        if icon:
            draw_icon(canvas, icon, x + 8, panel.centery)
        else:
            canvas.fill(colours.DUSK, (x + 6, panel.centery - 2, 4, 4))
        x += 17
    for icon, count in counts:
        draw_icon(canvas, icon, x + 12, panel.centery)
        x = text.LABEL.draw(canvas, str(count), x + 22, panel.centery - 4) + 2
