"""Three gulls, each in a pose of its own, and those that have been washed."""

from collections.abc import Iterator

from soapknights.devices import images
from soapknights.devices.images import Blit, Tint
from soapknights.view.painters.easel import Easel, ninth, paint
from soapknights.world.enemies.gull import TICKS, Bird, Gull
from soapknights.world.geometry import Point

_STEEPEST = 3, 7  # the aims of a dive that are drawn, up and down
_HURRY = 3  # the speed across at which one that is lining up looks where it is going
_CRUMBLES = TICKS["home"] - 24  # when it lets its ice fall
_FALL = 0.1
_STAGGER = 7  # ticks between one's wingbeat and the next's


@paint.register
def _gulls(gulls: Gull, easel: Easel) -> Iterator[Blit]:
    sheet, tint = images.sprites(gulls.kind), easel.tints.get(gulls.number, Tint.NONE)
    for feet, when, facing in gulls.washed:
        if (age := easel.world.tick + easel.overtime - when) < sheet["death"].ticks:
            yield sheet["death"].frame(age, facing < 0).at(*feet)
    if gulls.clip == "death":
        yield (
            sheet["death"]
            .frame(gulls.frame + easel.overtime, gulls.facing < 0, tint)
            .at(*gulls.feet)
        )
        return
    for bird in gulls.birds or (Bird(gulls.box.center),):
        (pose, facing), feet = _pose_of(bird, gulls), gulls.box_of(bird).midbottom
        if bird.laden:
            yield _loot(gulls, feet, facing)
        clip, age = sheet[f"{pose}_{bird.rank}"], easel.tick + _STAGGER * bird.rank
        yield clip.frame(age, facing < 0, tint if bird.rank == gulls.sore else Tint.NONE).at(*feet)


def _pose_of(bird: Bird, gulls: Gull) -> tuple[str, int]:
    """Its clip, and the way that it faces."""
    if bird.past:
        return "laugh", gulls.facing
    if bird.mark and gulls.clip == "steal":
        return "grab", bird.facing
    if bird.mark:
        up, down = _STEEPEST
        return f"dive{min(max(ninth(bird.velocity), up), down)}", bird.facing
    match gulls.clip:
        case "idle":
            return "wheel", bird.facing
        case "home":
            return "carry" if bird.laden else "fly", bird.facing
        case "gather" if abs(bird.velocity[0]) > _HURRY:
            return "fly", bird.facing
        case "gather":
            return "hover", gulls.facing
    return "covet" if gulls.thieving else "squawk", gulls.facing


def _loot(gulls: Gull, feet: Point, facing: int) -> Blit:
    """A piece of his ledge, which falls apart as they get home."""
    (x, y), sheet = feet, images.sprites(gulls.kind)
    if gulls.clip != "home":
        return sheet["loot"].frame().at(x + 9 * facing, y + 2)
    fallen = max(gulls.frame - _CRUMBLES, 0)
    piece = sheet["crumbs" if fallen else "loot"].frame()
    return piece.at(x - 2 * facing, y + 6 + round(_FALL * fallen**2))
