"""A level as a stop or a card offers it: its records, its lock, and what can be done with it."""

import os
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from soapknights import paths
from soapknights.language import _, ngettext
from soapknights.loading.shelf import title_of
from soapknights.packs import Pack, Stage
from soapknights.packs.unlocking import ducks_lacking, is_open, wins_lacking
from soapknights.scenes.game import Game
from soapknights.scenes.scene import Choices
from soapknights.storage.records import MEDALS, Record, Way


@dataclass(frozen=True)
class Entry:
    name: str
    title: str  # as it is shown
    stage: Stage | None
    bests: dict[Way, Record]
    lock: str = ""  # what would open it, or nothing if it is open
    ducks_wanted: int = 0  # if it is ducks that would open it

    @property
    def records(self) -> list[Record]:
        return list(self.bests.values())

    @property
    def won(self) -> bool:
        return bool(self.records)

    @property
    def medal(self) -> str:
        return max((record.medal for record in self.records), key=MEDALS.index, default="")

    @property
    def ducks_found(self) -> int:
        return len({duck for record in self.records for duck in record.ducks})

    @property
    def ducks_hidden(self) -> int:
        """As far as is known without opening the map."""
        return max(self.stage.ducks if self.stage else 0, self.ducks_found)

    @property
    def picture(self) -> str:
        if self.stage is None or not self.stage.picture:
            return "ui/card_custom"
        grimy = f"{self.stage.picture}.grimy"
        dirty = not self.won and (paths.ASSETS / f"{grimy}.png").is_file()
        return grimy if dirty else self.stage.picture


def entry_of(game: Game, pack: Pack, stage: Stage) -> Entry:
    wins = game.progress.wins(pack)
    entry = Entry(stage.name, pack.translate(stage.title), stage, game.progress.records(stage.name))
    if is_open(pack, stage, wins, game.settings.all_levels):
        return entry
    if titles := [pack.translate(each.title) for each in wins_lacking(pack, stage, wins)]:
        lock = _("Win {level} to open it.")
        if titles[1:]:
            lock = _("Win {levels} and {level} to open it.")
        return replace(entry, lock=lock.format(levels=", ".join(titles[:-1]), level=titles[-1]))
    wanted = ducks_lacking(pack.land_of(stage), wins)
    lock = ngettext(
        "Find {count} more duck in this land to open it.",
        "Find {count} more ducks in this land to open it.",
        wanted,
    )
    return replace(entry, lock=lock.format(count=wanted), ducks_wanted=wanted)


def loose_entry(game: Game, path: Path) -> Entry:
    return Entry(str(path), title_of(path), None, game.progress.records(str(path)))


def choices_for(game: Game, entry: Entry) -> Choices:
    routes, name, best = game.routes, entry.name, _best_replay(game, entry)
    route = entry.stage.route if entry.stage and entry.stage.route.is_file() else None
    ghost = best or route
    choices: Choices = [
        (_("Play"), partial(routes.play, name)),
        # Translators: a button: race against the ghost of a stored run. Keep these short.
        (_("Race Ghost"), partial(routes.race, name, ghost) if ghost else None),
        # Translators: watch the player's best run.
        (_("Watch Best"), partial(routes.watch, best, name) if best else None),
        (_("Autopilot"), partial(routes.autopilot, name)),
    ]
    return [(label, None if entry.lock else action) for label, action in choices]


def _best_replay(game: Game, entry: Entry) -> Path | None:
    """The run made in the way that the game is set now, or else the most like it."""
    ways = sorted(Way, key=lambda way: way ^ game.way)
    found = (game.progress.replay_path(entry.name, way) for way in ways)
    return next(filter(os.path.isfile, found), None)
