"""Acts out a battle's events, one after another."""

from collections.abc import Sequence

from soapknights.battle import events as happened
from soapknights.battle.battle import Battle
from soapknights.battle.choices import Event, Outcome, plainly
from soapknights.battle.combatant import Combatant
from soapknights.battle.elements import Element
from soapknights.battle.enemies import Dragon, Enemy
from soapknights.battle.garrison import Warden
from soapknights.ui import colours, text
from soapknights.view.battle.log import Log
from soapknights.view.battle.puppet import Puppet
from soapknights.view.battle.stage import BattleStage, Script, together, wait
from soapknights.view.particles import CLODS, SPARKLES, SUDS

_HERO_SPOTS = ((196, 262), (136, 246), (78, 268))
_ENEMY_SPOTS = {
    1: ((470, 260),),
    2: ((430, 264), (545, 250)),
    3: ((392, 264), (484, 246), (576, 268)),
}
_DRAGON_SPOT = 520, 264

DAMAGE = text.Style(text.LARGE, colours.WHITE, colours.PINK, colours.RED)
_CRITICAL = text.Style(text.LARGE, colours.CREAM, colours.GOLD, colours.RED)
_HEALING = text.Style(text.LARGE, colours.WHITE, colours.LEAF, colours.GREEN)
_MANA = text.Style(text.LARGE, colours.WHITE, colours.FOAM, colours.BLUE)

# For each of a hero's verbs: the clip, the tick on which it lands, the effect and the sound.
_HERO_MOVES = {
    "strike": ("attack", 12, "slash", "strike"),
    "light": ("attack", 12, "slash", "light"),
    "heavy": ("heavy", 20, "smash", "heavy"),
    "defend": ("defend", 14, "", "defend"),
    "heal": ("heal", 18, "", ""),
    "item": ("heal", 18, "suds", "flask"),
    "skip": ("idle", 10, "", ""),
    "knight": ("special", 30, "bash", "shield_bash"),
    "wizard": ("special", 30, "spell", "spell"),
    "assassin": ("special", 30, "", "vanish"),
}
_ENEMY_EFFECTS = {"goblin": "smash", "skeleton": "pierce", "vampire": "bite", "guard": "slash"}
_MELEE = ("strike", "light", "heavy", "knight", "attack")


