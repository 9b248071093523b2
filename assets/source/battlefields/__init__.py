"""Where battles are fought: the Arena's painted stages, and a floor for each of the Quest's."""

from assets.source.battlefields import end, floors, nether, overworld, tourney, village

_PLACES = {
    "overworld": overworld.paint,
    "village": village.paint,
    "nether": nether.paint,
    "end": end.paint,
    "tourney": tourney.paint,
}


def build() -> None:
    for name, paint in _PLACES.items():
        paint().save(f"battle/backdrops/{name}")
    floors.build()
