"""Every screen of the Arena and the Quest can be read, in longer words than English's."""

import pytest

from soapknights.battle.choices import Choice, Outcome
from soapknights.battle.elements import Element
from soapknights.battle.gauntlet import Gauntlet
from soapknights.battle.heroes import CLASSES, SKILLS, Assassin, Kin, Knight, Wizard
from soapknights.battle.items import PorcelainPlate
from soapknights.battle.tourney import STANDARD, new_draw
from soapknights.language import _
from soapknights.quest import castle, merchant, spoils, wilds
from soapknights.quest.caches import CACHES
from soapknights.quest.events import Gained
from soapknights.quest.riddles import RIDDLES
from soapknights.quest.state import Doing
from soapknights.scenes.arena import gauntlet as gauntlet_screens
from soapknights.scenes.arena.battle import BattleScene, Billing
from soapknights.scenes.arena.choosing import ChoosingScene
from soapknights.scenes.arena.menu import ArenaScene
from soapknights.scenes.arena.muster import MusterScene
from soapknights.scenes.arena.tourney import TourneyScene
from soapknights.scenes.quest import ceremony, patter, queen
from soapknights.scenes.quest.castle_map import MapScene
from soapknights.scenes.quest.endings import conclude
from soapknights.scenes.quest.field import FieldScene
from soapknights.scenes.quest.journey import Journey
from soapknights.scenes.quest.menu import QuestMenuScene
from soapknights.scenes.quest.merchant import MerchantScene
from soapknights.scenes.quest.pack import PackScene
from soapknights.scenes.quest.riddle import RiddleScene
from soapknights.scenes.talk import TalkScene
from soapknights.storage.quests import QuestFile
from soapknights.ui import words
from soapknights.view.battle.backdrops import Painted
from tests.languages.proofreader import Flaw, Proofreader
from tests.languages.pseudo import speak_it
from tests.quest.shortcuts import do, fight, in_room, lose, new, win

slow, proofreads = pytest.mark.slow, pytest.mark.proofreads
NAMES = "Rosalind", "Cuthbert", "Bo"
CAPS = "Enter", "Esc", "Tab", "Space"  # as they are printed on the keys
TYPED_TICKS = 120  # by which words that type themselves out are whole


class Tour:
    """Goes from screen to screen, and gathers all the faults before it fails."""

    def __init__(self, player, proofreader):
        self.player, self.game, self._proofreader = player, player.game, proofreader
        self.faults = {}
        self.wrapped = []  # coloured words, of which only as many lines are drawn as fit

    def show(self, scene):
        self.game.scenes.go(scene)
        self.game.scenes.apply_changes()
        return scene

    def read(self, but=()):
        self.wrapped.clear()
        self._proofreader.picture.set_clip((0, 0, 1, 1))  # Only where things go matters here.
        found = self._proofreader.faults(self.game, (*NAMES, *CAPS), but)
        runs = [run for lines in self.wrapped for line in lines for run, _tone in line]
        lost = {run for run in runs if run.strip()}.difference(self._proofreader.words)
        if not self.player.scene.overlay:
            found += [(Flaw.CUT_OFF, run) for run in lost]
        self.faults |= dict.fromkeys((self.player.sees, *fault) for fault in found)

    def read_each(self, menu, first=0):
        """With the cursor on each item."""
        for place in range(first, len(menu.items)):
            menu.index = place
            self.read()

    def press(self, menu, place):
        menu.items[place].action()
        self.game.scenes.apply_changes()

    def wait(self, ticks):
        for _tick in range(ticks):
            self.player.scene.update()
            self.game.scenes.apply_changes()

    def settle(self):
        """Let a turn be acted out, and its figures fade."""
        scene = self.player.scene
        while scene.busy:
            scene.update()
        for _tick in range(60):
            scene.stage.numbers.update()
        self.game.scenes.apply_changes()

    def read_the_story(self):
        while self.player.sees.endswith(("StoryScene", "EndingScene", "TalkScene")):
            self.wait(TYPED_TICKS)
            self.read()
            self.player.tap("return")

    def journey(self, quest):
        return Journey(self.game, quest, QuestFile(self.game.folder, pytest.fail))

    def battle(self, quest):
        billing = Billing(quest, quest.state.battle, [], Painted("village"), print, str)
        scene = self.show(BattleScene(self.game, billing))
        self.settle()
        return scene


