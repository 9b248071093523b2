"""What the Merchant sells. Each ware is offered once for each hero, unless the pack takes it."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial

from soapknights.battle import items
from soapknights.battle.choices import VERBS, Choice, Event, Tone, say
from soapknights.battle.heroes import SKILLS, Player
from soapknights.battle.tuning import RANK_BONUS
from soapknights.language import N_
from soapknights.quest import spoils, tuning
from soapknights.quest.events import Bought
from soapknights.quest.state import State

WEAPONS: tuple[type[items.Weapon], ...] = (
    items.Daggers,
    items.Wand,
    items.Spear,
    items.Brush,
    items.Hammer,
)
ARMORS: tuple[type[items.Armor], ...] = (items.EnamelMail, items.PorcelainPlate)
TONICS = ("health_tonic", "mana_tonic")
SHELVES = {
    "supplies": N_("Supplies"),
    "weapons": N_("Weapons"),
    "armour": N_("Armour"),
    "skills": N_("Skills"),
    "tonics": N_("Tonics"),
}


@dataclass(frozen=True)
class Ware:
    shelf: str
    id: str
    name: str
    icon: str
    price: int
    about: str
    deliver: Callable[[], object]
    refusal: str = ""
    hero: int | None = None  # whom it is for, by place in the party


def wares(state: State) -> list[Ware]:
    found = [*_consumables(state), _towel(state.party.heroes)]
    for stock in (_weapons, _armour, _upgrades, _tonics):
        for place in range(len(state.party.heroes)):
            found += stock(state, place)
    return found


def choices(state: State) -> list[Choice]:
    return [_offer(state, ware) for ware in wares(state)]


def buy(state: State, choice: Choice) -> list[Event]:
    wanted = choice.subject, choice.target
    ware = next(each for each in wares(state) if (each.id, each.hero) == wanted)
    state.coins -= ware.price
    ware.deliver()
    price = (_coins(ware.price), Tone.TREASURE) if ware.price else "nothing"
    return [Bought(say(f"{ware.name}, for ", price, ". Thank you, dear!"))]


def _offer(state: State, ware: Ware) -> Choice:
    refusal = ware.refusal
    if not refusal and ware.price > state.coins:
        refusal = f"That costs {_coins(ware.price)}, and you have {state.coins}."
    buyer = "" if ware.hero is None else state.party.heroes[ware.hero].name
    about = say(ware.about)
    return Choice(ware.shelf, ware.id, ware.hero, ware.name, buyer, about, ware.price, refusal)


def _coins(number: int) -> str:
    return "1 coin" if number == 1 else f"{number} coins"


def _of_item(
    shelf: str, item: items.Item, deliver: Callable[[], object], refusal: str, place: int
) -> Ware:
    price = tuning.PRICES[item.id]
    return Ware(shelf, item.id, item.name, item.icon, price, item.about, deliver, refusal, place)


def _consumables(state: State) -> Iterator[Ware]:
    carried = state.party.items
    for kind in spoils.CONSUMABLES.values():
        if spoils.is_of_use(state, kind.id):
            item = kind()
            about = f"{item.about} You have {carried.count(item)}."
            deliver = partial(carried.append, item)
            price = tuning.PRICES[item.id]
            yield Ware("supplies", item.id, item.name, item.icon, price, about, deliver)


def _towel(heroes: list[Player]) -> Ware:
    """It is free, so that nobody is ever too poor to go on."""

    def rested(hero: Player) -> tuple[int, int]:
        return max(hero.health, hero.health_share(tuning.TOWEL_HEALTH)), hero.max_mana

    def deliver() -> None:
        for hero in heroes:
            hero.health, hero.mana = rested(hero)

    needed = any((hero.health, hero.mana) != rested(hero) for hero in heroes)
    about = f"Fills mana, and brings health up to {tuning.TOWEL_HEALTH:.0%}."
    refusal = "" if needed else "Nobody needs one."
    return Ware("supplies", "towel", N_("Hot Towel"), "heal", 0, about, deliver, refusal)


def _weapons(state: State, place: int) -> Iterator[Ware]:
    party, hero = state.party, state.party.heroes[place]
    owned = {type(weapon) for weapon in (hero.weapon, *party.weapons)}
    for kind in WEAPONS:
        weapon = kind()
        refusal = "You have one already." if kind in owned else ""
        yield _of_item("weapons", weapon, partial(party.arm, hero, weapon), refusal, place)


def _armour(state: State, place: int) -> Iterator[Ware]:
    hero = state.party.heroes[place]
    worn = hero.armor
    assert worn
    price = (worn.max_durability - worn.durability) * tuning.REPAIR_PRICE
    about, refusal = f"{worn.name}: {worn.about}", "" if price else "It is as good as new."
    yield Ware(
        "armour", "repair", N_("Repair"), "repair", price, about, worn.repair, refusal, place
    )
    for kind in ARMORS:
        armor = kind()
        better = armor.max_defence > worn.max_defence
        refusal = "" if better else f"{hero.name}'s {worn.name} is no worse."
        yield _of_item("armour", armor, partial(setattr, hero, "armor", armor), refusal, place)


def _upgrades(state: State, place: int) -> Iterator[Ware]:
    hero = state.party.heroes[place]
    for verb in SKILLS:
        if hero.upgrade_cheapens(verb):
            most, effect = tuning.MOST_CHEAPENINGS, "Costs 1 MP less"
        else:
            most, effect = len(tuning.UPGRADE_PRICES), f"{RANK_BONUS:.0%} stronger"
        rank = hero.ranks.get(verb, 0)
        yield Ware(
            "skills",
            verb,
            f"Better {VERBS[verb]}",
            verb,
            tuning.UPGRADE_PRICES[min(rank, most - 1)],
            f"{effect}. Rank {rank} of {most}.",
            partial(hero.ranks.update, {verb: rank + 1}),
            f"{hero.name} has mastered it." if rank >= most else "",
            place,
        )


def _tonics(state: State, place: int) -> Iterator[Ware]:
    def drink(tonic: str, key: str) -> None:
        state.tonics[key] = state.tonics.get(key, 0) + 1
        spoils.boost(state.party.heroes[place], tonic)

    for tonic in TONICS:
        name, icon, effect = spoils.BOOSTS[tonic]
        key = f"{tonic}/{place}"
        price = tuning.TONIC_PRICE + tuning.TONIC_PRICE_GROWTH * state.tonics.get(key, 0)
        about = f"{effect}, for good."
        yield Ware(
            "tonics", tonic, name, icon, price, about, partial(drink, tonic, key), hero=place
        )
