"""The heroes, and what they carry between them."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field

from soapknights.battle.choices import Choice, Event, Told, say
from soapknights.battle.elements import Element
from soapknights.battle.events import Changed
from soapknights.battle.heroes import Player
from soapknights.battle.items import Consumable, Weapon

NO_ELEMENT = "no element"


@dataclass
class Party:
    heroes: list[Player]
    items: list[Consumable] = field(default_factory=list)
    weapons: list[Weapon] = field(default_factory=list)  # spare ones
    elements: list[Element] = field(default_factory=list)

    def item_choices(self, in_battle: bool) -> Iterator[Choice]:
        counts = Counter(item.name for item in self.items)
        for item in {item.name: item for item in self.items}.values():
            label, about = f"{item.name} \u00d7{counts[item.name]}", say(item.about)
            if item.thrown:
                why = "" if in_battle else "Save it for a battle."
                yield Choice("item", item.name, label=label, about=about, refusal=why)
                continue
            for place, hero in enumerate(self.heroes):
                why = item.refusal(hero)
                yield Choice("item", item.name, place, label, hero.name, about, refusal=why)

    def swap_choices(self, place: int) -> Iterator[Choice]:
        hero = self.heroes[place]
        options = {weapon.name: weapon.about for weapon in self.weapons}
        for element in self.elements:
            if element is not hero.element:
                options[element.value] = f"Counters {element.counters.title()}."
        if hero.element:
            options[NO_ELEMENT] = "Neither strong nor weak."
        for name, about in options.items():
            label = name.capitalize() if name.islower() else name
            yield Choice("swap", name, place, label, hero.name, say(about))

    def take_out(self, name: str) -> Consumable:
        return self.items.pop([item.name for item in self.items].index(name))

    def swap(self, hero: Player, subject: str) -> list[Event]:
        names = [weapon.name for weapon in self.weapons]
        if subject not in names:
            hero.element = None if subject == NO_ELEMENT else Element(subject)
            return [Changed(hero, hero.element)]
        self.arm(hero, self.weapons.pop(names.index(subject)))
        return [Told(say(f"{hero.name} takes up the {subject}."))]

    def arm(self, hero: Player, weapon: Weapon) -> None:
        if hero.weapon:
            self.weapons.append(hero.weapon)
        hero.weapon = weapon