@pytest.fixture
def tour(player, proofreader, monkeypatch):
    monkeypatch.setattr("secrets.randbits", lambda bits: 3)
    someone = Tour(player, proofreader)
    wrap = words.wrap_words

    def watched(*given):
        someone.wrapped.append(wrap(*given))
        return someone.wrapped[-1]

    monkeypatch.setattr(words, "wrap_words", watched)
    yield someone
    assert list(someone.faults) == []


def heroes(size):
    kinds = zip((Wizard, Assassin, Knight), NAMES, (Kin.DWARF, Kin.HUMAN, Kin.ELF), strict=True)
    party = [kind(name, kin=kin) for kind, name, kin in kinds][:size]
    for hero in party:
        hero.max_health, hero.health, hero.max_mana, hero.mana = 900, 800, 99, 90
        hero.armor, hero.ranks = PorcelainPlate(), dict.fromkeys(SKILLS, 1)
    return party


def laden(quest):
    """With one of everything."""
    party = quest.state.party
    party.items += [kind() for kind in spoils.CONSUMABLES.values()]
    party.weapons += [kind() for kind in merchant.WEAPONS]
    party.elements[:] = Element
    for hero, element in zip(party.heroes, Element, strict=False):
        hero.element = element
    vars(quest.state).update(level=12, experience=345, iron_keys=2, coins=1234)
    return quest


def at_every_stage():
    """Each has another goal."""
    keys = list(wilds.SPECIES)
    yield from (new(), new(keys=keys), new(keys=keys, level=20))
    yield in_room("gatehouse")
    yield laden(in_room("gatehouse", visited=list(castle.ROOMS)))


# The Arena


@slow
@proofreads("ArenaScene")
def test_the_arenas_menu(tour):
    tour.show(ArenaScene(tour.game))
    tour.read()
    bests = tour.game.progress.arena
    for who in (*(each.id for each in STANDARD), "draw"):
        bests._keep("tourney", who, "life", 123)
    bests._keep("gauntlet", "knight", "fights", 3)
    bests._keep("gauntlet", "assassin", "turns", 34)
    tour.read()


@slow
@pytest.mark.parametrize("party", [False, True])
@proofreads("MusterScene")
def test_the_muster(tour, party):
    menu = tour.show(MusterScene(tour.game, _("THE GAUNTLET"), print, party)).menu
    for _step in CLASSES:
        menu.items[int(party)].value = NAMES[0]
        menu.index = int(party)
        tour.read()
        for row in list(menu.items):
            row.slide(1)


@slow
@proofreads("BattleScene", "BattleVerdict")
def test_the_gauntlets_boons_and_verdicts(tour):
    run = Gauntlet(Knight(NAMES[0]))
    gauntlet_screens._fight(tour.game, run, run.opening)
    while tour.game.scenes.apply_changes() or tour.player.sees == "BattleScene":
        tour.settle()
        tour.read()
        scene = tour.player.scene
        scene.pause()
        tour.read()
        tour.game.scenes.pop()
        tour.game.scenes.apply_changes()
        tour.game.scenes.push(gauntlet_screens._verdict(tour.game, run))
        tour.read()
        tour.game.scenes.pop()
        while run.battle.outcome is Outcome.UNDECIDED:
            run.battle.enemies[0].health = 1
            run.take(Choice("strike", target=0))
        scene.ask()
        tour.game.scenes.apply_changes()
        tour.read_each(tour.player.menu)
        if run.resting:
            tour.press(tour.player.menu, 2)
    assert run.outcome is Outcome.WON


@slow
@pytest.mark.parametrize(("seed", "place"), [(None, 0), (None, -1), (1, 0)])
@proofreads("TourneyScene")
def test_the_tourney(tour, seed, place):
    scene = tour.show(TourneyScene(tour.game, new_draw(seed) if seed else STANDARD))
    while tour.player.scene is scene:
        tour.read()
        choices = [each for each in scene.tourney.choices() if not each.refusal]
        scene._take(choices[place])
        tour.settle()
    tour.read()


