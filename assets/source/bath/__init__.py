"""The bath that the ducks gather in."""

from assets.source.bath import bather, ducks, room
from assets.source.kit.output import save, save_sheet


def build() -> None:
    save(room.room(), "ui/bath/room")
    save_sheet("ui/bath/life", room.life() | bather.clips())
    save_sheet("ui/bath/ducks", ducks.clips(), ducks.WATERLINE)
