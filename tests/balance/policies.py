"""Two ways to fight a battle with nobody playing: sensibly, and at random."""

from random import Random

from soapknights.battle import tuning
from soapknights.battle.battle import Battle
from soapknights.battle.choices import Choice
from soapknights.battle.elements import Element, advantage
from soapknights.battle.enemies import Enemy, Skeleton
from soapknights.battle.heroes import Assassin, Player, Wizard
from soapknights.battle.items import BathBomb, Flask, ManaFlask, Salts

_PATIENCE = 20  # turns; after them it cares ever less for health, so that no fight lasts for ever
# What things are worth, in Heavy attacks.
_A_LIFE = 3.0  # keeping a hero standing
_FIRST_HEALTH, _LAST_HEALTH = 1.0, 7.0  # a whole bar, at the price of its top and its foot
_THRIFT = 0.6  # keeping an item for a boss


def at_random(choices: list[Choice], chance: Random) -> Choice:
    return chance.choice([choice for choice in choices if not choice.refusal])


def sensible(battle: Battle) -> Choice:
    """Whatever looks best this turn. It never runs, and leaves the choice of weapon alone.

    It reads only what the screen shows: health, mana, costs, forecasts and each enemy's next move.
    """
    choices = [choice for choice in battle.choices() if not choice.refusal]
    return _better_element(battle, choices) or max(choices, key=_Appraisal(battle).of)


def _better_element(battle: Battle, choices: list[Choice]) -> Choice | None:
    def edge(element: Element | None) -> float:
        return sum(
            advantage(element, foe.element) - advantage(foe.element, element) for foe in battle.foes
        )

    weapons = [weapon.id for weapon in battle.party.weapons]
    swaps = [each for each in choices if each.verb == "swap" and each.subject not in weapons]
    elements = {element.value: element for element in Element}
    best = max(swaps, key=lambda swap: edge(elements.get(swap.subject)), default=None)
    return best if best and edge(elements.get(best.subject)) > edge(battle.hero.element) else None


class _Appraisal:
    """Prices each choice in points of damage dealt."""

    def __init__(self, battle: Battle) -> None:
        self.battle = battle
        self.hero = hero = battle.hero
        self.heavy = hero.power * hero.power_of("heavy")
        self.rest = hero.max_mana * tuning.MANA_FOR_SKIPPING
        # At this price, a Skip is worth as much as the Heavy or the Heal that it pays for.
        heal = min(self._health(hero, healed=hero.healing_for(hero)), _A_LIFE * self.heavy)
        self.mana_price = max(
            self.heavy / (hero.cost_of("heavy") + self.rest),
            heal / (hero.cost_of("heal") + self.rest),
        )

    def of(self, choice: Choice) -> float:
        return self._gain(choice) + self._mana(-choice.cost)

    def _gain(self, choice: Choice) -> float:
        hero = self.hero
        match choice.verb:
            case "light" | "heavy" | "strike":
                return self._attack(choice)
            case "special" if isinstance(hero, Assassin):
                dodged = self._blows_at(hero)[:1]
                return self._health(hero, spared=sum(dodged)) + (0 if hero.poised else self.heavy)
            case "special":
                return self._attack(choice)
            case "defend":
                blocked = self._blows_at(hero, blockable=True)[:1]
                return self._health(hero, spared=sum(blocked) * hero.power_of("defend"))
            case "heal":
                friend = self.battle.party.heroes[choice.target or 0]
                return self._health(friend, healed=hero.healing_for(friend))
            case "skip":
                return self._mana(self.rest)
            case "item":
                boss = any(foe.boss for foe in self.battle.foes)
                return self._item(choice) - (0 if boss else _THRIFT * self.heavy)
        return float("-inf")

    def _attack(self, choice: Choice) -> float:
        battle, hero = self.battle, self.hero
        special = choice.verb == "special"
        worth = 0.0
        for foe in battle.foes if choice.target is None else [battle.enemies[choice.target]]:
            low, high = hero.forecast(choice.verb, foe)
            worth += self._damage(foe, low, high)
            if special and hero.stuns and foe.can_be_stunned and low < foe.health:
                worth += self._silencing(foe)
            if special and isinstance(hero, Wizard):
                worth += self._health(hero, healed=low * tuning.SPELL_HEALING)
        return worth

    def _damage(self, foe: Enemy, low: int, high: int) -> float:
        dealt = min((low + high) / 2, foe.health)
        if low < foe.health or (isinstance(foe, Skeleton) and not foe.risen):
            return dealt + 1 / foe.health  # Between equals, the one nearer to falling.
        last = len(self.battle.foes) == 1
        return dealt + self._silencing(foe) + self.heavy * (2 * _A_LIFE if last else 0.5)

    def _silencing(self, foe: Enemy) -> float:
        victims = foe.victims(self.battle.party.heroes)
        return sum(self._health(hero, spared=self._blow(foe, hero)) for hero in victims)

    def _item(self, choice: Choice) -> float:
        friend = self.battle.party.heroes[choice.target or 0]
        match choice.subject:
            case Flask.id:
                healed = friend.max_health * tuning.FLASK_HEALING
                wasted = max(friend.health + healed - friend.max_health, 0)
                return self._health(friend, healed=healed) - wasted - self.heavy / 2
            case ManaFlask.id:
                return (friend.max_mana - friend.mana) * self.mana_price - self.heavy / 4
            case Salts.id:
                return _A_LIFE * self.heavy
            case BathBomb.id:
                bomb = tuning.BOMB_DAMAGE
                return sum(self._damage(foe, bomb, bomb) for foe in self.battle.foes)
        return 0

    def _mana(self, change: float) -> float:
        """Mana beyond what the next turn would fill anyway is worth nothing, and the last most."""
        hero = self.hero

        def worth(mana: float) -> float:
            share = min(mana / hero.max_mana + tuning.MANA_A_TURN, 1)
            return (1.4 - 0.45 * share) * share * hero.max_mana * self.mana_price

        return worth(hero.mana + change) - worth(hero.mana)

    def _health(self, hero: Player, healed: float = 0, spared: float = 0) -> float:
        """The less that a hero would have left after the enemies' turn, the more each point is."""

        def worth(health: float) -> float:
            share = health / hero.max_health
            if share <= 0:
                return share * self.heavy
            return (
                _A_LIFE + (_LAST_HEALTH - (_LAST_HEALTH - _FIRST_HEALTH) / 2 * share) * share
            ) * self.heavy

        left = hero.health - sum(self._blows_at(hero))
        gained = min(healed, hero.max_health - hero.health) + spared
        patience = min(_PATIENCE / self.battle.round, 1) ** 2
        return (worth(left + gained) - worth(left)) * patience

    def _blows_at(self, hero: Player, blockable: bool = False) -> list[int]:
        return [
            self._blow(foe, hero)
            for foe in self.battle.foes
            if hero in foe.victims(self.battle.party.heroes)
            and not (blockable and foe.blow().unstoppable)
        ]

    @staticmethod
    def _blow(foe: Enemy, hero: Player) -> int:
        return 0 if foe.stunned else hero.damage_from_all([foe.blow()] * foe.intent.move.hits)
