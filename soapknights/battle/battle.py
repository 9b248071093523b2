"""One fight: each hero acts in turn, and then each enemy."""

from collections import Counter
from dataclasses import dataclass, field, replace
from string import ascii_uppercase

from soapknights.battle import tuning
from soapknights.battle.choices import (
    Choice,
    Event,
    Outcome,
    Told,
    phrase,
    refusal_of,
    verb_label,
)
from soapknights.battle.combatant import Combatant
from soapknights.battle.dice import Dice
from soapknights.battle.enemy import Enemy
from soapknights.battle.events import Acted, Ended, Guarded, Healed, ManaChanged
from soapknights.battle.heroes import Player
from soapknights.battle.offers import Turn, offers
from soapknights.battle.party import Party
from soapknights.language import N_, _, ngettext


@dataclass
class Battle:
    """Call `begin` once. The party outlives the battle, so a save holds it apart."""

    party: Party = field(metadata={"shared": True})
    enemies: list[Enemy]
    dice: Dice
    questing: bool = False  # Swap and Run belong to the Quest
    outcome: Outcome = Outcome.UNDECIDED
    round: int = 1
    turn: int = 0  # whose it is, among the heroes
    swapped: bool = False

    @property
    def hero(self) -> Player:
        return self.party.heroes[self.turn]

    @property
    def foes(self) -> list[Enemy]:
        return [enemy for enemy in self.enemies if enemy.health]

    def begin(self, opening_hit: bool = False) -> list[Event]:
        self.turn = self._standing()[0]
        self._tell_namesakes_apart()
        for enemy in self.enemies:
            enemy.plan(self.party.heroes, self.dice, self.foes)
        events: list[Event] = [self._who_bars_the_way()]
        if opening_hit:
            first = self.enemies[0]
            events.append(
                replace(self._acted("strike", first), wording=N_("{name} strikes first."))
            )
            events += self.hero.assail("strike", [first], self.dice) + self._judge()
        return events + [Guarded(enemy) for enemy in self.foes if enemy.guard]

    def recap(self) -> list[Event]:
        """For one who comes back to it part way."""
        turn = _("The battle goes on, at turn {turn}. {name} is to act.")
        return [self._who_bars_the_way(), Told(phrase(turn, turn=self.round, name=self.hero.label))]

    def _who_bars_the_way(self) -> Event:
        *others, names = (enemy.label for enemy in self.foes)
        if others:
            # Translators: the end of a list of enemies.
            names = _("{others} and {last}").format(others=", ".join(others), last=names)
        met = ngettext("{names} bars the way!", "{names} bar the way!", len(self.foes))
        return Told(phrase(met, names=names))

    def threat(self, enemy: Enemy) -> int:
        """The most that a hero would lose to one hit of its next move, as things stand."""
        victims = enemy.victims(self.party.heroes)
        return max((hero.damage_from(enemy.blow()) for hero in victims), default=0)

    def choices(self) -> list[Choice]:
        if self.outcome is not Outcome.UNDECIDED:
            return []
        return offers(Turn(self.party, self.turn, self.enemies, self.questing, self.swapped))

    def take(self, choice: Choice) -> list[Event]:
        if refused := refusal_of(choice, self.choices()):
            return refused
        paid = self.hero.fill_mana(-self.hero.cost_of(choice.verb))
        if choice.verb == "swap":  # It costs no turn.
            self.swapped = True
            swap = self.party.swap(self.hero, choice.subject)
            return [*swap, ManaChanged(self.hero, paid, self.hero.mana)]
        events = self._act(choice) + self._judge()
        if self.outcome is Outcome.UNDECIDED:
            events += self._pass_the_turn()
        return events

    def _tell_namesakes_apart(self) -> None:
        for name, count in Counter(enemy.name for enemy in self.enemies).items():
            if count > 1:
                namesakes = [enemy for enemy in self.enemies if enemy.name == name]
                for enemy, letter in zip(namesakes, ascii_uppercase, strict=False):
                    enemy.name += f" {letter}"

    def _standing(self) -> list[int]:
        return [place for place, hero in enumerate(self.party.heroes) if hero.health]

    # A hero's action, once it is paid for

    def _act(self, choice: Choice) -> list[Event]:
        hero, verb, place = self.hero, choice.verb, choice.target or 0
        match verb:
            case "defend":
                return self._defend(choice.timed)
            case "heal":
                friend = self.party.heroes[place]
                healed = friend.heal(hero.healing_for(friend))
                return [self._acted(verb, friend), Healed(friend, healed, friend.health)]
            case "special":
                targets = [] if choice.target is None else [self.enemies[place]]
                acted = replace(self._acted(verb, *targets), move=hero.special_label)
                return [acted, *hero.special(targets, self.dice, choice.timed)]
            case "skip":
                acted = replace(self._acted(verb), wording=N_("{name} takes a breath."))
                regained = hero.fill_mana(hero.mana_share(tuning.MANA_FOR_SKIPPING))
                return [acted, ManaChanged(hero, regained, hero.mana)] if regained else [acted]
            case "item":
                return self._use(choice.subject, place)
            case "run":
                return self._run()
        targets = self.foes if hero.sweeps(verb) else [self.enemies[place]]
        return [self._acted(verb, *targets), *hero.assail(verb, targets, self.dice, choice.timed)]

    def _defend(self, timed: bool) -> list[Event]:
        hero = self.hero
        hero.guard = 1.0 if timed else hero.power_of("defend")
        events: list[Event] = [self._acted("defend"), Guarded(hero)]
        if timed:
            events.append(ManaChanged(hero, hero.fill_mana(tuning.WELL_TIMED_MANA), hero.mana))
        return events

    def _acted(self, verb: str, *targets: Combatant) -> Acted:
        hero = self.hero
        return Acted(hero, verb_label(verb), verb, hero.cost_of(verb), hero.mana, targets)

    def _use(self, subject: str, place: int) -> list[Event]:
        item = self.party.take_out(subject)
        targets: list[Combatant] = [*self.foes] if item.thrown else [self.party.heroes[place]]
        acted = replace(self._acted("item", *targets), move=item.label, icon=item.icon)
        events: list[Event] = [acted]
        for target in targets:
            events += item.use(target)
        return events

    def _run(self) -> list[Event]:
        if self.dice.chance(tuning.ESCAPE_CHANCE):
            return self._end(Outcome.FLED)
        slip = _("{name} slips on the soap, and cannot get away.")
        return [Told(phrase(slip, name=self.hero.label))]

    # What follows it

    def _pass_the_turn(self) -> list[Event]:
        self.swapped = False
        if waiting := [place for place in self._standing() if place > self.turn]:
            return self._give_turn_to(waiting[0])
        events: list[Event] = []
        for enemy in self.foes:
            events += enemy.take_turn(self.party.heroes, self.dice, self.foes) + self._judge()
            if self.outcome is not Outcome.UNDECIDED:
                return events
        self.round += 1
        return events + self._give_turn_to(self._standing()[0])

    def _give_turn_to(self, place: int) -> list[Event]:
        self.turn = place
        if self.round == 1:
            return []
        hero = self.hero
        regained = hero.fill_mana(hero.mana_share(tuning.MANA_A_TURN))
        return [ManaChanged(hero, regained, hero.mana, quiet=True)]

    def _judge(self) -> list[Event]:
        if not self.foes:
            return self._end(Outcome.WON)
        return [] if self._standing() else self._end(Outcome.LOST)

    def _end(self, outcome: Outcome) -> list[Event]:
        self.outcome = outcome
        for hero in self.party.heroes:
            hero.stand_down()
        return [Ended(outcome)]
