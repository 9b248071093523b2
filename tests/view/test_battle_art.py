"""Every picture and sound that a battle can ask for exists."""

from itertools import product

import pytest

from soapknights.battle.battle import Battle
from soapknights.battle.choices import Choice
from soapknights.battle.dice import Dice
from soapknights.battle.elements import Element
from soapknights.battle.enemies import Dragon, Goblin, Skeleton, Vampire
from soapknights.battle.garrison import WARDENS, Guard
from soapknights.battle.heroes import CLASSES, Kin
from soapknights.battle.party import Party
from soapknights.devices import images
from soapknights.devices.audio import Audio
from soapknights.quest.merchant import WEAPONS
from soapknights.quest.spoils import CONSUMABLES
from soapknights.storage.settings import Settings
from soapknights.view.battle import readouts
from soapknights.view.battle.backdrops import Painted
from soapknights.view.battle.director import Director
from soapknights.view.battle.intents import draw_intent
from soapknights.view.battle.log import Log
from soapknights.view.battle.stage import BattleStage

LINEUPS = {
    "monsters": lambda: [Goblin().scaled(4, 2), Skeleton().scaled(3, 2), Vampire().scaled(3, 2)],
    "dragon": lambda: [Dragon(element=Element.FIRE).scaled(1, 0.4)],
    **{f"{element} warden": lambda kind=kind: [kind()] for element, kind in WARDENS.items()},
    **{
        f"{element} guards": lambda e=element: [Guard(race=race, element=e) for race in Kin]
        for element in Element
    },
}


def new_stage():
    return BattleStage(Painted("end"), Audio(), Settings(), lambda *_: None)


@pytest.mark.parametrize(
    ("lineup", "seed"),
    [
        pytest.param(name, seed, marks=[pytest.mark.slow] if seed else [])
        for name, seed in product(LINEUPS, range(6))
    ],
)
def test_any_fight_can_be_acted_out_and_ends_as_the_rules_say(lineup, seed):
    heroes = [kind() for kind in CLASSES.values()]
    party = Party(
        heroes,
        [kind() for kind in CONSUMABLES.values()],
        [kind() for kind in WEAPONS],
        list(Element),
    )
    battle, dice = (
        Battle(party, LINEUPS[lineup](), Dice(str(seed)), questing=True),
        Dice(f"{lineup}{seed}"),
    )
    events = battle.begin(opening_hit=True)
    stage, canvas = new_stage(), images.opaque((640, 360))
    director = Director(battle, stage, Log(), fresh=True)
    while events:
        for _ in director.perform(events):
            stage.update()
            if stage.tick % 50 == 0:
                stage.draw(canvas)
        for who, puppet in director.puppets.items():
            assert (puppet.health, puppet.lift) == (who.health, 0)
            assert puppet.feet == puppet.home
        for enemy in battle.foes:
            readouts.draw_enemy(canvas, enemy, director.puppets[enemy])
            draw_intent(canvas, battle, enemy, director.puppets[enemy])
        open_now = [each for each in battle.choices() if not each.refusal and each.verb != "run"]
        events = battle.take(dice.pick(open_now)) if open_now else []
    assert battle.outcome in ("won", "lost")


def test_a_warden_holds_its_pose_while_it_guards():
    warden = WARDENS[Element.EARTH]()
    battle = Battle(Party([CLASSES["knight"]()]), [warden], Dice("pose"))
    battle.begin()
    stage = new_stage()
    director = Director(battle, stage, Log(), fresh=True)
    for _ in director.perform(battle.take(Choice("skip"))):
        stage.update()
    assert (warden.guarding, director.puppets[warden].clip) == (True, "defend")
