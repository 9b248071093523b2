"""Where battles are fought: a backdrop for each place, and a sheet of what moves in it."""

from assets.source.battlefields import castle, end, nether, overworld, tourney, village

_PLACES = {
    "overworld": overworld.paint,
    "village": village.paint,
    "nether": nether.paint,
    "castle": castle.paint,
    "end": end.paint,
    "tourney": tourney.paint,
}


def build() -> None:
    for name, paint in _PLACES.items():
        paint().save(f"battle/backdrops/{name}")
