"""Ways to fight a battle with nobody playing: sensibly, by one rule, and at random."""

from random import Random

from soapknights.battle import tuning
from soapknights.battle.battle import Battle
from soapknights.battle.choices import Choice
from soapknights.battle.elements import Element, advantage
from soapknights.battle.enemies import Skeleton
from soapknights.battle.enemy import Enemy
from soapknights.battle.heroes import Assassin, Player, Wizard
from soapknights.battle.items import BathBomb, Flask, ManaFlask, Salts

_LOW = 0.45  # of full health
_PATIENCE = 20  # turns; after them it cares ever less for health, so that no fight lasts for ever
# What things are worth, in Heavy attacks.
_A_LIFE = 3.0  # keeping a hero standing
_FIRST_HEALTH, _LAST_HEALTH = 1.0, 7.0  # a whole bar, at the price of its top and its foot
_RIPOSTE, _BREACH, _READINESS = 0.8, 1.0, 0.6  # an enemy wide open, a brace broken, mana to Defend
_THRIFT = 0.6  # keeping an item for a boss


def at_random(choices: list[Choice], chance: Random) -> Choice:
    return chance.choice([choice for choice in choices if not choice.refusal])


def by_one_rule(battle: Battle) -> Choice:
    """Light attack, heal when low, and swap to the counter."""
    choices = [choice for choice in battle.choices() if not choice.refusal]
    heroes = battle.party.heroes
    low = [n for n, hero in enumerate(heroes) if hero.health < hero.max_health * _LOW]
    cures = (
        choice
        for choice in choices
        if choice.target in low
        and (choice.verb == "heal" or choice.subject in (Flask.id, Salts.id))
    )
    attacks = (choice for choice in choices if choice.verb in ("light", "strike"))
    return next(cures, None) or _better_element(battle, choices) or next(attacks)


def sensible(battle: Battle, without: str = "") -> Choice:
    """Whatever looks best this turn. It never runs, and leaves the choice of weapon alone.

    It reads only what the screen shows: health, mana, costs, forecasts and each enemy's next move.
    It never takes the verb that it is `without`.
    """
    choices = [each for each in battle.choices() if not each.refusal and each.verb != without]
    appraisal, swap = _Appraisal(battle, without), _better_element(battle, choices)
    best = max(choices, key=appraisal.of)
    urgent = best.verb in ("defend", "heal", "special")
    return swap if swap and not (urgent and swap.cost + best.cost > battle.hero.mana) else best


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

    def __init__(self, battle: Battle, without: str) -> None:
        self.battle = battle
        self.defends = without != "defend" and not battle.foes[0].unblockable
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
        hero = self.hero
        then = hero.mana - choice.cost + hero.mana_share(tuning.MANA_A_TURN)
        unready = self.defends and choice.verb != "skip" and then < hero.cost_of("defend")
        return self._gain(choice) + self._mana(-choice.cost) - unready * _READINESS * self.heavy

    def _gain(self, choice: Choice) -> float:
        hero = self.hero
        match choice.verb:
            case "light" | "heavy" | "strike":
                return self._attack(choice)
            case "special" if isinstance(hero, Assassin):
                return self._parry(self._attackers(hero), 1) + (0 if hero.poised else self.heavy)
            case "special":
                return self._attack(choice)
            case "defend":
                blockable = [foe for foe in self._attackers(hero) if not foe.blow().passes_guards]
                return self._parry(blockable, hero.power_of("defend"))
            case "heal":
                friend = self.battle.party.heroes[choice.target or 0]
                return self._health(friend, healed=hero.healing_for(friend))
            case "skip":
                return self._mana(self.rest)
            case "item":
                boss = any(foe.boss for foe in self.battle.foes)
                return self._item(choice) - (0 if boss else _THRIFT * self.heavy)
        return float("-inf")

    def _parry(self, attackers: list[Enemy], share: float) -> float:
        if not attackers:
            return 0
        first = attackers[0]
        spared = self.hero.damage_from(first.blow()) * share
        return self._health(self.hero, spared=spared) + first.charging * _RIPOSTE * self.heavy

    def _attack(self, choice: Choice) -> float:
        battle, hero = self.battle, self.hero
        special = choice.verb == "special"
        worth = 0.0
        for foe in battle.foes if choice.target is None else [battle.enemies[choice.target]]:
            low, high = hero.forecast(choice.verb, foe)
            worth += self._damage(foe, low, high)
            stuns = special and hero.stuns and foe.can_be_stunned
            if stuns and low < foe.health:
                worth += self._silencing(foe)
            if foe.to_spoil and (stuns or low * self._yet_to_act >= foe.to_spoil):
                worth += foe.health_share(foe.intent.move.mends)
            if foe.brace and choice.verb == "heavy":
                worth += _BREACH * self.heavy
            if special and isinstance(hero, Wizard):
                worth += self._health(hero, healed=low * tuning.SPELL_HEALING)
                worth += self._silencing(foe, 0.5) if foe.charging and not foe.weakened else 0
        return worth

    @property
    def _yet_to_act(self) -> int:
        return sum(bool(hero.health) for hero in self.battle.party.heroes[self.battle.turn :])

    def _damage(self, foe: Enemy, low: int, high: int) -> float:
        dealt = min((low + high) / 2, foe.health)
        if low < foe.health or (isinstance(foe, Skeleton) and not foe.risen):
            return dealt + 1 / foe.health  # Between equals, the one nearer to falling.
        last = len(self.battle.foes) == 1
        return dealt + self._silencing(foe) + self.heavy * (2 * _A_LIFE if last else 0.5)

    def _silencing(self, foe: Enemy, share: float = 1) -> float:
        victims = foe.victims(self.battle.party.heroes)
        return sum(self._health(hero, spared=self._blow(foe, hero) * share) for hero in victims)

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

        left = hero.health - sum(self._blow(foe, hero) for foe in self._attackers(hero))
        gained = min(healed, hero.max_health - hero.health) + spared
        patience = min(_PATIENCE / self.battle.round, 1) ** 2
        return (worth(left + gained) - worth(left)) * patience

    def _attackers(self, hero: Player) -> list[Enemy]:
        heroes = self.battle.party.heroes
        foes = [foe for foe in self.battle.foes if not foe.stunned]
        return [foe for foe in foes if hero in foe.victims(heroes)]

    @staticmethod
    def _blow(foe: Enemy, hero: Player) -> int:
        return 0 if foe.stunned else hero.damage_from_all([foe.blow()] * foe.intent.move.hits)
