"""What the Quest puts into a place: ways, furniture, foes and followers."""

from collections.abc import Iterator

from pygame import Rect

from soapknights.devices import images
from soapknights.devices.images import Blit, Frame
from soapknights.quest import castle
from soapknights.quest.castle import Challenge, Room, Side
from soapknights.quest.wilds import SPECIES
from soapknights.roaming.field import BAND_SPACING, Field, reach_of
from soapknights.view.luggage import chest_blits
from soapknights.view.outfits import Outfit
from soapknights.world.geometry import Point, box_on

_WAYS = {Side.NORTH: "up", Side.SOUTH: "down", Side.EAST: "door", Side.WEST: "door"}
_FINAL_DOOR_SIZE = 72, 78
_GREETING_RANGE = 90
_OUT_OF_STEP = 11  # ticks, so that a row of them do not move as one


class Dressing:
    def __init__(self, field: Field) -> None:
        self._field = field
        self.opened: dict[str, int] = {}  # the tick at which each piece was searched

    def blits(self, camera: Point, tick: int) -> list[Blit]:
        chests = chest_blits(self._field.chests)
        blits = [*self._fixtures(tick), *chests, *self._monsters(), *self._followers(tick)]
        return [(image, (x - camera[0], y - camera[1])) for image, (x, y) in blits]

    def box_of(self, mark: str) -> Rect:
        """What a prompt about it should keep clear of."""
        room, feet = self._field.quest.room, self._field.marks[mark]
        if room and mark in room.sides and room.door(Side(mark)) == castle.FINAL_DOOR:
            return box_on(feet, _FINAL_DOOR_SIZE)
        return reach_of(mark, feet)

    def _fixtures(self, tick: int) -> Iterator[Blit]:
        room, leader_x = self._field.quest.room, self._field.world.knight.feet[0]
        for mark, feet in self._field.marks.items():
            if mark == "merchant":
                near = abs(leader_x - feet[0]) < _GREETING_RANGE
                yield images.sprites("Merchant")["near" if near else "idle"].frame(tick).at(*feet)
            elif mark == "hostess":
                clip = "near" if abs(leader_x - feet[0]) < _GREETING_RANGE else "idle"
                yield images.sprites("WashedQueen")[clip].frame(tick, leader_x < feet[0]).at(*feet)
            elif mark == "road":
                yield images.sprites("Way")["signpost"].frame(tick).at(*feet)
            elif room and mark in room.sides:
                yield images.sprites("Way")[self._way(room, Side(mark))].frame(tick).at(*feet)
            elif room and mark in room.furniture:
                yield self._furniture(mark, tick).at(*feet)
            elif room and room.challenge:
                frames = self._keepers(room.challenge, tick, mirrored=leader_x < feet[0])
                yield from _abreast(frames, feet)

    def _way(self, room: Room, side: Side) -> str:
        obstacle = self._field.quest.obstacle(side)
        if room.door(side) == castle.FINAL_DOOR:
            return "final_locked" if obstacle else "final"
        return f"{_WAYS[side]}_{obstacle}" if obstacle else _WAYS[side]

    def _furniture(self, piece: str, tick: int) -> Frame:
        sheet = images.sprites(piece.partition("_")[0])
        if piece in self._field.quest.state.unsearched:
            return sheet["shut"].frame(tick)
        opening = sheet["open"]
        return opening.frame(tick - self.opened.get(piece, -opening.ticks))

    def _keepers(self, challenge: Challenge, tick: int, mirrored: bool) -> list[Frame]:
        met = not self._field.quest.challenge
        if challenge.kind == "riddle":
            return [images.sprites("Sphinx")["solved" if met else "idle"].frame(tick, mirrored)]
        if challenge.kind == "dragon":
            return [images.sheet("battle/dragon")["dragonet" if met else "idle"].frame(tick, True)]
        if met:
            return []
        if challenge.element:
            warden = images.sheet(f"battle/{challenge.element}_warden")
            return [warden["idle"].frame(tick, mirrored)]
        guards = images.sprites("Guard")
        return [
            guards[f"{race}_{element}"].frame(tick + _OUT_OF_STEP * place, mirrored)
            for place, (race, element) in enumerate(challenge.guards)
        ]

    def _monsters(self) -> Iterator[Blit]:
        if prowler := self._field.prowler:
            kinds = (SPECIES[species] for species in self._field.species)
            clips = [images.sprites(kind.__name__)[prowler.clip] for kind in kinds]
            frames = [
                clip.frame(prowler.frame + _OUT_OF_STEP * place, prowler.facing < 0)
                for place, clip in enumerate(clips)
            ]
            yield from _abreast(frames, prowler.feet)

    def _followers(self, tick: int) -> Iterator[Blit]:
        heroes = self._field.quest.state.party.heroes
        for place in range(len(heroes) - 1, 0, -1):
            x, y, facing, pose = self._field.followers[place - 1].pose
            clip = Outfit.of(heroes[place]).on_foot[pose]
            yield clip.frame(tick + _OUT_OF_STEP * place, facing < 0).at(x, y)


def _abreast(frames: list[Frame], middle: Point) -> Iterator[Blit]:
    left = middle[0] - (len(frames) - 1) * BAND_SPACING // 2
    for place, frame in enumerate(frames):
        yield frame.at(left + place * BAND_SPACING, middle[1])
