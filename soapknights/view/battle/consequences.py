"""What a move does to a fighter, as the stage shows it."""

from soapknights.battle import amounts
from soapknights.battle import events as happened
from soapknights.battle.being import Being
from soapknights.battle.enemies import Dragon
from soapknights.battle.enemy import Enemy
from soapknights.language import N_, _
from soapknights.view.battle import numbers
from soapknights.view.battle.cues import death_sound
from soapknights.view.battle.puppet import Puppet
from soapknights.view.battle.scripts import Script, wait
from soapknights.view.battle.stage import BattleStage
from soapknights.view.particles import CLODS, SPARKLES, SUDS

_BLOW_TICKS, _BEAT_TICKS = 9, 18
_HARD_SHAKE = 4
_CURED = ("villager", "dragonet")
_REMARKS = {
    # Translators: this and the next few float up from a fighter. Here, a blow has missed.
    happened.Dodged: N_("Miss"),
    happened.Stunned: N_("Stunned!"),
    happened.Steady: N_("Too wary"),
    happened.TurnLost: N_("Loses a turn"),
    happened.Weakened: N_("Weakened"),
    happened.Winded: N_("Wide open!"),
    happened.Overreached: N_("Wide open!"),
    happened.Braced: N_("Braced"),
    # Translators: an enemy's guard.
    happened.BraceBroke: N_("Broken!"),
    # Translators: an enemy's move has been foiled.
    happened.Spoilt: N_("Spoilt!"),
    happened.ArmorBroke: N_("Armour broken"),
}


class Consequences:
    def __init__(self, stage: BattleStage) -> None:
        self.stage = stage
        self.impact = ""  # the effect of the move that is being made

    def show(self, event: happened.Happened, puppet: Puppet) -> Script:
        match event:
            case happened.Damaged():
                self._strike(event, puppet)
                yield from wait(_BLOW_TICKS)
            case happened.ManaChanged(quiet=True):
                puppet.mana = event.mana
            case happened.Changed(who=Dragon() as dragon):
                yield from self._roar(dragon, puppet)
            case happened.Collapsed():
                puppet.play("collapse")
                self.stage.sound("skeleton_collapse", puppet)
                yield from wait(puppet.ticks_left + _BEAT_TICKS)
            case happened.Rose():
                yield from self._rise(event, puppet)
            case happened.Fell():
                yield from self._fall(event.who, puppet)
            case _:
                self._restore(event, puppet)
                self._affect(event, puppet)
                yield from wait(_BEAT_TICKS)

    def _strike(self, blow: happened.Damaged, puppet: Puppet) -> None:
        stage, is_enemy = self.stage, isinstance(blow.who, Enemy)
        puppet.health = blow.health
        for effect in (self.impact, blow.element):
            if effect:
                stage.effect(effect, puppet.heart, -puppet.facing)
        sound = "enemy_hurt" if is_enemy else "hero_hurt"
        figure, style = f"-{blow.amount}", numbers.DAMAGE
        if blow.critical:
            stage.effect("critical", puppet.heart)
            sound, figure, style = "critical", f"{figure}!", numbers.CRITICAL
        if blow.blocked:
            stage.effect("block", puppet.heart, puppet.facing)
            sound = "block"
            puppet.guarding = isinstance(blow.who, Enemy) and bool(blow.who.brace)
        stage.sound(sound, puppet)
        if blow.element:
            stage.sound(f"element_{blow.element}", puppet)
        if not blow.amount:
            stage.number(_("Blocked"), numbers.REMARK, puppet)
            return
        stage.number(figure, style, puppet)
        if blow.advantage != 1:
            # Translators: of a blow whose element is countered by its target's.
            stage.number(_("Strong!") if blow.advantage > 1 else _("Weak"), numbers.REMARK, puppet)
        puppet.flinch("hurt")
        stage.particles.spray(CLODS if is_enemy else SUDS, puppet.chest, 6)
        weight = min(3 * blow.amount / puppet.max_health, 1)
        stage.shake(_HARD_SHAKE if blow.critical else 1 + 2 * weight)
        if not is_enemy:
            stage.rumble(0.3 + weight / 2, 120)

    def _restore(self, event: happened.Happened, puppet: Puppet) -> None:
        match event:
            case happened.Healed():
                puppet.health = event.health
                name, figure, style = "heal", f"+{event.amount}", numbers.HEALING
            case happened.ManaChanged():
                puppet.mana = event.mana
                name, figure, style = "mana", amounts.mana(f"{event.amount:+}")[0], numbers.MANA
            case _:
                return
        self.stage.number(figure, style, puppet)
        if event.amount > 0:
            self.stage.effect(name, puppet.heart)
            self.stage.sound(name, puppet)

    def _affect(self, event: happened.Happened, puppet: Puppet) -> None:
        stage = self.stage
        if remark := _REMARKS.get(type(event)):
            stage.number(_(remark), numbers.REMARK, puppet)
        match event:
            case happened.Guarded():
                puppet.guarding = True
            case happened.Braced():
                puppet.guarding = True
                stage.sound("defend", puppet)
            case happened.BraceBroke():
                puppet.guarding = False
                stage.effect("shatter", puppet.chest)
                stage.sound("armour_breaks", puppet)
                stage.shake(_HARD_SHAKE)
            case happened.Overreached() | happened.Spoilt():
                puppet.play("hurt")
                puppet.charging = False
                stage.sound("stunned", puppet)
            case happened.Vanished():
                stage.effect("vanish", puppet.chest)
                puppet.hidden = True
                puppet.play("idle")
            case happened.Dodged():
                puppet.hidden = False
                stage.effect("dodge", puppet.chest)
                stage.sound("dodge", puppet)
            case happened.Stunned():
                puppet.stunned = True
                stage.sound("stunned", puppet)
            case happened.ArmorBroke():
                stage.effect("shatter", puppet.chest)
                stage.sound("armour_breaks", puppet)
            case happened.Changed() if event.element:
                stage.effect(event.element, puppet.heart)

    def _roar(self, dragon: Dragon, puppet: Puppet) -> Script:
        puppet.look = dragon.look
        puppet.flinch("roar")
        self.stage.sound("dragon_roar", puppet)
        self.stage.shake(_HARD_SHAKE)
        yield from wait(puppet.ticks_left)

    def _rise(self, event: happened.Rose, puppet: Puppet) -> Script:
        is_enemy = isinstance(event.who, Enemy)
        puppet.health = event.health
        puppet.play("rise" if is_enemy else "hurt")
        self.stage.sound("skeleton_rise" if is_enemy else "heal", puppet)
        self.stage.number(f"+{event.health}", numbers.HEALING, puppet)
        if not is_enemy:
            self.stage.effect("level_up", puppet.heart)
        yield from wait(max(puppet.ticks_left, 2 * _BEAT_TICKS))

    def _fall(self, who: Being, puppet: Puppet) -> Script:
        stage = self.stage
        puppet.play("death")
        puppet.guarding = False
        stage.sound(death_sound(who), puppet)
        stage.particles.spray(SUDS, puppet.chest, 20, spread=16)
        if isinstance(who, Enemy) and who.boss:
            stage.audio.play_music(None)
            stage.shake(_HARD_SHAKE)
        yield from wait(puppet.ticks_left)
        for cured in _CURED:
            if cured in puppet.clips:
                puppet.play(cured)
                stage.particles.spray(SPARKLES, puppet.heart, 10, spread=14)