# Battles

_FIGHTS = ["", "antechamber", "furnace", "conservatory", "aviary", "baths", "throne"]


@slow
def test_each_enemys_cards(tour):
    for room in _FIGHTS:
        read_the_cards(tour, room, 3)
    read_the_cards(tour, "", 1)


def read_the_cards(tour, room, size):
    party = heroes(size)
    quest = laden(in_room(room, *party) if room else new(*party, monsters=list(wilds.SPECIES)))
    battle = fight(quest)
    for foe in battle.foes:
        foe.health = foe.health * 2 // 5  # Healers then heal.
    for _round in range(4):
        tour.battle(quest)
        tour.read()
        for hero in party:
            hero.health = hero.max_health
            do(quest, "skip")


@slow
def test_every_order(tour):
    quest = laden(in_room("antechamber", *heroes(3)))
    fight(quest)
    for hero, weapon in zip(quest.state.party.heroes, reversed(merchant.WEAPONS), strict=False):
        hero.weapon = weapon()
        scene = tour.battle(quest)
        orders, verbs = scene.orders, scene.orders.menus[0]
        for place, order in enumerate(verbs.items):
            verbs.index = place
            tour.read()
            first = hero is quest.state.party.heroes[0]
            if len(order.choices) > 1 and (first or order.icon == "special"):
                order.action()
                tour.read_each(orders.menus[-1])
                orders.back()
        scene._give(quest.choices()[0])
        tour.read()
        do(quest, "skip")


@slow
@pytest.mark.parametrize("screen", ["battle", "tourney", "boons", "field"])
def test_a_change_of_language_in_the_pause_menu_reaches_the_screen_beneath(
    player, monkeypatch, screen
):
    tour = Tour(player, Proofreader(monkeypatch))
    quest, run = new(*heroes(1)), Gauntlet(Knight(NAMES[0]))
    if screen == "battle":
        fight(quest)
        tour.battle(quest)
    elif screen == "boons":
        run.battle.outcome = Outcome.WON
        tour.show(ChoosingScene(tour.game, "PICK A BOON", run.choices, print))
    elif screen == "field":
        tour.show(FieldScene(tour.journey(quest))).view.announce("")
    else:
        tour.show(TourneyScene(tour.game))
    player.tap("escape")
    assert player.sees == "TurnPauseScene"
    speak_it(monkeypatch)
    for scene in tour.game.scenes.stack:
        scene.reword()
    tour.read()
    player.tap("escape")
    tour.read()
    assert list(tour.faults) == []


# The Quest


@slow
@proofreads("QuestMenuScene", "_EndingScene")
def test_the_quests_menu_and_stories(tour):
    tour.show(QuestMenuScene(tour.game))._begin(heroes(3))
    tour.game.scenes.apply_changes()
    tour.read_the_story()
    journey = tour.journey(in_room("throne", *heroes(3)))
    journey.file.save(journey.quest, refuge=True)
    win(journey.quest)
    tour.show(MapScene(journey))
    conclude(journey, print)
    tour.game.scenes.apply_changes()
    tour.read_the_story()
    assert tour.player.sees == "BattleVerdict"
    tour.read()
    menu = tour.show(QuestMenuScene(tour.game)).menu
    tour.read()
    tour.press(menu, 1)
    tour.read()
    journey = tour.journey(new())
    lose(journey.quest)
    conclude(journey, print)
    tour.read()
    (tour.game.folder / "quest.json").unlink()
    tour.show(QuestMenuScene(tour.game))
    tour.read()


@slow
def test_the_queens_other_words(tour):
    every_chest = new(searched=[cache.id for cache in CACHES]).state
    for exchange in (queen.at_the_gate(), queen.last_word(every_chest)):
        for line in exchange:
            tour.show(TalkScene(tour.game, (line,)))
            tour.wait(TYPED_TICKS)
            tour.read()


