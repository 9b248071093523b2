"""The pictures that open and close each story, two level postcards and the menus' wall."""

from assets.source.kit.output import save
from assets.source.story import (
    bath,
    cards,
    cistern,
    curse,
    feast,
    festival,
    road,
    throne_room,
    valley,
    wall,
    wash_house,
)


def build() -> None:
    pictures = {
        "opening1": valley.shining,
        "opening2": valley.fouled,
        "opening3": wash_house.arming,
        "ending1": cistern.burst,
        "ending2": festival.celebration,
        "ending3": bath.rest,
        "quest_opening1": curse.falling,
        "quest_opening2": road.setting_out,
        "quest_ending1": throne_room.bath_time,
        "quest_ending2": feast.supper,
    }
    for name, draw in pictures.items():
        save(draw(), f"ui/story/{name}")
    save(wall.paint(), "ui/wall")
    save(cards.cistern_clean(), "ui/card_cistern", cards.cistern_grimy())
    save(cards.custom(), "ui/card_custom")
