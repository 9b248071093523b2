"""The Queen of Mud, in her gown and as the beast."""

from assets.source.kit.output import save_sheet
from assets.source.queen import beast_moves, changes, lady_moves
from assets.source.queen.stage import FEET


def build() -> None:
    save_sheet("sprites/queen", lady_moves.clips() | beast_moves.clips() | changes.clips(), FEET)
