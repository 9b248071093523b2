"""Writes the maps of the castle's rooms."""

from assets.source.maps import QUEST, Depth
from assets.source.settings.castle.drafting import draft_of
from assets.source.settings.castle.floors import FLOORS
from assets.source.settings.castle.rooms import DESIGNS, painted
from assets.source.settings.castle.views import VIEWS


def lay_out() -> None:
    for name in FLOORS:
        _lay_out_room(name)


def _lay_out_room(name: str) -> None:
    draft = draft_of(name)
    for draw, parallax, top, drift, repeat_y in VIEWS[DESIGNS[name].view]:
        draft.backdrop(draw.__name__, parallax, (0, top), drift=drift, repeat_y=repeat_y)
    draft.backdrop(name, (1, 1), repeat_x=False)
    draft.backdrop(f"{name}_facing", (1, 1), repeat_x=False, depth=Depth.OVER)
    behind, front = draft.scenery("Life"), draft.scenery("Foreground", Depth.FRONT)
    for prop in painted(name, clean=True).moving:
        (front if prop.in_front else behind).stand(prop.name, prop.x, prop.y)
    draft.save(name, QUEST)
