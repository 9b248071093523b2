"""Acts out a battle's events, one move after another."""

from collections.abc import Sequence

from soapknights.battle.battle import Battle
from soapknights.battle.being import Being
from soapknights.battle.choices import Event, Outcome, plainly
from soapknights.battle.combatant import Combatant
from soapknights.battle.elements import Element
from soapknights.battle.enemies import Dragon
from soapknights.battle.enemy import Enemy
from soapknights.battle.events import Acted, Damaged, Ended, Fell, Happened, TurnLost
from soapknights.battle.heroes import Player
from soapknights.view.battle.consequences import Consequences
from soapknights.view.battle.cues import Cue, cue_for
from soapknights.view.battle.log import Log
from soapknights.view.battle.moves import make_move, strike_again
from soapknights.view.battle.puppet import Puppet
from soapknights.view.battle.scripts import Script, after, together, wait
from soapknights.view.battle.stage import BattleStage
from soapknights.view.outfits import Outfit
from soapknights.world.geometry import Point

_HERO_SPOTS = ((196, 262), (136, 246), (78, 268))
_ENEMY_SPOTS = {
    1: ((470, 260),),
    2: ((430, 264), (545, 250)),
    3: ((372, 264), (478, 246), (580, 268)),
}
_DRAGON_SPOT = 520, 264
_BEFORE = {"breath": "inhale", "special": "charge"}  # the clip in which a move is got ready
_RIPPLE_TICKS = 6  # from one target of a move to the next
_REELING_TICKS, _READING_TICKS, _CURTAIN_TICKS = 10, 30, 80
_FLIGHT, _FLIGHT_TICKS = 280, 40


class Director:
    def __init__(self, battle: Battle, stage: BattleStage, log: Log, fresh: bool) -> None:
        """With `fresh`, the enemies start unhurt, whatever an opening hit has already done."""
        self.battle, self.stage, self.log = battle, stage, log
        self.puppets: dict[Being, Puppet] = {}
        self.headline = ""  # the move that is being acted out
        self._consequences = Consequences(stage)
        for hero, spot in zip(battle.party.heroes, _HERO_SPOTS, strict=False):
            self._cast(hero, spot, 1, hero.health)
        for enemy, spot in zip(battle.enemies, _ENEMY_SPOTS[len(battle.enemies)], strict=True):
            health = enemy.max_health if fresh else enemy.health
            self._cast(enemy, _DRAGON_SPOT if isinstance(enemy, Dragon) else spot, -1, health)
        self._settle()

    def perform(self, events: Sequence[Event]) -> Script:
        for first, results in _beats(events):
            self._tell(first, headline=True)
            match first:
                case Acted():
                    yield from self._move(first, results)
                case Ended():
                    yield from self._curtain(first.outcome)
                case Happened():
                    yield from self._consequences.show(first, self.puppets[first.who])
                    yield from self._show(results)
                case _:
                    yield from wait(_READING_TICKS)
                    yield from self._show(results)
        self._settle()

    def _cast(self, who: Combatant, spot: Point, facing: int, health: int) -> None:
        puppet = Puppet(who.look, spot, facing, health, who.max_health, who.mana)
        if not health:
            puppet.play("death")
            puppet.age = puppet.ticks_left
        self.puppets[who] = puppet
        self.stage.puppets.append(puppet)

    def _settle(self) -> None:
        """Between turns, each puppet shows the rules as they stand, and what it will do next."""
        for who, puppet in self.puppets.items():
            puppet.guarding, puppet.hidden = who.guarding, who.hidden
            puppet.outfit = Outfit.of(who) if isinstance(who, Player) else None
            if isinstance(who, Enemy) and who.intent and puppet.health:
                puppet.stunned, puppet.charging = who.stunned, who.charging
                self._get_ready(puppet, _BEFORE.get(who.intent.move.clip, "idle"))

    def _get_ready(self, puppet: Puppet, clip: str) -> None:
        puppet.rest = clip if clip in puppet.clips else "idle"
        if puppet.clips[puppet.clip].loop and puppet.clip != puppet.rest:
            puppet.play(puppet.rest)
            if puppet.rest == "inhale":
                self.stage.sound("dragon_inhale", puppet)

    def _tell(self, event: Event, headline: bool) -> None:
        self.log.add(event.words())
        if headline:
            self.headline = plainly(event.words())

    def _show(self, events: Sequence[Happened]) -> Script:
        for event in events:
            self._tell(event, headline=isinstance(event, Fell))
            yield from self._consequences.show(event, self.puppets[event.who])

    def _move(self, move: Acted, results: Sequence[Happened]) -> Script:
        """Its targets take their blows at nearly one time, and the rest follows as all go home."""
        stage, cue, actor = self.stage, cue_for(move), self.puppets[move.who]
        actor.mana, actor.rest, actor.charging = move.mana, "idle", False
        self._consequences.impact = cue.impact
        targets = [self.puppets[who] for who in move.targets]
        yield from make_move(stage, cue, actor, targets, move.who.element or Element.FIRE)
        hits, rests = [], []
        for place, who in enumerate(dict.fromkeys(event.who for event in results)):
            blows, rest = _split_at_the_last_blow([each for each in results if each.who is who])
            if blows:
                hits.append(after(place * _RIPPLE_TICKS, self._land(blows, cue, actor)))
            rests.append(self._show(rest))
        yield from together(hits)
        others = [target for target in targets if target.feet != target.home]
        going = [after(_REELING_TICKS, stage.go_home(target)) for target in others]
        yield from together([*rests, *going, stage.withdraw(actor)])
        yield from wait(_RIPPLE_TICKS)

    def _land(self, blows: Sequence[Happened], cue: Cue, actor: Puppet) -> Script:
        for place, event in enumerate(blows):
            if place and isinstance(event, Damaged):
                yield from strike_again(self.stage, cue, actor)
            yield from self._show([event])

    def _curtain(self, outcome: Outcome) -> Script:
        heroes = [self.puppets[hero] for hero in self.battle.party.heroes]
        if outcome is Outcome.FLED:
            self.stage.sound("flee")
            yield from together([self._flee(puppet) for puppet in heroes])
            return
        self.stage.audio.play_music("victory" if outcome is Outcome.WON else "game_over")
        for puppet in heroes:
            if puppet.health:
                puppet.guarding = puppet.hidden = False
                puppet.rest = "cheer"
                puppet.play("cheer")
        washes = [self.stage.wash(self.stage.puppets[-1])] if outcome is Outcome.WON else []
        yield from together([wait(_CURTAIN_TICKS), *washes])

    def _flee(self, puppet: Puppet) -> Script:
        """The fallen are dragged along."""
        if puppet.health:
            puppet.facing = -1
            puppet.play("dash")
        x, y = puppet.feet
        return self.stage.walk(puppet, (x - _FLIGHT, y), _FLIGHT_TICKS)


def _beats(events: Sequence[Event]) -> list[tuple[Event, list[Happened]]]:
    """Each move, or other thing that is told, with what came of it."""
    beats: list[tuple[Event, list[Happened]]] = []
    for event in events:
        if beats and isinstance(event, Happened) and not isinstance(event, Acted | TurnLost):
            beats[-1][1].append(event)
        else:
            beats.append((event, []))
    return beats


def _split_at_the_last_blow(events: list[Happened]) -> tuple[list[Happened], list[Happened]]:
    ends = [place + 1 for place, event in enumerate(events) if isinstance(event, Damaged)]
    end = max(ends, default=0)
    return events[:end], events[end:]