@proofreads("MapScene")
def test_the_map(tour):
    for quest in at_every_stage():
        tour.show(MapScene(tour.journey(quest)))
        tour.read()


@slow
@proofreads("ChoosingScene", "FieldScene", "TurnPauseScene")
def test_the_field_with_each_goal(tour):
    for quest in at_every_stage():
        scene = tour.show(FieldScene(tour.journey(quest)))
        tour.wait(30)
        tour.read()
        scene.interrupt()
        tour.read()
        if not quest.room:
            tour.game.scenes.pop()
            scene._use("road", Choice("road"))
            tour.game.scenes.apply_changes()
            tour.read_each(tour.player.menu)


@slow
def test_what_is_said_and_found_in_a_room(tour):
    journey = tour.journey(in_room("antechamber", *heroes(3)))
    scene = tour.show(FieldScene(journey))
    scene.view.announce("")
    knight = scene.field.world.knight
    for mark in scene.field.marks.values():
        knight.box.midbottom = mark
        tour.read()
    state = journey.quest.state
    for find in (*spoils.BOOSTS, *spoils.CONSUMABLES, castle.IRON_KEY, "coins"):
        journey.news.add([spoils.treasure(state, find)])
    journey.news.add(win(journey.quest))
    for _find in range(14):
        for _tick in range(31):
            journey.news.update()
        tour.read(but=[Flaw.COVERED, Flaw.OVERLAPS])  # News slides in over what is said.


@slow
@pytest.mark.parametrize(
    ("stall", "size"),
    [(MerchantScene, 3), pytest.param(PackScene, 1, marks=proofreads("PackScene"))],
)
def test_each_line_of_the_shop_and_the_pack(tour, stall, size):
    quest = laden(in_room("great_hall", *heroes(size)))
    quest.state.coins, quest.state.doing = 60, Doing.SHOPPING if stall.priced else Doing.PACKING
    scene = tour.show(stall(tour.journey(quest)))
    tour.wait(TYPED_TICKS)
    for tab in range(len(stall.tabs)):
        tour.press(scene.menu, tab)
        tour.read_each(scene.menu, scene._first_line)
        tour.press(scene.menu, scene._first_line)
        tour.wait(TYPED_TICKS)
        tour.read()
    for weapon in merchant.WEAPONS:
        quest.state.party.heroes[0].weapon = weapon()
        tour.read()


def _lines_in(table):
    if isinstance(table, str):
        return [table]
    inner = table.values() if isinstance(table, dict) else table
    return [line for each in inner for line in _lines_in(each)]


@slow
@proofreads("MerchantScene")
def test_all_the_merchants_patter(tour):
    scene = tour.show(MerchantScene(tour.journey(new(doing=Doing.SHOPPING))))
    tables = [
        table
        for name, table in vars(patter).items()
        if name.isupper() and name.startswith("_") and not isinstance(table, float)
    ]
    for line in _lines_in(tables):
        scene.shop.say(_(line), "plain")
        tour.wait(TYPED_TICKS)
        tour.read()


@pytest.mark.parametrize("device", ["key", pytest.param("pad", marks=slow)])
@proofreads("RiddleScene")
def test_every_riddle(tour, proofreader, device):
    # A pad shows one of the list of answers, and so only the first of the list's brackets.
    but = [Flaw.CUT_OFF] if device == "pad" and proofreader.pseudo else []
    tour.game.input.seat.device = device
    for key in RIDDLES:
        quest = in_room("library", riddles={"library": key}, misses={"library": 9})
        do(quest, "riddle")
        tour.show(RiddleScene(tour.journey(quest)))._hear(quest.answer(NAMES[0]), NAMES[0])
        tour.read(but)


@slow
@proofreads("CeremonyScene")
def test_each_ceremony(tour):
    quest = laden(in_room("gatehouse"))
    fight(quest)
    stage = tour.battle(quest).stage
    won = [Gained((), prize) for prize in ceremony._BILLINGS]
    for prize in ceremony.prizes_in(won, quest.state):
        tour.show(ceremony.CeremonyScene(tour.game, stage, [prize]))
        tour.wait(TYPED_TICKS)
        tour.read()
