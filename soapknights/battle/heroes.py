"""The three classes of hero."""

from abc import abstractmethod
from dataclasses import dataclass, field
from enum import StrEnum
from typing import ClassVar

from soapknights.battle import amounts, tuning
from soapknights.battle.being import whole
from soapknights.battle.blow import Blow
from soapknights.battle.choices import Event
from soapknights.battle.combatant import Combatant, spread
from soapknights.battle.dice import Dice
from soapknights.battle.enemy import Enemy
from soapknights.battle.events import Fell, Healed, Vanished, Weakened, dealt_by
from soapknights.battle.items import KnightArmor, Sword
from soapknights.language import N_, NP_, _, pgettext

SKILLS = ("light", "heavy", "defend", "heal", "special")


class Kin(StrEnum):
    ELF = "elf"
    HUMAN = "human"
    DWARF = "dwarf"

    @property
    def label(self) -> str:
        return _(KIN_LABELS[self])


KIN_LABELS = {Kin.ELF: N_("Elf"), Kin.HUMAN: N_("Human"), Kin.DWARF: N_("Dwarf")}


@dataclass(eq=False)
class Player(Combatant):
    skills: ClassVar[tuning.Skills]
    special_name: ClassVar[str]
    stuns: ClassVar[bool] = False

    kin: Kin = Kin.HUMAN
    ranks: dict[str, int] = field(default_factory=dict)  # upgrades of each class action
    poised: bool = False  # the next hit is critical

    def equip(self) -> None:
        hardiness, self.might = tuning.KINS[self.kin]
        self.health = self.max_health = self.health_share(hardiness)
        self.weapon, self.armor = Sword(), KnightArmor()

    def named_by_player(self, name: str) -> bool:
        return name != self.title

    @property
    def special_label(self) -> str:
        return pgettext("move", self.special_name)

    @property
    @abstractmethod
    def special_about(self) -> str: ...

    def cost_of(self, verb: str) -> int:
        if verb == "swap":
            return whole(self.stats.mana * tuning.SWAP_COST)
        if verb not in SKILLS:
            return 0
        cost = self._skill(verb).cost
        if verb in ("light", "heavy") and self.weapon:
            return cost + self.weapon.mana_cost
        if self.upgrade_cheapens(verb):
            return cost - self.ranks.get(verb, 0)
        return cost

    def upgrade_cheapens(self, verb: str) -> bool:
        """Where an upgrade has nothing to strengthen, it makes the action cheaper."""
        return verb == "defend" or not self._skill(verb).power

    def power_of(self, verb: str) -> float:
        if verb == "strike":
            return self.weapon.strike_power if self.weapon else 1
        ranks = 0 if self.upgrade_cheapens(verb) else self.ranks.get(verb, 0)
        own = least = self._skill(verb).power
        if verb == "heavy":
            least = self.power_of("light") * sum(self._hits("light")) * tuning.HEAVY_OVER_LIGHT
        return max(own, least) + own * tuning.RANK_BONUS * ranks

    def _hits(self, verb: str) -> tuple[float, ...]:
        return self.weapon.light_hits if self.weapon and verb == "light" else (1,)

    def _skill(self, verb: str) -> tuning.Skill:
        skill: tuning.Skill = getattr(self.skills, verb)
        return skill

    def sweeps(self, verb: str) -> bool:
        return verb == "heavy" and self.weapon is not None and self.weapon.sweeps

    def healing_for(self, friend: Combatant) -> int:
        return friend.health_share(self.power_of("heal"))

    def blows(self, verb: str, luck: float, timed: bool = False) -> list[Blow]:
        """What an attack throws at each of its targets. `luck` runs from 0 to 1."""
        damage = (
            self.power * self.power_of(verb) * spread(luck) * (tuning.WELL_TIMED if timed else 1)
        )
        pierces = verb == "strike" and self.weapon is not None and self.weapon.pierces
        return [
            Blow(damage * share, self.element, self.poised, pierces, heavy=verb == "heavy")
            for share in self._hits(verb)
        ]

    def forecast(self, verb: str, target: Enemy) -> tuple[int, int]:
        """The least and the most that an attack would deal."""
        least, most = (target.damage_from_all(self.blows(verb, luck)) for luck in (0, 1))
        return least, most

    def assail(
        self, verb: str, targets: list[Enemy], dice: Dice, timed: bool = False
    ) -> list[Event]:
        blows = self.blows(verb, dice.roll(), timed)
        self.poised = False
        events: list[Event] = []
        for target in targets:
            hits = self.batter(target, blows)
            events += hits
            if self.weapon:
                events += self.weapon.after_hit(verb, self, target, dealt_by(hits))
        return events

    @abstractmethod
    def special(self, targets: list[Enemy], dice: Dice, timed: bool = False) -> list[Event]:
        """One that deals no damage has no targets."""

    def stand_down(self) -> None:
        """Drop what lasts for one battle."""
        self.guard, self.hidden, self.poised = 0.0, False, False

    def on_defeat(self) -> list[Event]:
        self.stand_down()
        return [Fell(self, N_("{name} falls."))]


class Knight(Player):
    id, title = "knight", N_("Knight")
    stats, skills = tuning.KNIGHT, tuning.KNIGHT_SKILLS
    special_name = NP_("move", "Shield Bash")
    stuns = True

    @property
    def special_about(self) -> str:
        return _("The enemy loses its next turn.")

    def special(self, targets: list[Enemy], dice: Dice, timed: bool = False) -> list[Event]:
        events = self.assail("special", targets, dice, timed)
        return events + [each for target in targets if target.health for each in target.stun()]


class Wizard(Player):
    id, title = "wizard", N_("Wizard")
    stats, skills = tuning.WIZARD, tuning.WIZARD_SKILLS
    special_name = NP_("move", "Bubble Spell")

    @property
    def special_about(self) -> str:
        about = _("Heals by {percent}% of the damage. Halves a charged blow.")
        return about.format(percent=amounts.percent(tuning.SPELL_HEALING))

    def special(self, targets: list[Enemy], dice: Dice, timed: bool = False) -> list[Event]:
        events = self.assail("special", targets, dice, timed)
        healed = self.heal(whole(dealt_by(events) * tuning.SPELL_HEALING))
        for target in targets:
            if target.charging and not target.weakened:
                target.weakened = True
                events.append(Weakened(target))
        return [*events, Healed(self, healed, self.health)] if healed else events


class Assassin(Player):
    id, title = "assassin", N_("Assassin")
    stats, skills = tuning.ASSASSIN, tuning.ASSASSIN_SKILLS
    special_name = NP_("move", "Vanish")

    @property
    def special_about(self) -> str:
        return _("Dodges the next attack, and the next hit is critical.")

    def special(self, targets: list[Enemy], dice: Dice, timed: bool = False) -> list[Event]:
        self.hidden = self.poised = True
        return [Vanished(self)]


CLASSES: dict[str, type[Player]] = {kind.id: kind for kind in (Knight, Wizard, Assassin)}
