"""The large Queen's face: dried clay, with painted lids and lips."""

from assets.source.kit.canvas import Canvas, grid
from assets.source.kit.masks import grow
from assets.source.kit.palette import BRASS, DARKER, FIRE, INK, MUD, PINK, STONE, lookup
from assets.source.kit.paths import Place

_EYE = """
    ...........kkk.
    ........kkkk...
    .....kkkk2221..
    ..kkkk122221.kk
    kkk1111kkkkkkk.
    ...kkkkRrRcdk..
    ..kkddcRkRdk...
    ...kcddcRckV...
    ....VkkkkkV....
    ......VVV......
"""
_SMIRK = """
    .................k.
    ................1kV
    .....122.221..11k..
    k1111222122211kk1..
    .kkkkkkkkkkkkwk1...
    ..1kwwlwwlwwkw1....
    ...1wkkkkkkk1w.....
    ....w2233221.......
    .....122221........
    ......VVVV.........
"""
_EARRING = ".b. dcb cRb .a."


def draw(canvas: Canvas, head: Place) -> None:
    """Cut in flat planes: inflated, it would be a balloon."""
    face = canvas.blob(head("-16,-22 16,-22 18,-2 14,12 5,24 -3,28 -11,18 -17,2"))
    canvas[grow(face)] = INK[0]
    canvas[face] = STONE[4]
    for colour, plane in (
        (STONE[3], "12,-24 22,-24 22,30 -5,30 5,20 8,10 13,4 14,-10"),
        (STONE[2], "17,-24 22,-24 22,30 -1,29 8,20 12,11 17,3"),
        (STONE[3], "-19,3 -13,8 -12,18 -19,18"),
        (STONE[3], "0,-5 3,-4 1,1 2,8 -2,10 -1,6"),
    ):
        canvas[canvas.polygon(head(plane)) & face] = colour
    canvas[canvas.line(head("-5,8 -2,10 1,8"))] = STONE[2]
    canvas[canvas.line(head("-3,0 -4,6"))] = PINK[3]
    canvas[canvas.line(head("-5,-19 -7,-15 -4,-12 -5,-10"))] = MUD[2]
    canvas[canvas.limb(head("-11,1,0.4 -11,5,0.4 -11,7,1"))] = MUD[2]
    canvas.put(grid(_SMIRK), *head.pixel(-10, 10))
    canvas.remap(face & canvas.polygon(head("-20,-24 20,-24 20,-15 -20,-16")), DARKER)


def earrings(canvas: Canvas, head: Place) -> None:
    for x in (-20, 17):
        canvas.put(grid(_EARRING).outlined(), *head.pixel(x - 1, 5))


def eyes(canvas: Canvas, head: Place, heat: int) -> None:
    """Smouldering at 0, blazing at 2."""
    cooler = {BRASS[3]: BRASS[2], BRASS[2]: FIRE[1], FIRE[1]: FIRE[0]}
    hotter = {FIRE[1]: BRASS[2], BRASS[2]: BRASS[3], FIRE[0]: FIRE[1]}
    eye = grid(_EYE).recoloured(lookup((cooler, {}, hotter)[heat]))
    canvas.put(eye, *head.pixel(2, -9))
    canvas.put(eye.flipped(), *head.pixel(-18, -10))
