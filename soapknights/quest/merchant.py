"""What the Merchant sells. Each ware is offered once for each hero, unless the pack takes it."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial

from soapknights.battle import amounts, items
from soapknights.battle.choices import Choice, Event, phrase, say
from soapknights.battle.heroes import SKILLS, Player
from soapknights.battle.tuning import RANK_BONUS
from soapknights.language import N_, _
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
    # Translators: this and the next four are the shop's tabs: at most 10 letters.
    "supplies": N_("Supplies"),
    "weapons": N_("Weapons"),
    "armour": N_("Armour"),
    "skills": N_("Skills"),
    "tonics": N_("Tonics"),
}

_UPGRADES = {
    # Translators: an upgrade of the order Light. So too for Heavy, Defend, Heal and Special.
    "light": N_("Better Light"),
    "heavy": N_("Better Heavy"),
    "defend": N_("Better Defend"),
    "heal": N_("Better Heal"),
    "special": N_("Better Special"),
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
    if not ware.price:
        return [Bought(phrase(_("{ware}, for nothing. Thank you, dear!"), ware=ware.name))]
    sold = _("{ware}, for {coins}. Thank you, dear!")
    return [Bought(phrase(sold, ware=ware.name, coins=amounts.coins(ware.price)))]


def _offer(state: State, ware: Ware) -> Choice:
    refusal = ware.refusal
    if not refusal and ware.price > state.coins:
        too_dear = _("That costs {coins}, and you have {count}.")
        refusal = too_dear.format(coins=amounts.coins(ware.price)[0], count=state.coins)
    buyer = "" if ware.hero is None else state.party.heroes[ware.hero].label
    about = say(ware.about)
    return Choice(ware.shelf, ware.id, ware.hero, ware.name, buyer, about, ware.price, refusal)


def _of_item(
    shelf: str, item: items.Item, deliver: Callable[[], object], refusal: str, place: int
) -> Ware:
    price = tuning.PRICES[item.id]
    return Ware(shelf, item.id, item.label, item.icon, price, item.about, deliver, refusal, place)


def _consumables(state: State) -> Iterator[Ware]:
    carried = state.party.items
    for kind in spoils.CONSUMABLES.values():
        if spoils.is_of_use(state, kind.id):
            item = kind()
            about = item.about_with_stock(carried.count(item))
            deliver = partial(carried.append, item)
            price = tuning.PRICES[item.id]
            yield Ware("supplies", item.id, item.label, item.icon, price, about, deliver)


def _towel(heroes: list[Player]) -> Ware:
    """It is free, so that nobody is ever too poor to go on."""

    def rested(hero: Player) -> tuple[int, int]:
        return max(hero.health, hero.health_share(tuning.TOWEL_HEALTH)), hero.max_mana

    def deliver() -> None:
        for hero in heroes:
            hero.health, hero.mana = rested(hero)

    needed = any((hero.health, hero.mana) != rested(hero) for hero in heroes)
    share = amounts.percent(tuning.TOWEL_HEALTH)
    about = _("Fills mana, and brings health up to {percent}%.").format(percent=share)
    # Translators: a Hot Towel.
    refusal = "" if needed else _("Nobody needs one.")
    return Ware("supplies", "towel", _("Hot Towel"), "heal", 0, about, deliver, refusal)


def _weapons(state: State, place: int) -> Iterator[Ware]:
    party, hero = state.party, state.party.heroes[place]
    owned = {type(weapon) for weapon in (hero.weapon, *party.weapons)}
    for kind in WEAPONS:
        weapon = kind()
        # Translators: a weapon of that kind.
        refusal = _("You have one already.") if kind in owned else ""
        yield _of_item("weapons", weapon, partial(party.arm, hero, weapon), refusal, place)


def _armour(state: State, place: int) -> Iterator[Ware]:
    hero = state.party.heroes[place]
    worn = hero.armor
    assert worn
    price = (worn.max_durability - worn.durability) * tuning.REPAIR_PRICE
    # Translators: the armour.
    about, refusal = f"{worn.label}: {worn.about}", "" if price else _("It is as good as new.")
    yield Ware("armour", "repair", _("Repair"), "repair", price, about, worn.repair, refusal, place)
    for kind in ARMORS:
        armor = kind()
        better = armor.max_defence > worn.max_defence
        # Translators: than the armour for sale. "{name} has as good already: {armour}." will do.
        no_worse = _("{name}'s {armour} is no worse.").format(name=hero.label, armour=worn.label)
        refusal = "" if better else no_worse
        yield _of_item("armour", armor, partial(setattr, hero, "armor", armor), refusal, place)


def _upgrades(state: State, place: int) -> Iterator[Ware]:
    hero = state.party.heroes[place]
    for verb in SKILLS:
        if hero.upgrade_cheapens(verb):
            most, about = tuning.MOST_CHEAPENINGS, _("Costs 1 MP less. Rank {rank} of {most}.")
        else:
            most = len(tuning.UPGRADE_PRICES)
            about = _("{percent}% stronger. Rank {rank} of {most}.")
        rank = hero.ranks.get(verb, 0)
        yield Ware(
            "skills",
            verb,
            _(_UPGRADES[verb]),
            verb,
            tuning.UPGRADE_PRICES[min(rank, most - 1)],
            about.format(percent=amounts.percent(RANK_BONUS), rank=rank, most=most),
            partial(hero.ranks.update, {verb: rank + 1}),
            _("{name} has mastered it.").format(name=hero.label) if rank >= most else "",
            place,
        )


def _tonics(state: State, place: int) -> Iterator[Ware]:
    def drink(tonic: str, key: str) -> None:
        state.tonics[key] = state.tonics.get(key, 0) + 1
        spoils.boost(state.party.heroes[place], tonic)

    for tonic in TONICS:
        boost = spoils.BOOSTS[tonic]
        key = f"{tonic}/{place}"
        price = tuning.TONIC_PRICE + tuning.TONIC_PRICE_GROWTH * state.tonics.get(key, 0)
        # Translators: for ever. {effect} is such as "+10 full health".
        about = _("{effect}, for good.").format(effect=boost.about)
        yield Ware(
            "tonics",
            tonic,
            _(boost.name),
            boost.icon,
            price,
            about,
            partial(drink, tonic, key),
            hero=place,
        )
