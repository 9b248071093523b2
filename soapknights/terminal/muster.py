"""Asks who a hero is."""

from soapknights.battle import tuning
from soapknights.battle.choices import Tone, Words, say, tidy_name
from soapknights.battle.heroes import CLASSES, Kin, Player
from soapknights.terminal.console import Console


def ask_hero(console: Console, with_kin: bool = False, prompt: str = "Your hero's name:") -> Player:
    """A name, a class and perhaps a kin. With no name, the hero goes by the class's."""
    typed = console.read(prompt)
    kinds, kins = list(CLASSES.values()), list(Kin)
    kind = kinds[console.pick("Which class?", [_class_line(each) for each in kinds])]
    kin = Kin.HUMAN
    if with_kin:
        kin = kins[console.pick("Which kin?", [_kin_line(each) for each in kins])]
    return kind(tidy_name(typed, kind.title), kin=kin)


def _class_line(kind: type[Player]) -> Words:
    return say(
        f"{kind.title:<10}",
        (f"{kind.stats.health:>3} HP  ", Tone.HEALING),
        (f"{kind.stats.mana} MP  ", Tone.MANA),
        (f"{kind().power:>2.0f} damage", Tone.DAMAGE),
        f"\n     {kind.special_name}: {kind.special_about}",
    )


def _kin_line(kin: Kin) -> Words:
    health, damage = tuning.KINS[kin]
    return say(
        f"{kin.label:<7}",
        (f"{health:>4.0%} health  ", Tone.HEALING),
        (f"{damage:>4.0%} damage", Tone.DAMAGE),
    )
