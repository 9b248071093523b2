"""What a move does to a fighter, as the stage shows it."""

from soapknights.battle import events as happened
from soapknights.battle.combatant import Combatant
from soapknights.battle.enemies import Dragon, Enemy
from soapknights.ui import colours, text
from soapknights.view.battle.cues import death_sound
from soapknights.view.battle.puppet import Puppet
from soapknights.view.battle.stage import BattleStage, Script, wait
from soapknights.view.particles import CLODS, SPARKLES, SUDS

DAMAGE = text.Style(text.LARGE, colours.WHITE, colours.PINK, colours.RED)
_CRITICAL = text.Style(text.LARGE, colours.CREAM, colours.GOLD, colours.RED)
_HEALING = text.Style(text.LARGE, colours.WHITE, colours.LEAF, colours.GREEN)
_MANA = text.Style(text.LARGE, colours.WHITE, colours.FOAM, colours.BLUE)


class Consequences:
    def __init__(self, stage: BattleStage) -> None:
        self.stage = stage
        self.impact = ""  # the effect of the move that is being made

    def show(self, event: happened.Happened, puppet: Puppet) -> Script:
        yield from self._figures(event, puppet)
        yield from self._states(event, puppet)
        yield from self._fates(event, puppet)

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
        for effect in dict.fromkeys(filter(None, (self.impact, event.element))):
            stage.effect(effect, puppet.heart, -puppet.facing)
        sound = "hero_hurt" if hero else "enemy_hurt"
        figure, style = f"-{event.amount}", DAMAGE
        if event.critical:
            stage.effect("critical", puppet.heart)
            sound, figure, style = "critical", f"{figure}!", _CRITICAL
        if event.blocked:
            stage.effect("block", puppet.heart, puppet.facing)
            sound, puppet.guarding = "block", False
        stage.number(figure if event.amount else "Blocked", style, puppet)
        stage.sound(sound, puppet)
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
        stage.sound(death_sound(who), puppet)
        stage.particles.spray(SUDS, puppet.chest, 20, spread=16)
        if isinstance(who, Enemy) and who.boss:
            stage.audio.play_music(None)
            stage.shake(5)
        yield from wait(puppet.ticks_left)
        if cured := next((clip for clip in ("villager", "dragonet") if clip in puppet.clips), None):
            puppet.play(cured)
            stage.particles.spray(SPARKLES, puppet.heart, 10, spread=14)
