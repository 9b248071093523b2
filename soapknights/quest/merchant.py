"""What the Merchant sells. Each ware is offered once for each hero, unless the pack takes it."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial

from soapknights.battle import items
from soapknights.battle import tuning as battle_tuning
from soapknights.battle.choices import Choice, Event, Tone, say
from soapknights.battle.combatant import whole
from soapknights.battle.heroes import SKILLS, Player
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
SHELVES = ("supplies", "weapons", "armour", "skills", "tonics")


@dataclass(frozen=True)
class Ware:
    shelf: str
    name: str
    icon: str
    price: int
    about: str
    deliver: Callable[[], object]
    refusal: str = ""
    hero: int | None = None


def wares(state: State) -> list[Ware]:
    found = [*_for_the_pack(state)]
    for place, hero in enumerate(state.party.heroes):
        found += [
            replace(ware, hero=place)
            for ware in (*_gear(state, hero), *_training(state, hero, place))
        ]
    return sorted(found, key=lambda ware: SHELVES.index(ware.shelf))


def choices(state: State) -> list[Choice]:
    offered = []
    for ware in wares(state):
        poor = f"That costs {ware.price} coins, and you have {state.coins}." * (
            ware.price > state.coins
        )
        buyer = "" if ware.hero is None else state.party.heroes[ware.hero].name
        offered.append(
            Choice(
                ware.shelf,
                ware.name,
                ware.hero,
                ware.name,
                buyer,
                say(ware.about),
                ware.price,
                ware.refusal or poor,
            )
        )
    return offered


def buy(state: State, choice: Choice) -> list[Event]:
    ware = next(
        each for each in wares(state) if (each.name, each.hero) == (choice.subject, choice.target)
    )
    state.coins -= ware.price
    ware.deliver()
    price = (f"{ware.price} coins", Tone.TREASURE) if ware.price else "nothing"
    return [Bought(say(f"{ware.name}, for ", price, ". Thank you, dear!"))]


def _for_the_pack(state: State) -> Iterator[Ware]:
    heroes = state.party.heroes

    def rested(hero: Player) -> int:
        return max(hero.health, whole(hero.max_health * tuning.TOWEL_HEALTH))

    def towel() -> None:
        for hero in heroes:
            hero.health, hero.mana = rested(hero), hero.max_mana

    needless = all((hero.health, hero.mana) == (rested(hero), hero.max_mana) for hero in heroes)
    about = f"Fills mana, and brings health up to {tuning.TOWEL_HEALTH:.0%}."
    for kind in spoils.CONSUMABLES.values():
        item = kind()
        have = sum(each.name == item.name for each in state.party.items)
        yield Ware(
            "supplies",
            item.name,
            item.icon,
            tuning.PRICES[item.name],
            f"{item.about} You have {have}.",
            partial(state.party.items.append, item),
        )
    yield Ware("supplies", "Hot Towel", "heal", 0, about, towel, "Nobody needs one." * needless)


def _gear(state: State, hero: Player) -> Iterator[Ware]:
    assert hero.weapon and hero.armor
    owned = [weapon.name for weapon in (hero.weapon, *state.party.weapons)]
    for weapon in (kind() for kind in WEAPONS):
        yield Ware(
            "weapons",
            weapon.name,
            weapon.icon,
            tuning.PRICES[weapon.name],
            weapon.about,
            partial(state.party.arm, hero, weapon),
            "You have one already." * (weapon.name in owned),
        )
    worn = hero.armor
    lost = worn.max_durability - worn.durability
    yield Ware(
        "armour",
        "Repair",
        "repair",
        lost * tuning.REPAIR_PRICE,
        f"{worn.name}: {worn.about}",
        worn.repair,
        "It is as good as new." * (not lost),
    )
    for armor in (kind() for kind in ARMORS):
        worse = f"{hero.name}'s {worn.name} is no worse." * (armor.max_defence <= worn.max_defence)
        yield Ware(
            "armour",
            armor.name,
            armor.icon,
            tuning.PRICES[armor.name],
            armor.about,
            partial(setattr, hero, "armor", armor),
            worse,
        )


def _training(state: State, hero: Player, place: int) -> Iterator[Ware]:
    for verb in SKILLS:
        rank, prices = hero.ranks.get(verb, 0), tuning.UPGRADE_PRICES
        most = 2 if hero.upgrade_cheapens(verb) else len(prices)
        effect = (
            "Costs 1 MP less"
            if hero.upgrade_cheapens(verb)
            else f"{battle_tuning.RANK_BONUS:.0%} stronger"
        )
        about, learn = (
            f"{effect}. Rank {rank} of {most}.",
            partial(hero.ranks.update, {verb: rank + 1}),
        )
        yield Ware(
            "skills",
            f"Better {verb.title()}",
            verb,
            prices[min(rank, most - 1)],
            about,
            learn,
            f"{hero.name} has mastered it." * (rank >= most),
        )
    for name in ("Health Tonic", "Mana Tonic"):
        icon, effect = spoils.BOOSTS[name]
        key = f"{name}/{place}"
        price = tuning.TONIC_PRICE + tuning.TONIC_PRICE_GROWTH * state.tonics.get(key, 0)
        yield Ware(
            "tonics",
            name,
            icon,
            price,
            f"{effect}, for good.",
            partial(_drink, state, hero, name, key),
        )


def _drink(state: State, hero: Player, name: str, key: str) -> None:
    state.tonics[key] = state.tonics.get(key, 0) + 1
    spoils.boost(hero, name)
