"""One fight: each hero acts in turn, and then each enemy."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from soapknights.battle import tuning
from soapknights.battle.choices import Choice, Event, Outcome, Told, Tone, Words, refusal_of, say
from soapknights.battle.combatant import Combatant, whole
from soapknights.battle.dice import Dice
from soapknights.battle.elements import Element, match_up
from soapknights.battle.enemies import Enemy
from soapknights.battle.events import Acted, Ended, Guarded, Healed, ManaChanged
from soapknights.battle.heroes import Player
from soapknights.battle.party import Party

VERBS = ("light", "heavy", "defend", "heal", "special", "strike", "skip", "item", "swap", "run")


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
        heroes = self.party.heroes
        self.turn = next(place for place, hero in enumerate(heroes) if hero.health)
        names = [enemy.name for enemy in self.enemies]
        for place, enemy in enumerate(self.enemies):
            if names.count(enemy.name) > 1:
                enemy.name += f" {'ABCDEF'[names[:place].count(enemy.name)]}"
            enemy.plan(heroes, self.dice)
        met = " and ".join(enemy.name for enemy in self.enemies)
        events: list[Event] = [Told(say(f"{met} {'bar' if len(names) > 1 else 'bars'} the way!"))]
        if opening_hit:
            first = self.enemies[:1]
            events.append(
                Acted(self.hero, "strikes first", "strike", 0, self.hero.mana, tuple(first))
            )
            events += self.hero.assail("strike", first, self.dice) + self._judge()
        return events

    def threat(self, enemy: Enemy) -> int:
        """The most that a hero would lose to one hit of its next move, as things stand."""
        return max(
            (hero.damage_from(enemy.blow()) for hero in enemy.victims(self.party.heroes)), default=0
        )

    def choices(self) -> list[Choice]:
        if self.outcome is not Outcome.UNDECIDED:
            return []
        hero, offered = self.hero, []
        for choice in self._offers():
            cost = hero.cost_of(choice.verb)
            lacking = f"{choice.label} costs {cost} MP, and {hero.name} has {hero.mana}."
            offered.append(
                replace(choice, cost=cost, refusal=lacking if cost > hero.mana else choice.refusal)
            )
        return offered

    def take(self, choice: Choice) -> list[Event]:
        if refused := refusal_of(choice, self.choices()):
            return refused
        if choice.verb == "swap":  # It costs no turn.
            self.swapped = True
            return self.party.swap(self.hero, choice.subject)
        events = self._act(choice) + self._judge()
        return events + (self._pass_the_turn() if self.outcome is Outcome.UNDECIDED else [])

    # What is on offer

    def _offers(self) -> Iterator[Choice]:
        hero = self.hero
        yield from self._attacks("light", "Light")
        yield from self._attacks("heavy", "Heavy")
        share = hero.power_of("defend")
        about = say(f"Blocks {'all' if share == 1 else f'{share:.0%}'} of the next blow.")
        yield Choice(
            "defend",
            label="Defend",
            about=about,
            refusal=f"{hero.name} is on guard already." * bool(hero.guard),
        )
        for place, friend in enumerate(self.party.heroes):
            about = say("Restores ", (f"{self._healing(friend)} HP", Tone.HEALING), ".")
            why = (
                "has fallen"
                if not friend.health
                else "is not hurt" * (friend.health == friend.max_health)
            )
            yield Choice(
                "heal",
                "",
                place,
                "Heal",
                friend.name,
                about,
                refusal=why and f"{friend.name} {why}.",
            )
        if hero.power_of("special"):
            yield from self._attacks("special", hero.special_name, f" {hero.special_about}")
        else:
            yield Choice(
                "special",
                label=hero.special_name,
                about=say(hero.special_about),
                refusal=f"{hero.name} is hidden already." * hero.hidden,
            )
        yield from self._attacks("strike", "Strike")
        yield Choice(
            "skip",
            label="Skip",
            about=say("Rests, and regains ", (f"{self._rest} MP", Tone.MANA), "."),
        )
        yield from list(self.party.item_choices(in_battle=True)) or [
            Choice("item", label="Item", refusal="The pack is empty.")
        ]
        if self.questing:
            yield from self._swaps()
            cornered = "There is no running from a boss." * any(
                enemy.boss for enemy in self.enemies
            )
            yield Choice(
                "run",
                label="Run",
                about=say(f"Gets away {tuning.ESCAPE_CHANCE:.0%} of the time."),
                refusal=cornered,
            )

    def _attacks(self, verb: str, label: str, note: str = "") -> Iterator[Choice]:
        if self._sweeps(verb) and len(self.foes) > 1:
            yield Choice(verb, label=label, about=self._forecast(verb, self.foes, " to all"))
            return
        for place, enemy in enumerate(self.enemies):
            if enemy.health:
                wary = verb == "special" and self.hero.stuns and not enemy.can_be_stunned
                about = self._forecast(verb, [enemy]) + say(
                    " It is too wary to be stunned." if wary else note
                )
                yield Choice(verb, "", place, label, enemy.name, about)

    def _forecast(self, verb: str, targets: list[Enemy], whom: str = "") -> Words:
        low, high = (
            extreme(sum(map(target.damage_from, self.hero.blows(verb, luck))) for target in targets)
            for extreme, luck in ((min, 0), (max, 1))
        )
        edge = match_up(self.hero.element, targets[0].element) if len(targets) == 1 else ""
        return say((f"{low}-{high} damage", Tone.DAMAGE), f"{whom}.", edge and f" {edge}")

    def _swaps(self) -> Iterator[Choice]:
        swaps = list(self.party.swap_choices(self.turn))
        if not swaps:
            yield Choice("swap", label="Swap", refusal="There is no other weapon or element yet.")
        for swap in swaps:
            if swap.subject in self.party.elements:
                edges = dict.fromkeys(
                    match_up(Element(swap.subject), foe.element) for foe in self.foes
                )
                swap = replace(
                    swap,
                    about=say(" ".join(filter(None, edges)) or "Neither strong nor weak here."),
                )
            yield replace(swap, refusal="One swap a turn." * self.swapped)

    def _sweeps(self, verb: str) -> bool:
        return verb == "heavy" and bool(self.hero.weapon and self.hero.weapon.sweeps)

    def _healing(self, friend: Combatant) -> int:
        return whole(friend.max_health * self.hero.power_of("heal"))

    @property
    def _rest(self) -> int:
        return whole(self.hero.max_mana * tuning.MANA_FOR_SKIPPING)

    # What comes of it

    def _act(self, choice: Choice) -> list[Event]:
        hero, verb = self.hero, choice.verb
        cost = hero.cost_of(verb)
        hero.fill_mana(-cost)

        def acted(move: str, *targets: Combatant) -> list[Event]:
            return [Acted(hero, move, verb, cost, hero.mana, targets)]

        match verb:
            case "defend":
                hero.guard = hero.power_of(verb)
                return [*acted("Defend"), Guarded(hero)]
            case "heal":
                friend = self.party.heroes[choice.target or 0]
                return [
                    *acted("Heal", friend),
                    Healed(friend, friend.heal(self._healing(friend)), friend.health),
                ]
            case "skip":
                return [
                    *acted("takes a breath"),
                    ManaChanged(hero, hero.fill_mana(self._rest), hero.mana),
                ]
            case "item":
                item = self.party.take_out(choice.subject)
                used_on: list[Combatant] = (
                    [*self.foes] if item.thrown else [self.party.heroes[choice.target or 0]]
                )
                return acted(item.name, *used_on) + [
                    event for each in used_on for event in item.use(each)
                ]
            case "run":
                if self.dice.chance(tuning.ESCAPE_CHANCE):
                    return self._end(Outcome.FLED)
                return [Told(say(f"{hero.name} slips on the soap, and cannot get away."))]
            case "special":
                foe = self.foes[0] if choice.target is None else self.enemies[choice.target]
                return acted(
                    hero.special_name, *[foe] * (choice.target is not None)
                ) + hero.special(foe, self.dice)
        targets = self.foes if self._sweeps(verb) else [self.enemies[choice.target or 0]]
        return acted(verb.title(), *targets) + hero.assail(verb, targets, self.dice)

    def _pass_the_turn(self) -> list[Event]:
        heroes, events = self.party.heroes, []
        self.swapped = False
        if not any(hero.health for hero in heroes[self.turn + 1 :]):
            for enemy in self.foes:
                events += enemy.take_turn(heroes, self.dice) + self._judge()
                if self.outcome is not Outcome.UNDECIDED:
                    return events
            self.round, self.turn = self.round + 1, -1
        self.turn = next(n for n, hero in enumerate(heroes) if n > self.turn and hero.health)
        if self.round > 1:
            regained = self.hero.fill_mana(whole(self.hero.max_mana * tuning.MANA_A_TURN))
            events.append(ManaChanged(self.hero, regained, self.hero.mana, quiet=True))
        return events

    def _judge(self) -> list[Event]:
        if not self.foes:
            return self._end(Outcome.WON)
        return [] if any(hero.health for hero in self.party.heroes) else self._end(Outcome.LOST)

    def _end(self, outcome: Outcome) -> list[Event]:
        self.outcome = outcome
        for hero in self.party.heroes:
            hero.guard, hero.hidden, hero.poised = 0.0, False, False
        return [Ended(outcome)]
