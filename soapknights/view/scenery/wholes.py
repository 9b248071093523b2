"""Which props make up one thing: a stacked pier, a run of pipe, a house with its sign and cat."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

from pygame import Rect

from soapknights.tiled import ObjectLayer, Picture, TileMap
from soapknights.view.scenery.stamps import Box, Place, box_of, places_in

_THIN = 20  # pixels; props as thin as a pipe or a chain are one with any others that they touch
_LARGEST = 520  # pixels each way; nothing is built up larger
_LONGEST_ROW = 640  # pixels; a longer row of one picture is ground, as a canal is
_HELD = 0.6  # this share of a thing within a larger prop's box makes it part of that prop


class Whole(NamedTuple):
    box: Rect
    props: tuple[Box, ...]


def wholes_of(tile_map: TileMap) -> list[Whole]:
    """The things that stand where the actors do. Ground and distant props are in none."""
    pictures = {
        box_of(prop, layer, tile_map.zoom): prop.tile.picture
        for layer in tile_map.layers
        if isinstance(layer, ObjectLayer) and layer.visible and layer.parallax == (1, 1)
        for prop in layer.objects
        if prop.tile and prop.visible
    }
    ground = set(_ground(pictures))
    boxes = [Rect(box) for box in pictures]
    touching = _touching(boxes)
    wholes = [Whole(Rect(box), (box,)) for box in pictures]
    numbers = {box: number for number, box in enumerate(pictures)}

    def unite(one: Whole, other: Whole, box: Rect) -> None:
        united = Whole(box, one.props + other.props)
        for prop in united.props:
            wholes[numbers[prop]] = united

    for first, second in touching:
        one, other = wholes[first], wholes[second]
        if one is not other and _built_together(boxes[first], boxes[second]):
            box = one.box.union(other.box)
            if max(box.size) <= _LARGEST:
                unite(one, other, box)
    built = [whole.box for whole in wholes]
    held: set[int] = set()
    # Each is held by the smallest prop that could hold it, and by no other.
    pairs = [*touching, *((second, first) for first, second in touching)]
    for guest, host in sorted(pairs, key=lambda pair: _area(boxes[pair[1]])):
        own = built[guest]
        if id(own) not in held and _holds(boxes[host], own) and wholes[guest] is not wholes[host]:
            held.add(id(own))
            unite(wholes[host], wholes[guest], wholes[host].box.union(wholes[guest].box))
    distinct = {id(whole): whole for whole in wholes}.values()
    return [whole for whole in distinct if ground.isdisjoint(whole.props)]


def _touching(boxes: Sequence[Rect]) -> list[tuple[int, int]]:
    reaches = [box.inflate(2, 2) for box in boxes]
    near: dict[Place, list[int]] = defaultdict(list)
    for number, reach in enumerate(reaches):
        for place in places_in(*reach):
            near[place].append(number)
    return sorted(
        {
            (first, second)
            for numbers in near.values()
            for first, second in combinations(numbers, 2)
            if reaches[first].colliderect(boxes[second])
        }
    )


def _built_together(one: Rect, other: Rect) -> bool:
    narrow, wide = sorted((one.width, other.width))
    stacked = abs(one.centerx - other.centerx) <= 2 and narrow >= _HELD * wide
    return stacked or max(min(one.size), min(other.size)) <= _THIN


def _holds(host: Rect, guest: Rect) -> bool:
    return _area(host) > _area(guest) and _area(host.clip(guest)) >= _HELD * _area(guest)


def _area(box: Rect) -> int:
    return box.width * box.height


def _ground(pictures: dict[Box, Picture]) -> Iterator[Box]:
    for box, picture in pictures.items():
        left, top, width, height = box
        if width and pictures.get((left - width, top, width, height)) != picture:
            row = [box]
            while pictures.get(after := (row[-1][0] + width, top, width, height)) == picture:
                row.append(after)
            if len(row) > 1 and len(row) * width > _LONGEST_ROW:
                yield from row
