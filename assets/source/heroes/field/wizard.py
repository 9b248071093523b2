"""The small wizard. A pose's plume moves the end of his towel, and he holds its sword."""

from assets.source.heroes.field.parts import look, put_slanted
from assets.source.kit.canvas import Canvas, grid
from assets.source.kit.motion import Point, toward
from assets.source.kit.palette import INK, PEARL, PINK, WATER, WHITE
from assets.source.knight.guise import Weapon, worn
from assets.source.knight.head import Eyes
from assets.source.knight.rig import Boot, Foot, KnightPose, Spot, at, blank
from assets.source.knight.sliding import Sprawl, tapered

_HAT = """
    ....hhggf.........
    ..hhhgggff........
    .hhggfhggff.......
    .hggfehgggf.......
    ..ffe.gggfhf......
    .....hgffhggf.....
    .....ffhhgggff....
    ....hhggggffef....
    ...hggggfffehgf...
    ..lwwwlswwwlswwls.
    ..wwlswwwlswwwllls
    ..llsTllssTlllss..
"""
_TOWEL_END = ".hgf hggf hggf wwwl 3332 ggff h.g."
_FACE = """
    ....yYddYY....
    ..yyYYYYYYYY..
    .wlyYYYYYYYYY.
    swlyYwwwYYwww.
    wwlYYYYYYYYYY.
    wlsyYYYYYYYYY.
    .swy44YYYYYYy.
    .lwwwwYYYYYwl.
"""
_BEARD = """
    lwwwwwwlwwwwl.
    .lwwlwwwlwwwwl
    ..swwwll11wls.
    ...lwwlwwwls..
    ....swwwlls...
    .....lwls.....
"""
_SWEPT_BEARD = "...lwwwwwwlwwwwl. .wwwwlwwlwwwlwwwl lwwlwwwlwwwl11wl. ..sllwwwwlwwlls.."
_SWEPT_BRIM = "..hggwwlswwwl. .hgwwlswwwlsws .gwwlsll...... .wwls......... .wls.........."
_NOSE = grid(".43. 4332 .22.")
_EYES = {
    Eyes.SHUT: "........ kk....kk",
    Eyes.HALF: "........ kk....kk",
    Eyes.KEEN: "kk....kk .k....k.",
    Eyes.HAPPY: ".k....k. k.k..k.k",
    Eyes.WINCE: "k......k .kk..kk.",
    Eyes.WIDE: "wkw..wkw www..www",
}
_OPEN_EYES = ".k....k. .k....k."
_CHEST = """
    ..hggfffff..
    .hgggffffffe
    .hggfffffffe
    .hgffffffffe
    .ggffffffffe
    .44333322221
"""
_SLIPPERS = {
    Boot.FLAT: "..4w.. 443332",
    Boot.HEEL: "...w43 44332. .32...",
    Boot.TOE: "44w... .3332. ...22.",
    Boot.KICK: "44. 33w 32.",
}
_ORB = grid(
    "...wwh... .wwggghh. .wgffffh. wgwwfffg4 wgwffffg4 hgffff3g4 .hgff3g4. .hhggg44. ...444..."
)


def draw(pose: KnightPose) -> Canvas:
    canvas = blank()
    x, y = at(*pose.hips)
    hand = (x + pose.sword_hand[0] + 1, y + pose.sword_hand[1] - 1)
    if not pose.sword_in_front:
        _weapon_arm(canvas, pose, hand)
    _robe(canvas, pose)
    for foot in reversed(pose.feet):
        _slipper(canvas, foot)
    if pose.free_hand is not None:
        free = (x + pose.free_hand[0] - 1, y + pose.free_hand[1])
        _sleeve(canvas, (x + pose.lean - 4, y - 12), free)
    _head(canvas, pose, x + pose.lean + pose.nod[0], y + pose.nod[1])
    if pose.sword_in_front:
        _weapon_arm(canvas, pose, hand)
    return canvas


