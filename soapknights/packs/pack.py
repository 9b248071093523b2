"""A pack is lands in order, and a land is levels in order."""

from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path

from soapknights.language import _, in_use
from soapknights.packs.catalogues import Catalogue, catalogue_in
from soapknights.packs.exchanges import Exchange, Moment

SHIPPED_ID = "soapknights"
LOOSE_ID = "loose"  # stands for the pack of a map that is in none
MEDALS = ("gold", "silver", "bronze")


class Kind(StrEnum):
    LEVEL = "level"
    BOSS = "boss"
    SECRET = "secret"


@dataclass(frozen=True)
class Stage:
    """All that is known of a level without opening its map."""

    pack: str
    land: str
    id: str
    title: str
    kind: Kind
    map: Path
    route: Path  # where its stored route is, if it has one
    medal_ticks: dict[str, int]  # the most for each medal, the best first; or empty
    ducks: int
    picture: str  # one of the game's, or empty
    exchanges: dict[Moment, Exchange]
    needs: tuple[str, ...] = ()  # the ids of levels that must be won too, before it opens
    ending: bool = False  # its win leads to the voyage down the river

    @property
    def name(self) -> str:
        """What `load_level` takes, and the Level is then called."""
        return self.id if self.pack == SHIPPED_ID else str(self.map)

    def medal_for(self, ticks: int) -> str:
        return next((medal for medal, most in self.medal_ticks.items() if ticks <= most), "")


@dataclass(frozen=True)
class Land:
    id: str
    title: str
    stages: tuple[Stage, ...]

    @property
    def road(self) -> tuple[Stage, ...]:
        """The levels that lead one to another. Secret ones are off it."""
        return tuple(stage for stage in self.stages if stage.kind is not Kind.SECRET)


@dataclass(frozen=True)
class Pack:
    id: str
    title: str
    author: str
    lands: tuple[Land, ...]
    run: tuple[str, ...]  # the ids of the levels that are always open, and that Play runs as one
    folder: Path

    @property
    def catalogue(self) -> Catalogue:
        """Its own, for the language in use."""
        return catalogue_in(self.folder, in_use())

    @property
    def stages(self) -> tuple[Stage, ...]:
        return tuple(stage for land in self.lands for stage in land.stages)

    @property
    def road(self) -> tuple[Stage, ...]:
        return tuple(stage for land in self.lands for stage in land.road)

    def translate(self, words: str) -> str:
        """One of its titles, lines or signs, as it is shown."""
        return _(words) if self.id == SHIPPED_ID else self.catalogue.words.get(words, words)

    def stage(self, level_id: str | None) -> Stage | None:
        return next((stage for stage in self.stages if stage.id == level_id), None)

    def land_of(self, stage: Stage) -> Land:
        return next(land for land in self.lands if land.id == stage.land)

    def after(self, stage: Stage) -> Stage | None:
        """The next on the road, which may be in the next land."""
        road = self.road
        return road[road.index(stage) + 1] if stage in road[:-1] else None
