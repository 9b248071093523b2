"""What must hold of a state that comes from a file, for the rules to be safe with it."""

from collections.abc import Iterator, Sequence

from soapknights.battle.battle import Battle
from soapknights.battle.choices import LONGEST_NAME, Outcome
from soapknights.battle.combatant import Combatant
from soapknights.battle.enemies import Dragon
from soapknights.battle.enemy import Enemy
from soapknights.battle.garrison import Guard, Warden
from soapknights.battle.heroes import SKILLS, Player
from soapknights.battle.items import DragonBreath
from soapknights.battle.moves import Move
from soapknights.quest import challenges, tuning, ways, wilds
from soapknights.quest.castle import IRON_KEY, ROOMS, Side
from soapknights.quest.quest import LARGEST_PARTY
from soapknights.quest.state import Doing, State

_LARGEST_GROUP = max(tuning.GROUP_SHARES)
_MIGHTIEST = 100_000  # health or power
_MOST_HITS = 10
_CLIPS = ("attack", "special", "breath", "charge", "defend")


def faults(state: State) -> Iterator[str]:
    """Unknown ids of places, furniture and riddles are no fault: `settle` sees to those."""
    party, heroes = state.party, state.party.heroes
    if not 1 <= len(heroes) <= LARGEST_PARTY:
        yield "the party is too small or too large"
    if state.doing is Doing.LOST or not any(hero.health for hero in heroes):
        yield "the whole party has fallen"
    if not all(map(_is_sound_hero, heroes)):
        yield "a hero is impossible"
    if any(isinstance(weapon, DragonBreath) for weapon in party.weapons):
        yield "a spare weapon is impossible"
    if _repeats(party.elements) or _repeats(state.keys):
        yield "a key or an element is held twice"
    if not {*state.keys, *state.monsters} <= wilds.SPECIES.keys():
        yield "a key or a monster is of no known species"
    if len(state.monsters) > _LARGEST_GROUP:
        yield "there are too many monsters"
    if state.came_by not in ("", *Side):
        yield "the room was entered by no known side"
    if state.level < 1:
        yield "the level is impossible"
    if (state.doing is Doing.FIGHTING) != bool(state.battle):
        yield "the battle is missing or out of place"
    if state.battle and not _is_sound_battle(state.battle):
        yield "the battle is impossible"


def settle(state: State) -> None:
    """Fit a sound state to the castle as it is now, which may have been edited since the save."""
    state.party.tell_namesakes_apart()
    if not state.room and not wilds.location_of(state.place):
        _stop(state)
        if state.visited:
            ways.enter_the_castle(state)
        else:
            ways.travel(state, wilds.START)
    if room := state.room:
        state.monsters = []
        if state.came_by not in room.sides:
            unbarred = [side for side in room.sides if side not in room.bars]
            state.came_by = (unbarred or room.sides)[0].value
    _settle_the_doing(state)
    _settle_the_bosses(state)
    _settle_the_keys(state)


def _settle_the_keys(state: State) -> None:
    """A key that now lies where the party has already been is theirs."""
    found: list[str] = []
    for room in ROOMS.values():
        if room.challenge and room.id in state.met:
            found += room.challenge.prize
        for piece, finds in room.furniture.items():
            found += finds if f"{room.id}/{piece}" in state.searched else ()
    state.iron_keys = max(state.iron_keys, found.count(IRON_KEY) - len(state.unlocked))


def _settle_the_bosses(state: State) -> None:
    """One who counts as beaten cannot be fought again, so what that won must not be missing."""
    for room in ROOMS.values():
        if (challenge := room.challenge) and room.id in state.met:
            if challenge.element and challenge.element not in state.party.elements:
                state.party.elements.append(challenge.element)
            if challenge.kind == "dragon":
                state.doing, state.battle = Doing.WON, None


def _settle_the_doing(state: State) -> None:
    challenge = state.challenge
    asking = challenge is not None and challenge.kind == "riddle"
    opposed = bool(state.monsters or (challenge and not asking))
    if state.doing is Doing.PONDERING and asking:
        challenges.pose_riddle(state)
    elif state.doing is Doing.PONDERING or (state.battle and not opposed):
        _stop(state)


def _stop(state: State) -> None:
    if state.doing is not Doing.WON:
        state.doing, state.battle = Doing.EXPLORING, None


def _repeats(values: Sequence[str]) -> bool:
    return len(set(values)) < len(values)


def _is_sound(who: Combatant) -> bool:
    return (
        who.health <= who.max_health <= _MIGHTIEST
        and who.mana <= who.max_mana
        and who.power <= _MIGHTIEST
        and who.guard <= 1
    )


def _is_sound_hero(hero: Player) -> bool:
    return (
        _is_sound(hero)
        and len(hero.name) <= LONGEST_NAME
        and hero.armor is not None
        and hero.weapon is not None
        and not isinstance(hero.weapon, DragonBreath)
        and all(rank <= len(tuning.UPGRADE_PRICES) for rank in hero.ranks.values())
        and all(hero.cost_of(verb) >= 0 for verb in SKILLS)
    )


def _is_sound_battle(battle: Battle) -> bool:
    size = len(battle.party.heroes)
    return (
        battle.outcome is Outcome.UNDECIDED
        and battle.turn < size
        and battle.hero.health > 0
        and 0 < len(battle.foes) <= len(battle.enemies) <= _LARGEST_GROUP
        and all(map(_is_sound_enemy, battle.enemies))
        and all(
            foe.intent and foe.intent.target < size and _is_sound_move(foe.intent.move)
            for foe in battle.foes
        )
    )


def _is_sound_enemy(enemy: Enemy) -> bool:
    if isinstance(enemy, Dragon) and not enemy.weapon:
        return False
    if isinstance(enemy, Guard | Warden) and not enemy.element:
        return False
    return _is_sound(enemy) and enemy.brace <= 1


def _is_sound_move(move: Move) -> bool:
    shares = move.saps, move.guards, move.mends, move.poise
    if move.shifts and not move.power:
        return False
    return move.hits <= _MOST_HITS and max(shares) <= 1 and move.clip in _CLIPS