def draw_low(pose: Sprawl) -> Canvas:
    """He sledges on his beard, with his hat blown flat and his weapon held out like a lamp."""
    canvas, robe = blank(), blank()
    x, y = pose.chin
    for ankle in reversed(pose.ankles):
        canvas.put(grid(_SLIPPERS[Boot.KICK]).outlined(*INK), *at(ankle[0] - 2, ankle[1] - 2))
    hem = at(pose.hips[0] - 3, (pose.hips[1] + pose.ankles[0][1] - 1) // 2)
    cloth = tapered(robe, [at(*pose.shoulder), at(*pose.hips), hem], 2.8, 3.2)
    robe.bevel(cloth & (robe.x > hem[0] - 4), WATER[1], WATER[2], WATER[0])
    robe[cloth & (robe.x == hem[0] - 3)] = WHITE
    robe[cloth & (robe.x == at(*pose.hips)[0] + 2)] = PINK[2]
    canvas.put(robe.outline(INK[0], INK[1]))
    worn().weapon(canvas, at(pose.hand[0] - 3, pose.hand[1] - 2), 0)
    canvas.put(_low_head(pose))
    worn().features(canvas, *at(x + 2, y - 5))
    return canvas


def _low_head(pose: Sprawl) -> Canvas:
    layer = blank()
    x, y = at(*pose.chin)
    towel = pose.streamer((pose.chin[0] - 4, pose.chin[1] // 2 - 11), 16, 2)
    cone = tapered(layer, towel, 2.8, 0.9)
    layer.bevel(cone, WATER[2], WATER[3], WATER[1])
    for back, stripe in ((1, WHITE), (2, PINK[2])):
        layer[cone & (layer.x == round(towel[-1][0]) + back)] = stripe
    layer.put(grid(_FACE), x - 6, y - 13)
    layer.put(grid(_SWEPT_BEARD), x - 9, y - 5)
    layer.put(grid(_SWEPT_BRIM), x - 7, y - 14)
    layer.put(grid(_EYES.get(pose.eyes, _OPEN_EYES)), x - 1, y - 9)
    layer.put(_NOSE, x + 2, y - 7)
    return layer.outline(INK[0], INK[1])


def _slipper(canvas: Canvas, foot: Foot) -> None:
    slipper = grid(_SLIPPERS[foot.boot]).outlined(*INK)
    canvas.put(slipper, *at(foot.x - 3, -4 - foot.lift * 2 // 3))


def _robe(canvas: Canvas, pose: KnightPose) -> None:
    """The hem is kicked about by his feet."""
    layer = blank()
    x, y = at(*pose.hips)
    back, front = sorted(pose.feet, key=lambda foot: foot.x)
    tail = at(min(back.x - 2, -6) - (pose.cape.lift > 70), -5 - back.lift * 2 // 3)
    toe = at(max(front.x + 1, 6), -5 - front.lift * 2 // 3)
    skirt = layer.polygon([(x - 5, y - 10), (x + 5, y - 10), toe, tail])
    layer.bevel(skirt, WATER[1], WATER[2], WATER[0])
    hem = layer.line([tail, toe])
    layer[hem] = WHITE
    layer[hem & (layer.x > x + 2) | layer.line([(x + 2, y - 9), (toe[0] - 4, toe[1])])] = PEARL[1]
    put_slanted(layer, grid(_CHEST), x - 6, y - 14, pose.lean)
    canvas.put(layer.outline(INK[0], INK[1]))


def _sleeve(canvas: Canvas, shoulder: Spot, hand: Spot) -> None:
    layer = blank()
    cloth = layer.limb([(*shoulder, 1), (*hand, 1.4)])
    layer.bevel(cloth, WATER[1], WATER[2], WATER[1])
    layer[cloth & layer.ellipse(*hand, 2.2)] = WHITE
    layer.put(grid("YYy Yyy"), hand[0] - 1, hand[1])
    canvas.put(layer.outline(INK[0], INK[1]))


def with_his_orb(weapon: Weapon) -> Weapon:
    def draw_both(canvas: Canvas, hand: Point, turn: float) -> None:
        weapon(canvas, hand, turn)
        canvas.centre(_ORB.outlined(*INK), *map(round, toward(hand, turn, 18)))

    return draw_both


def _weapon_arm(canvas: Canvas, pose: KnightPose, hand: Spot) -> None:
    worn().weapon(canvas, hand, pose.sword or 0)
    _sleeve(canvas, at(pose.hips[0] + pose.lean + 4, pose.hips[1] - 11), hand)


def _head(canvas: Canvas, pose: KnightPose, x: int, y: int) -> None:
    layer = blank()
    sway, (across, down) = round(pose.plume[0] * 1.4), look(pose)
    layer.put(grid(_FACE), x - 6, y - 25)
    beard = grid(_BEARD)
    put_slanted(layer, beard, x - 5 + min(sway, 0), y - 17, -min(sway, 0))
    layer.put(grid(_EYES.get(pose.eyes, _OPEN_EYES)), x - 1 + across, y - 21 + (down > 0))
    layer.put(_NOSE, x + 2 + across, y - 19 - (down < 0))
    hat_top = y - 34 + min(round(pose.plume[1] * 0.6), 0) + (down > 0)
    put_slanted(layer, grid(_TOWEL_END), x - 12 + sway, hat_top + 2, 2 - sway)
    layer.put(grid(_HAT), x - 9, hat_top)
    canvas.put(layer.outline(INK[0], INK[1]))
    worn().features(canvas, x + 2, y - 17)
