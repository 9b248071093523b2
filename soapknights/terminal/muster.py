"""Asks who a hero is."""

from soapknights.battle import amounts, tuning
from soapknights.battle.choices import Run, Tone, Words, say, tidy_name
from soapknights.battle.heroes import CLASSES, Kin, Player
from soapknights.language import _
from soapknights.terminal.console import Console
from soapknights.terminal.lines import columns, padded


def ask_hero(console: Console, prompt: str, with_kin: bool = False) -> Player:
    """A name, a class and perhaps a kin. With no name, the hero goes by the class's."""
    typed = console.read(prompt)
    kinds, kins = list(CLASSES.values()), list(Kin)
    kind = kinds[console.pick(_("Which class?"), [_class_line(each) for each in kinds])]
    kin = Kin.HUMAN
    if with_kin:
        # Translators: Elf, Human or Dwarf.
        kin = kins[console.pick(_("Which kin?"), [_kin_line(each) for each in kins])]
    return kind(tidy_name(typed, kind.title), kin=kin)


def _class_line(kind: type[Player]) -> Words:
    hero, width = kind(), max(columns(_(each.title)) for each in CLASSES.values())
    return say(
        padded(_(kind.title), width + 2),
        _aligned(amounts.health(kind.stats.health), kind.stats.health, 3),
        "  ",
        amounts.mana(kind.stats.mana),
        "  ",
        _aligned(amounts.damage(round(hero.power)), round(hero.power), 2),
        f"\n     {hero.special_label}: {hero.special_about}",
    )


def _kin_line(kin: Kin) -> Words:
    health, damage = map(amounts.percent, tuning.KINS[kin])
    return say(
        padded(kin.label, max(columns(each.label) for each in Kin) + 2),
        _aligned((_("{percent}% health").format(percent=health), Tone.HEALING), health, 3),
        "  ",
        _aligned((_("{percent}% damage").format(percent=damage), Tone.DAMAGE), damage, 3),
    )


def _aligned(run: Run, figure: int, digits: int) -> Run:
    return " " * (digits - len(str(figure))) + run[0], run[1]
