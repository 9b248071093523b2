"""Writes the maps of the castle's rooms."""

from assets.source.maps import QUEST
from assets.source.settings.castle.drafting import draft_of
from assets.source.settings.castle.floors import FLOORS


def lay_out() -> None:
    for name, floor in FLOORS.items():
        draft = draft_of(name)
        for perch in floor.perches:
            draft.platform(*perch)
        draft.backdrop("sky", repeat_y=True)
        draft.save(name, QUEST)
