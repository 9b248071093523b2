"""Knows when each of a level's exchanges is due, and lets it be spoken once."""

from collections.abc import Callable, Sequence

from soapknights.packs import stage_of, translator_of
from soapknights.packs.exchanges import Exchange, Moment
from soapknights.scenes.game import Game
from soapknights.scenes.talk import TalkScene
from soapknights.view.world_view import WorldView
from soapknights.world.bosses.boss import Boss, State
from soapknights.world.classes import PLACEABLE
from soapknights.world.events import Cleaned, Event
from soapknights.world.level import Level
from soapknights.world.world import Status

_POISE_TICKS = 30  # of a boss's entrance that are left after its lines, to get ready in
_LOW_ON_SCREEN = 200  # a knight's feet below this might be behind the panel


class Prompter:
    def __init__(self, level: Level) -> None:
        found = stage_of(level.name)
        self._unsaid = dict(found[1].exchanges) if found else {}
        self._translate = translator_of(level.name)

    def take(self, moment: Moment) -> Exchange:
        """It is empty from then on."""
        return tuple(line.translated(self._translate) for line in self._unsaid.pop(moment, ()))

    def cut(self, *moments: Moment) -> None:
        for moment in moments:
            self.take(moment)

    def cue(
        self, game: Game, view: WorldView, moment: Moment, then: Callable[[], object] | None = None
    ) -> bool:
        """Returns whether there was anything to say."""
        if not (exchange := self.take(moment)):
            return False
        talk = TalkScene(game, exchange, then)
        talk.high = view.world.leader.box.bottom - view.camera.view.y > _LOW_ON_SCREEN
        talk.wary = moment is not Moment.BEFORE
        if moment is Moment.AFTER:  # A menu follows, so nobody is caught off guard.
            talk.rolling, talk.behind = True, view
        game.scenes.push(talk)
        return True

    def follow(self, game: Game, view: WorldView, events: Sequence[Event]) -> None:
        """Once a tick, for a boss's moments."""
        if not self._unsaid or view.world.status is Status.LOST:
            return
        boss = view.boss
        if boss and boss.state is State.SCENE and boss.frame >= boss.scene_ticks - _POISE_TICKS:
            self.cue(game, view, Moment.ENTRANCE)
        if any(map(_washes_a_boss, events)):
            self.cue(game, view, Moment.WASHED)


def _washes_a_boss(event: Event) -> bool:
    return isinstance(event, Cleaned) and issubclass(PLACEABLE.get(event.kind, object), Boss)
