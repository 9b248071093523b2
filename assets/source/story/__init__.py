"""The pictures that open and close the story, and two postcards for choosing a level."""

from assets.source.kit.output import save
from assets.source.story import bath, cards, cistern, festival, valley, wash_house


def build() -> None:
    pictures = {
        "opening1": valley.shining,
        "opening2": valley.fouled,
        "opening3": wash_house.arming,
        "ending1": cistern.burst,
        "ending2": festival.celebration,
        "ending3": bath.rest,
    }
    for name, draw in pictures.items():
        save(draw(), f"ui/story/{name}")
    save(cards.cistern_clean(), "ui/card_cistern", cards.cistern_grimy())
    save(cards.custom(), "ui/card_custom")
