"""The party's figures outside a battle: its HUD, its purse and its sheet."""

from pygame import Rect, Surface

from soapknights.battle.choices import verb_label
from soapknights.battle.elements import Element
from soapknights.battle.heroes import Player
from soapknights.language import _
from soapknights.quest import spoils, wilds
from soapknights.quest.state import State
from soapknights.ui import colours, panels, text
from soapknights.ui.words import draw_icon
from soapknights.view.bars import Gauge
from soapknights.view.battle.readouts import (
    BLUE,
    DETAIL_WIDTH,
    GREEN,
    ROW_HEIGHT,
    draw_detail,
    draw_hero,
)
from soapknights.view.outfits import draw_portrait
from soapknights.world.geometry import Point
from soapknights.world.tuning import SCREEN

_GOLD = colours.CREAM, colours.GOLD, colours.BRASS
_DETAIL_PITCH = 27


def draw_party_hud(canvas: Surface, state: State) -> None:
    heroes = state.party.heroes
    panels.draw_panel(canvas, Rect(6, 6, 6 + 80 * len(heroes), 30))
    for place, hero in enumerate(heroes):
        x = 11 + 80 * place
        draw_portrait(canvas, hero, x, 11)
        text.BODY.draw(canvas, f"{hero.health}/{hero.max_health}", x + 24, 11)
        Gauge(hero.health / hero.max_health, 0).draw(canvas, Rect(x + 24, 21, 50, 4), GREEN)
        Gauge(hero.mana / hero.max_mana, 0).draw(canvas, Rect(x + 24, 27, 50, 3), BLUE)
    draw_purse(canvas, state, SCREEN[0] - 6, 6)


def draw_purse(canvas: Surface, state: State, right: int, top: int) -> None:
    """Coins, and the keys or the elements being gathered. One not yet found is a dot."""
    if state.visited:
        slots: list[str] = [each if each in state.party.elements else "" for each in Element]
        counts = [("iron_key", state.iron_keys), ("coin", state.coins)]
    else:
        slots = [f"{each}_key" if each in state.keys else "" for each in wilds.SPECIES]
        counts = [("coin", state.coins)]
    width = 17 * len(slots) + sum(24 + text.BOLD.width(str(count)) for _, count in counts) + 14
    panel = Rect(right - width, top, width, 24)
    panels.draw_panel(canvas, panel)
    x = panel.x + 5
    for icon in slots:
        if icon:
            draw_icon(canvas, icon, x + 8, panel.centery)
        else:
            canvas.fill(colours.DUSK, (x + 6, panel.centery - 2, 4, 4))
        x += 17
    for icon, count in counts:
        draw_icon(canvas, icon, x + 12, panel.centery)
        x = text.LABEL.draw(canvas, str(count), x + 22, panel.centery - 4) + 2


def draw_party_sheet(canvas: Surface, state: State, place: int, panel: Rect) -> None:
    """Everyone's health and mana, and all about the hero in one place."""
    hero, x = state.party.heroes[place], panel.x + 6
    y = _draw_heroes(canvas, state, place, (x, panel.y + 7), ROW_HEIGHT + 1)
    assert hero.weapon and hero.armor
    weapon = _("{weapon}, damage +{damage}").format(
        weapon=hero.weapon.label, damage=hero.weapon.damage
    )
    details = (
        _about(hero),
        (hero.weapon.icon, weapon, hero.weapon.knack),
        (hero.armor.icon, hero.armor.label, hero.armor.about),
    )
    for row, (icon, name, about) in enumerate(details):
        draw_detail(canvas, icon, name, about, (x, y + 5 + row * _DETAIL_PITCH))
    _draw_level(canvas, state, x, y + 5 + len(details) * _DETAIL_PITCH)


def draw_customers(canvas: Surface, state: State, place: int, panel: Rect) -> None:
    """The party in three rows. A small one has room for more about it."""
    panels.draw_panel(canvas, panel)
    heroes, x = state.party.heroes, panel.x + 6
    y = _draw_heroes(canvas, state, place, (x, panel.y + 5), ROW_HEIGHT)
    if len(heroes) < 3:
        draw_detail(canvas, *_about(heroes[place]), (x, y + 1))
    if len(heroes) < 2:
        _draw_level(canvas, state, x, y + ROW_HEIGHT + 2)


def draw_gear(canvas: Surface, hero: Player, x: int, y: int) -> None:
    """What he has now, in one line, to compare with what is for sale."""
    assert hero.weapon and hero.armor
    for item, figure in ((hero.weapon, hero.weapon.damage), (hero.armor, hero.armor.max_defence)):
        draw_icon(canvas, item.icon, x + 8, y + 4)
        x = text.NOTE.draw(canvas, f"{item.label} +{figure}", x + 19, y) + 10


def _draw_heroes(canvas: Surface, state: State, place: int, at: Point, pitch: int) -> int:
    """Returns the y beneath them."""
    heroes, (x, y) = state.party.heroes, at
    for row, hero in enumerate(heroes):
        draw_hero(canvas, hero, x, y + row * pitch, active=row == place and len(heroes) > 1)
    return y + len(heroes) * pitch


def _about(hero: Player) -> tuple[str, str, str]:
    ranks = " ".join(f"{verb_label(verb)}+{rank}" for verb, rank in hero.ranks.items())
    if text.SMALL.width(ranks) > DETAIL_WIDTH:
        ranks = _("Upgrades: {names}").format(
            names=f"+{sum(hero.ranks.values())}"
        )  # Translators: as in "Elf Knight". "{kind} ({kin})" will do.
    who = _("{kin} {kind}, damage {damage}")
    who = who.format(kin=hero.kin.label, kind=_(hero.title), damage=round(hero.power))
    return hero.kin, who, ranks or _("No upgrades yet.")


def _draw_level(canvas: Surface, state: State, x: int, y: int) -> None:
    needed = spoils.experience_needed(state.level)
    level = _("Level {level}, and {experience} of {needed} to the next")
    level = level.format(level=state.level, experience=state.experience, needed=needed)
    draw_detail(canvas, "experience", level, "", (x, y))
    Gauge(min(state.experience / needed, 1), 0).draw(canvas, Rect(x + 28, y + 12, 200, 3), _GOLD)
