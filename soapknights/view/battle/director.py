"""Acts out a battle's events, one after another."""

from collections.abc import Sequence

from soapknights.battle.battle import Battle
from soapknights.battle.choices import Event, Outcome, plainly
from soapknights.battle.combatant import Combatant
from soapknights.battle.elements import Element
from soapknights.battle.enemies import Dragon, Enemy
from soapknights.battle.events import Acted, Ended, Fell, Happened, TurnLost
from soapknights.view.battle.consequences import Consequences
from soapknights.view.battle.cues import cue_for
from soapknights.view.battle.log import Log
from soapknights.view.battle.puppet import Puppet
from soapknights.view.battle.stage import BattleStage, Script, together, wait
from soapknights.world.geometry import Point

_HERO_SPOTS = ((196, 262), (136, 246), (78, 268))
_ENEMY_SPOTS = {
    1: ((470, 260),),
    2: ((430, 264), (545, 250)),
    3: ((392, 264), (484, 246), (576, 268)),
}
_DRAGON_SPOT = 520, 264
_SOUND_LEAD = 6  # ticks by which a move's sound comes before its blow


class Director:
    def __init__(self, battle: Battle, stage: BattleStage, log: Log, fresh: bool) -> None:
        """With `fresh`, the enemies start unhurt, whatever an opening hit has already done."""
        self.battle, self.stage, self.log = battle, stage, log
        self.puppets: dict[Combatant, Puppet] = {}
        self.headline = ""  # the move that is being acted out
        self._consequences = Consequences(stage)
        self._actor: Puppet | None = None
        for hero, spot in zip(battle.party.heroes, _HERO_SPOTS, strict=False):
            self._cast(hero, spot, 1, hero.health)
        for enemy, spot in zip(battle.enemies, _ENEMY_SPOTS[len(battle.enemies)], strict=True):
            health = enemy.max_health if fresh else enemy.health
            self._cast(enemy, _DRAGON_SPOT if isinstance(enemy, Dragon) else spot, -1, health)
        self._settle()

    def perform(self, events: Sequence[Event]) -> Script:
        for event in events:
            if isinstance(event, Acted | TurnLost | Ended):
                yield from self._finish_the_move()
            self.log.add(event.words())
            if isinstance(event, Acted | Fell) or not isinstance(event, Happened):
                self.headline = plainly(event.words())
            if isinstance(event, Acted):
                yield from self._begin_the_move(event)
            elif isinstance(event, Happened):
                shown = self._consequences.show(event, self.puppets[event.who])
                # A boss dies at length, and its slayer steps back to watch.
                grand = isinstance(event, Fell) and isinstance(event.who, Enemy) and event.who.boss
                yield from together([shown, self._finish_the_move()]) if grand else shown
            elif isinstance(event, Ended):
                yield from self._curtain(event.outcome)
            else:
                yield from wait(24)
        yield from self._finish_the_move()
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
            puppet.guarding, puppet.hidden = bool(who.guard), who.hidden
            if isinstance(who, Enemy) and who.intent and puppet.health:
                puppet.stunned = who.stunned
                coming = {"breath": "inhale", "special": "charge"}.get(who.intent.move.clip, "idle")
                puppet.rest = coming if coming in puppet.clips else "idle"
                if puppet.clip in ("idle", "inhale", "charge") and puppet.clip != puppet.rest:
                    puppet.play(puppet.rest)
                    if puppet.rest == "inhale":
                        self.stage.sound("dragon_inhale", puppet)

    def _begin_the_move(self, move: Acted) -> Script:
        stage, puppet = self.stage, self.puppets[move.who]
        self._actor, puppet.mana, puppet.rest = puppet, move.mana, "idle"
        if move.clip == "breath":
            yield from self._breathe(puppet, move.who.element or Element.FIRE)
            return
        cue = cue_for(move)
        self._consequences.impact = cue.impact
        if cue.melee:
            yield from stage.close_in(puppet, self.puppets[move.targets[0]])
        puppet.play(cue.clip)
        yield from wait(cue.lands - _SOUND_LEAD)
        if cue.sound:
            stage.sound(cue.sound, puppet)
        yield from wait(_SOUND_LEAD)

    def _breathe(self, dragon: Puppet, element: Element) -> Script:
        dragon.play("breath")
        yield from wait(14)
        _, mouth = dragon.clips["mouth"].frame(0, dragon.facing < 0).at(*dragon.feet)
        self.stage.effect(f"flame_{element}", mouth, dragon.facing, ticks=44)
        self.stage.sound("dragon_breath", dragon)
        self.stage.shake(3)
        self._consequences.impact = element
        yield from wait(16)

    def _finish_the_move(self) -> Script:
        if actor := self._actor:
            self._actor = None
            yield from self.stage.withdraw(actor)
            yield from wait(8)

    def _curtain(self, outcome: Outcome) -> Script:
        heroes = [self.puppets[hero] for hero in self.battle.party.heroes]
        if outcome is Outcome.FLED:
            self.stage.sound("flee")
            for puppet in heroes:
                puppet.facing = -1
                puppet.play("dash")
            yield from together(
                [self.stage.walk(p, (p.feet[0] - 280, p.feet[1]), 40) for p in heroes]
            )
            return
        self.stage.audio.play_music("victory" if outcome is Outcome.WON else "game_over")
        for puppet in heroes:
            if puppet.health:
                puppet.rest = "cheer"
                puppet.play("cheer")
        yield from wait(70)
