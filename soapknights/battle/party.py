"""The heroes, and what they carry between them."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import count

from soapknights.battle.choices import LONGEST_NAME, Choice, Event, Told, phrase, say
from soapknights.battle.elements import Element
from soapknights.battle.events import Changed
from soapknights.battle.heroes import Player
from soapknights.battle.items import Consumable, Weapon
from soapknights.language import _

NO_ELEMENT = "no_element"


@dataclass
class Party:
    heroes: list[Player]
    items: list[Consumable] = field(default_factory=list)
    weapons: list[Weapon] = field(default_factory=list)  # spare ones
    elements: list[Element] = field(default_factory=list)

    def tell_namesakes_apart(self) -> None:
        """The second Ann becomes Ann 2."""
        taken: set[str] = set()
        for hero in self.heroes:
            stem, numbers = hero.name[: LONGEST_NAME - 2].rstrip(), count(2)
            while hero.name.casefold() in taken:
                hero.name = f"{stem} {next(numbers)}"
            taken.add(hero.name.casefold())

    def item_choices(self, in_battle: bool) -> Iterator[Choice]:
        counts = Counter(item.id for item in self.items)
        for item in {item.id: item for item in self.items}.values():
            label, about = f"{item.label} \u00d7{counts[item.id]}", say(item.about)
            if item.thrown:
                why = "" if in_battle else _("Save it for a battle.")
                yield Choice("item", item.id, label=label, about=about, refusal=why)
                continue
            for place, hero in enumerate(self.heroes):
                why = item.refusal(hero)
                yield Choice("item", item.id, place, label, hero.label, about, refusal=why)

    def swap_choices(self, place: int) -> Iterator[Choice]:
        hero = self.heroes[place]
        options = {weapon.id: (weapon.label, weapon.about) for weapon in self.weapons}
        for element in self.elements:
            if element is not hero.element:
                # Translators: is strong against. "Counters: {element}." will do.
                counters = _("Counters {element}.").format(element=element.counters.label)
                options[element.value] = element.label, counters
        if hero.element:
            options[NO_ELEMENT] = _("No element"), _("Neither strong nor weak.")
        for subject, (label, about) in options.items():
            yield Choice("swap", subject, place, label, hero.label, say(about))

    def take_out(self, subject: str) -> Consumable:
        return self.items.pop([item.id for item in self.items].index(subject))

    def swap(self, hero: Player, subject: str) -> list[Event]:
        spares = [weapon.id for weapon in self.weapons]
        if subject not in spares:
            hero.element = None if subject == NO_ELEMENT else Element(subject)
            return [Changed(hero, hero.element)]
        weapon = self.weapons.pop(spares.index(subject))
        self.arm(hero, weapon)
        return [
            Told(
                phrase(_("{name} changes weapon: {weapon}."), name=hero.label, weapon=weapon.label)
            )
        ]

    def arm(self, hero: Player, weapon: Weapon) -> None:
        if hero.weapon:
            self.weapons.append(hero.weapon)
        hero.weapon = weapon
