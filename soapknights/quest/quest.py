"""The Quest: what the party may do where it stands, and what comes of it."""

from collections.abc import Iterator, Sequence
from typing import Self

from soapknights.battle.battle import Battle
from soapknights.battle.choices import Choice, Event, Outcome, Refused, Tone, refusal_of, say
from soapknights.battle.combatant import whole
from soapknights.battle.dice import Dice
from soapknights.battle.elements import Element
from soapknights.battle.enemies import Enemy
from soapknights.battle.heroes import Player
from soapknights.battle.items import Flask
from soapknights.battle.party import Party
from soapknights.quest import castle, challenges, merchant, spoils, tuning, wilds
from soapknights.quest.castle import Challenge, Room, Side
from soapknights.quest.events import Arrived, Gained, Unlocked
from soapknights.quest.state import Doing, State

LARGEST_PARTY = 3
_LEAVE = Choice("leave", label="Leave")
_FOES = {"guards": "the guards", "warden": "the Warden", "dragon": "the Dragon"}


class Quest:
    def __init__(self, state: State) -> None:
        self.state = state
        # Kept after it ends, since an opening hit may win it before a screen has seen it.
        self.last_battle = state.battle

    @classmethod
    def begin(cls, heroes: Sequence[Player], seed: int) -> Self:
        if not 1 <= len(heroes) <= LARGEST_PARTY:
            raise ValueError(f"a party has 1 to {LARGEST_PARTY} heroes, not {len(heroes)}")
        party = Party(list(heroes), [Flask() for _ in range(tuning.STARTING_FLASKS * len(heroes))])
        quest = cls(State(seed, party, coins=tuning.STARTING_COINS))
        quest._travel("Overworld")
        return quest

    @classmethod
    def resume(cls, state: State) -> Self:
        return cls(state)

    @property
    def outcome(self) -> Outcome:
        return {Doing.WON: Outcome.WON, Doing.LOST: Outcome.LOST}.get(
            self.state.doing, Outcome.UNDECIDED
        )

    @property
    def room(self) -> Room | None:
        """None in the wilds."""
        return castle.ROOMS.get(self.state.place)

    @property
    def title(self) -> str:
        return self.room.title if self.room else f"The {wilds.location_of(self.state.place)}"

    @property
    def challenge(self) -> Challenge | None:
        """The one here that has not been met."""
        return self.room.challenge if self.room and self.room.id not in self.state.met else None

    @property
    def has_every_element(self) -> bool:
        return len(self.state.party.elements) == len(Element)

    @property
    def goal(self) -> str:
        state = self.state
        if len(state.keys) < len(wilds.SPECIES):
            lacking = ", ".join(name for name in wilds.SPECIES if name not in state.keys)
            return f"Wash the monsters to find their keys: {lacking}."
        if not state.visited:
            return "All three keys! Take the road to the Castle."
        if not self.has_every_element:
            return f"Beat the four Wardens: {len(state.party.elements)} so far."
        return "Open the final door, at the top of the castle, and face the Dragon."

    def obstacle(self, side: Side) -> str:
        """What is in the way out by a side: "barred", "locked", "sealed" or nothing."""
        room, state = self.room, self.state
        assert room
        door = room.door(side)
        if self.challenge and side in room.bars and side != state.came_by:
            return "barred"
        if door == castle.FINAL_DOOR and not self.has_every_element:
            return "sealed"
        return "locked" if door in castle.LOCKED and door not in state.unlocked else ""

    def choices(self) -> list[Choice]:
        state = self.state
        match state.doing:
            case Doing.EXPLORING:
                here = self._in_the_castle(self.room) if self.room else self._in_the_wilds()
                return [*here, Choice("pack", label="Open the pack")]
            case Doing.FIGHTING if state.battle:
                return state.battle.choices()
            case Doing.SHOPPING:
                return [*merchant.choices(state), _LEAVE]
            case Doing.PACKING:
                swaps = (
                    swap
                    for n in range(len(state.party.heroes))
                    for swap in state.party.swap_choices(n)
                )
                return [*state.party.item_choices(in_battle=False), *swaps, _LEAVE]
            case Doing.PONDERING:
                return [*challenges.guesses(state), _LEAVE]
        return []

    def take(self, choice: Choice, opening_hit: bool = False) -> list[Event]:
        """`opening_hit` goes with a fight that the party began by striking first in the field."""
        state = self.state
        if refused := refusal_of(choice, self.choices()):
            return refused
        if state.doing is Doing.FIGHTING and state.battle:
            return state.battle.take(choice) + self._after(state.battle)
        if choice.verb == "leave":
            state.doing = Doing.EXPLORING
            return []
        if state.doing is Doing.SHOPPING:
            return merchant.buy(state, choice)
        if state.doing is Doing.PACKING:
            hero = state.party.heroes[choice.target or 0]
            return (
                state.party.swap(hero, choice.subject)
                if choice.verb == "swap"
                else state.party.take_out(choice.subject).use(hero)
            )
        if state.doing is Doing.PONDERING:
            return self.answer(choice.subject)
        return self._fight(opening_hit) if choice.verb == "fight" else self._explore(choice)

    def answer(self, typed: str) -> list[Event]:
        if self.state.doing is not Doing.PONDERING or not self.room:
            return [Refused(say("Nobody has asked a riddle."))]
        if not typed.strip():
            return [Refused(say("The sphinx waits for an answer."))]
        return challenges.answer(self.state, self.room, typed)

    # What is on offer

    def _in_the_wilds(self) -> Iterator[Choice]:
        state = self.state
        if state.monsters:
            yield Choice("fight", label=f"Fight the {' and '.join(state.monsters)}")
        for name in wilds.LOCATIONS:
            yield Choice("travel", name, label=f"Move on to the {name}")
        yield Choice("merchant", label="Visit the Merchant")
        lacking = [name for name in wilds.SPECIES if name not in state.keys]
        locked = f"The road to the Castle is locked. Keys still to find: {', '.join(lacking)}."
        yield Choice("castle", label="Take the road to the Castle", refusal=locked * bool(lacking))

    def _in_the_castle(self, room: Room) -> Iterator[Choice]:
        state, challenge = self.state, self.challenge
        if challenge and challenge.kind == "riddle":
            yield Choice("riddle", label="Hear the sphinx's riddle")
        elif challenge:
            yield Choice("fight", label=f"Fight {_FOES[challenge.kind]}")
        for piece in room.furniture:
            if f"{room.id}/{piece}" not in state.searched:
                yield Choice(
                    "search", piece, label=f"Search the {' '.join(piece.split('_')[::-1])}"
                )
        if room.merchant:
            yield Choice("merchant", label="Visit the Merchant")
        task = (
            "answer the sphinx" if challenge and challenge.kind == "riddle" else "beat the guards"
        )
        for side in room.sides:
            obstacle, beyond = self.obstacle(side), room.beyond(side)
            why = {
                "barred": f"The way is barred until you {task}.",
                "sealed": "The final door opens only to all four elements.",
                "locked": "" if state.iron_keys else "It is locked, and you have no iron key.",
            }.get(obstacle, "")
            known = (
                "the wilds"
                if beyond is None
                else beyond.title.replace("The ", "the ")
                if beyond.id in state.visited
                else ""
            )
            label = f"{'Unlock the way' if obstacle == 'locked' else 'Go'} {side}"
            yield Choice("go", side, label=f"{label} to {known}" if known else label, refusal=why)

    # What comes of it

    def _explore(self, choice: Choice) -> list[Event]:
        state, room = self.state, self.room
        match choice.verb:
            case "travel":
                return self._travel(choice.subject)
            case "castle":
                return self._enter(castle.ENTRANCE, Side.WEST)
            case "go" if room:
                return self._go(room, Side(choice.subject))
            case "search" if room:
                state.searched.append(f"{room.id}/{choice.subject}")
                return [spoils.treasure(state, name) for name in room.furniture[choice.subject]]
            case "riddle" if room:
                challenges.pose_riddle(state, room)
            case _:
                state.doing = Doing.SHOPPING if choice.verb == "merchant" else Doing.PACKING
        return []

    def _travel(self, location: str) -> list[Event]:
        state = self.state
        state.trips += 1
        maps = [each for each in wilds.LOCATIONS[location] if each != state.place]
        state.place, state.came_by = Dice(f"map/{state.seed}/{state.trips}").pick(maps), ""
        state.monsters = wilds.spawn(state.seed, state.trips, state.victories)
        return [Arrived(self.title)]

    def _go(self, room: Room, side: Side) -> list[Event]:
        state, beyond = self.state, room.beyond(side)
        events: list[Event] = []
        if self.obstacle(side) == "locked":
            state.iron_keys -= 1
            state.unlocked.append(room.door(side))
            events.append(Unlocked(say("The iron key turns, and stays in the lock.")))
        return events + (
            self._enter(beyond, side.opposite) if beyond else self._travel("Overworld")
        )

    def _enter(self, room: Room, by: Side) -> list[Event]:
        state = self.state
        state.place, state.came_by, state.monsters = room.id, by.value, []
        if room.id not in state.visited:
            state.visited.append(room.id)
        return [Arrived(room.title)]

    def _fight(self, opening_hit: bool) -> list[Event]:
        state, size = self.state, len(self.state.party.heroes) - 1
        enemies = (
            challenges.muster(self.challenge, len(state.party.elements))
            if self.challenge
            else wilds.muster(state.monsters, state.victories)
        )
        for enemy in enemies:
            enemy.scaled(tuning.PARTY_HEALTH[size], 1, tuning.PARTY_CROWD[size])
        state.battles += 1
        state.battle = Battle(
            state.party, enemies, Dice(f"battle/{state.seed}/{state.battles}"), questing=True
        )
        state.doing, self.last_battle = Doing.FIGHTING, state.battle
        return state.battle.begin(opening_hit) + self._after(state.battle)

    def _after(self, battle: Battle) -> list[Event]:
        state, room = self.state, self.room
        if battle.outcome is Outcome.UNDECIDED:
            return []
        state.battle = None
        if battle.outcome is Outcome.LOST:
            state.doing = Doing.LOST
            return []
        state.doing = Doing.EXPLORING
        for hero in state.party.heroes:
            hero.health = hero.health or whole(hero.max_health * tuning.WAKING_HEALTH)
            hero.fill_mana(whole(hero.max_mana * tuning.BREATHER_MANA))
        if battle.outcome is Outcome.FLED:
            return []
        if self.challenge and self.challenge.kind == "dragon":
            state.doing = Doing.WON
            return challenges.meet(state, room) if room else []
        found = challenges.meet(state, room) if room else self._keys_from(battle.enemies)
        return spoils.for_victory(state, battle.enemies) + found

    def _keys_from(self, enemies: Sequence[Enemy]) -> list[Event]:
        state = self.state
        state.victories, state.monsters = state.victories + 1, []
        events: list[Event] = []
        for species in (type(enemy).__name__ for enemy in enemies):
            state.defeated[species] = state.defeated.get(species, 0) + 1
            if species not in state.keys and wilds.drops_key(
                state.seed, species, state.defeated[species]
            ):
                state.keys.append(species)
                events.append(
                    Gained(
                        say("It drops the ", (f"{species} Key", Tone.TREASURE), "!"),
                        f"{species.lower()}_key",
                    )
                )
        return events