class Director:
    def __init__(self, battle: Battle, stage: BattleStage, log: Log, fresh: bool) -> None:
        """With `fresh`, the enemies start unhurt, whatever an opening hit has already done."""
        self.battle, self.stage, self.log = battle, stage, log
        self.puppets: dict[Combatant, Puppet] = {}
        for hero, spot in zip(battle.party.heroes, _HERO_SPOTS, strict=False):
            self._cast(hero, spot, 1, hero.health)
        for enemy, spot in zip(battle.enemies, _ENEMY_SPOTS[len(battle.enemies)], strict=True):
            self._cast(
                enemy,
                _DRAGON_SPOT if isinstance(enemy, Dragon) else spot,
                -1,
                enemy.max_health if fresh else enemy.health,
            )
        self._actor: Puppet | None = None
        self._impact = ""
        self.headline = ""  # the move that is being acted out
        self._settle()

    def perform(self, events: Sequence[Event]) -> Script:
        for event in events:
            if isinstance(event, happened.Acted | happened.TurnLost | happened.Ended):
                yield from self._finish_the_move()
            self.log.add(event.words())
            if isinstance(event, happened.Acted) or not isinstance(event, happened.Happened):
                self.headline = plainly(event.words())
            if isinstance(event, happened.Acted):
                yield from self._begin_the_move(event)
            elif isinstance(event, happened.Happened):
                puppet = self.puppets[event.who]
                yield from self._figures(event, puppet)
                yield from self._states(event, puppet)
                yield from self._fates(event, puppet)
            elif isinstance(event, happened.Ended):
                yield from self._curtain(event.outcome)
            else:
                yield from wait(24)
        yield from self._finish_the_move()
        self._settle()

    def _cast(self, who: Combatant, spot: tuple[int, int], facing: int, health: int) -> None:
        self.puppets[who] = puppet = Puppet(
            who.look, spot, facing, health, who.max_health, who.mana
        )
        if not health:
            puppet.clip, puppet.age = "death", 999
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

    def _begin_the_move(self, event: happened.Acted) -> Script:
        stage, puppet = self.stage, self.puppets[event.who]
        targets = [self.puppets[target] for target in event.targets]
        self._actor, puppet.mana, puppet.rest = puppet, event.mana, "idle"
        if event.clip == "breath":
            yield from self._breathe(puppet, event.who.element or Element.FIRE)
            return
        if isinstance(event.who, Enemy):
            family = "warden" if isinstance(event.who, Warden) else puppet.look.partition("_")[0]
            clip, lands = (
                event.clip,
                12 if event.clip == "attack" else 24 if family == "warden" else 18,
            )
            self._impact = _ENEMY_EFFECTS.get(family, "claw")
            sound = f"{family}_attack" if targets else "warden_charge"
            melee = bool(targets) and (clip == "attack" or family != "warden")
        else:
            verb = puppet.look if event.clip == "special" else event.clip
            clip, lands, self._impact, sound = _HERO_MOVES[verb]
            melee = verb in _MELEE
            if verb == "heavy" and len(targets) > 1:
                self._impact = sound = "sweep"
        if melee:
            yield from stage.close_in(puppet, targets[0])
        puppet.play(clip)
        yield from wait(max(lands - 6, 0))
        if sound:
            stage.sound(sound, puppet)
        yield from wait(6 if clip != "charge" else 36)

    def _breathe(self, dragon: Puppet, element: Element) -> Script:
        dragon.play("breath")
        yield from wait(14)
        _, mouth = dragon.clips["mouth"].frame(0, dragon.facing < 0).at(*dragon.feet)
        self.stage.effect(f"flame_{element}", mouth, dragon.facing, ticks=44)
        self.stage.sound("dragon_breath", dragon)
        self.stage.shake(3)
        self._impact = element
        yield from wait(16)

    def _finish_the_move(self) -> Script:
        if actor := self._actor:
            self._actor = None
            yield from self.stage.withdraw(actor)
            yield from wait(8)

    def _figures(self, event: happened.Happened, puppet: Puppet) -> Script:
        stage = self.stage
        match event:
            case happened.Damaged():
                self._strike(event, puppet)
                yield from wait(9)
            case happened.Healed():
                puppet.health = event.health
                stage.effect("heal", puppet.chest)
                stage.number(f"+{event.amount}", _HEALING, puppet)
                stage.sound("heal", puppet)
                yield from wait(20)
            case happened.ManaChanged():
                puppet.mana = event.mana
                if not event.quiet:
                    stage.effect("mana", puppet.chest)
                    stage.number(f"{event.amount:+} MP", _MANA, puppet)
                    stage.sound("mana", puppet)
                    yield from wait(20)

    def _strike(self, event: happened.Damaged, puppet: Puppet) -> None:
        stage, hero = self.stage, puppet.facing > 0
        puppet.health = event.health
        puppet.guarding &= not event.blocked
        if self._impact == "suds":
            stage.particles.spray(SUDS, puppet.chest, 24, spread=16)
        for effect in dict.fromkeys(
            (self._impact, event.element, "block" * event.blocked, "critical" * event.critical)
        ):
            if effect and effect != "suds":
                stage.effect(
                    effect, puppet.heart, puppet.facing if effect == "block" else -puppet.facing
                )
        stage.number(
            f"-{event.amount}{'!' * event.critical}" if event.amount else "Blocked",
            _CRITICAL if event.critical else DAMAGE,
            puppet,
        )
        stage.sound(
            "block"
            if event.blocked
            else "critical"
            if event.critical
            else "hero_hurt"
            if hero
            else "enemy_hurt",
            puppet,
        )
        if event.element:
            stage.sound(f"element_{event.element}", puppet)
        if event.amount:
            puppet.play("hurt")
            puppet.flash = 3
            stage.particles.spray(SUDS if hero else CLODS, puppet.chest, 6)
            stage.shake(4 if event.critical else 1 + min(6 * event.amount / puppet.max_health, 2))

    def _states(self, event: happened.Happened, puppet: Puppet) -> Script:
        stage = self.stage
        match event:
            case happened.Guarded():
                puppet.guarding = True
            case happened.Vanished():
                stage.effect("vanish", puppet.chest)
                puppet.hidden = True
                puppet.play("idle")
            case happened.Dodged():
                puppet.hidden = False
                stage.effect("dodge", puppet.chest)
                stage.number("Miss", text.BIG, puppet)
                stage.sound("dodge", puppet)
            case happened.Stunned():
                puppet.stunned = True
                stage.sound("stunned", puppet)
            case happened.TurnLost():
                yield from wait(20)
                puppet.stunned = False
            case happened.ArmorBroke():
                stage.effect("shatter", puppet.chest)
                stage.sound("armour_breaks", puppet)
            case happened.Changed():
                yield from self._change(event, puppet)
            case happened.Steady() | happened.Weakened():
                pass
            case _:
                return
        yield from wait(18)

    def _change(self, event: happened.Changed, puppet: Puppet) -> Script:
        if event.element:
            self.stage.effect(event.element, puppet.chest)
        if isinstance(event.who, Dragon):
            puppet.look = event.who.look
            puppet.play("roar")
            self.stage.sound("dragon_roar", puppet)
            self.stage.shake(4)
            yield from wait(puppet.ticks_left)

    def _fates(self, event: happened.Happened, puppet: Puppet) -> Script:
        stage = self.stage
        match event:
            case happened.Collapsed():
                puppet.play("collapse")
                stage.sound("skeleton_collapse", puppet)
                yield from wait(puppet.ticks_left + 16)
            case happened.Rose():
                puppet.health = event.health
                puppet.play("rise" if "rise" in puppet.clips else "heal")
                stage.sound("skeleton_rise" if puppet.facing < 0 else "heal", puppet)
                yield from wait(puppet.ticks_left)
            case happened.Fell():
                yield from self._fall(event.who, puppet)

    def _fall(self, who: Combatant, puppet: Puppet) -> Script:
        stage = self.stage
        puppet.play("death")
        puppet.guarding = False
        if not isinstance(who, Enemy):
            stage.sound("hero_falls", puppet)
            yield from wait(puppet.ticks_left)
            return
        stage.sound(
            "dragon_death"
            if isinstance(who, Dragon)
            else "warden_death"
            if who.boss
            else "curse_lifted",
            puppet,
        )
        if who.boss:
            stage.audio.play_music(None)
            stage.shake(5)
        stage.particles.spray(SUDS, puppet.chest, 20, spread=16)
        yield from wait(puppet.ticks_left)
        if cured := next((clip for clip in ("villager", "dragonet") if clip in puppet.clips), None):
            puppet.play(cured)
            stage.particles.spray(SPARKLES, (puppet.feet[0], puppet.feet[1] - 24), 10, spread=14)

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
