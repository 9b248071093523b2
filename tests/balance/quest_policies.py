"""Ways to play a whole Quest with nobody at the keys. They keep no memory outside its state."""

from collections import Counter, deque
from collections.abc import Iterator
from dataclasses import dataclass, replace
from random import Random

from soapknights.battle.battle import Battle
from soapknights.battle.choices import Choice
from soapknights.battle.heroes import SKILLS, Player
from soapknights.quest import challenges, merchant, spoils, tuning, ways, wilds
from soapknights.quest.quest import Quest
from soapknights.quest.state import Doing, State
from tests.balance import policies

_HURT = 0.5  # of full health
_FLASKS = 2  # for each hero, and twice as many for the Dragon
_LEAVE = Choice("leave")


@dataclass(frozen=True)
class Sensible:
    """Fights all that it meets, searches everything, and goes back to a Merchant when hurt.

    It never loads a save, and it knows the riddles' answers.
    """

    weapons: tuple[str, ...] = ("twin_pegs", "royal_brush")  # that it buys, in order
    spends: bool = True  # If not, it still takes the free towel, and uses what it finds.
    castle_level: int = tuning.CASTLE_LEVEL
    slips: float = 0  # the share of its moves in battle that are made at random
    without: str = ""  # a verb that it never takes, and spends no coins on
    thinks: bool = True  # If not, it fights by one rule.

    def __call__(self, quest: Quest) -> Choice:
        state = quest.state
        match state.doing:
            case Doing.FIGHTING:
                return self._fight(quest, state.battle)
            case Doing.SHOPPING:
                return self._purchase(state) or _LEAVE
            case Doing.PACKING:
                return _first_aid(state) or _LEAVE
            case Doing.PONDERING:
                return Choice("guess", challenges.RIGHT_GUESS)
        if (not state.room or state.room.merchant) and self._purchase(state):
            return Choice("merchant")
        return self._in_the_castle(state) if state.room else self._in_the_wilds(state)

    def _fight(self, quest: Quest, battle: Battle) -> Choice:
        if self.slips:
            chance = Random(f"{battle.dice}/{battle.round}/{battle.turn}/{battle.swapped}")
            if chance.random() < self.slips:
                return at_random(quest, chance)
        return (
            policies.sensible(battle, self.without) if self.thinks else policies.by_one_rule(battle)
        )

    def _in_the_wilds(self, state: State) -> Choice:
        if not state.lacking_keys and state.level >= self.castle_level:
            return Choice("castle")
        if state.monsters:
            return Choice("fight")
        return Choice("travel", list(wilds.LOCATIONS)[state.trips % len(wilds.LOCATIONS)])

    def _in_the_castle(self, state: State) -> Choice:
        if state.unsearched:
            return Choice("search", state.unsearched[0])
        if _hurt(state) and (way := _way_to(state, lambda room: room.merchant)):
            return way
        if self.without != "item" and _first_aid(state):
            return Choice("pack")
        if state.challenge:
            return Choice("riddle" if state.challenge.kind == "riddle" else "fight")
        return _way_to(state, lambda room: _has_business(state, room))

    def _purchase(self, state: State) -> Choice | None:
        """What it needs, and then the first of its wishes, for which it saves up."""
        wares = {(each.id, each.hero): each for each in merchant.wares(state) if not each.refusal}
        unused = spoils.CONSUMABLES if self.without == "item" else (self.without,)
        if not self.thinks:
            unused = "heavy", "special", "mana_flask"
        wares = {key: ware for key, ware in wares.items() if ware.id not in unused}
        needs = (wares[need] for need in _needs(state) if need in wares)
        coins = state.coins if self.spends else 0
        wanted = next((ware for ware in needs if ware.price <= coins), None)
        wanted = wanted or next(
            (wares[each] for each in self._wishes(state) if each in wares), None
        )
        if wanted and wanted.price <= coins:
            return Choice(wanted.shelf, wanted.id, wanted.hero)
        return None

    def _wishes(self, state: State) -> Iterator[tuple[str, int]]:
        heroes = list(enumerate(state.party.heroes))
        first, last = self.weapons[0], self.weapons[-1]
        for name, rank in (
            (first, 0),
            ("enamel_mail", 0),
            ("light", 1),
            (last, 0),
            ("heavy", 1),
            ("porcelain_plate", 0),
            ("health_tonic", 2),
            ("heavy", 3),
            ("light", 3),
            ("special", 2),
            ("health_tonic", 9),
        ):
            for place, hero in heroes:
                if self._lacks(state, place, hero, name, rank):
                    yield name, place

    def _lacks(self, state: State, place: int, hero: Player, name: str, rank: int) -> bool:
        if name in self.weapons:
            return hero.weapon.id != self.weapons[-1]
        if name in SKILLS:
            return hero.ranks.get(name, 0) < rank
        return not rank or state.tonics.get(f"{name}/{place}", 0) < rank


def _needs(state: State) -> Iterator[tuple[str, int | None]]:
    heroes, carried = state.party.heroes, Counter(item.id for item in state.party.items)
    yield "towel", None
    for place, hero in enumerate(heroes):
        if hero.armor.durability < hero.armor.max_durability * (0.9 if state.room else 0.4):
            yield "repair", place
    if carried["flask"] < _FLASKS * len(heroes) * (1 + state.has_every_element):
        yield "flask", None
    if carried["mana_flask"] < _FLASKS * len(heroes) * state.has_every_element:
        yield "mana_flask", None
    if state.room and not carried["bath_salts"]:
        yield "bath_salts", None


def _hurt(state: State) -> bool:
    return any(hero.health < hero.max_health * _HURT for hero in state.party.heroes)


def _first_aid(state: State) -> Choice | None:
    """A Flask for whoever would begin the fight here with under half their health."""
    if state.challenge and any(item.id == "flask" for item in state.party.items):
        for place, hero in enumerate(state.party.heroes):
            if hero.health < hero.max_health * _HURT:
                return Choice("item", "flask", place)
    return None


def _has_business(state: State, room) -> bool:
    there = replace(state, place=room.id)
    return bool(there.challenge or there.unsearched)


def _way_to(state: State, wanted) -> Choice | None:
    """The first step toward the nearest other room that is wanted."""
    seen, queue = {state.place}, deque([(state, None)])
    while queue:
        here, first = queue.popleft()
        if first and wanted(here.room):
            return Choice("go", first)
        for side in here.room.sides:
            beyond, obstacle = here.room.beyond(side), ways.obstacle(here, side)
            passable = not obstacle or (obstacle == "locked" and state.iron_keys)
            if beyond and passable and beyond.id not in seen:
                seen.add(beyond.id)
                queue.append(
                    (replace(state, place=beyond.id, came_by=side.opposite), first or side)
                )
    return None


def at_random(quest: Quest, chance: Random) -> Choice:
    """Any verb is as likely as another, or the Merchant's long shelves would take all its time."""
    open_now = [choice for choice in quest.choices() if not choice.refusal]
    verb = chance.choice(sorted({choice.verb for choice in open_now}))
    return chance.choice([choice for choice in open_now if choice.verb == verb])
