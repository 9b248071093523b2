"""The party's panel, the enemies' health, and the ring of the elements."""

from pygame import Rect, Surface

from soapknights.battle.elements import Element
from soapknights.battle.enemies import Dragon
from soapknights.battle.enemy import Enemy
from soapknights.battle.heroes import Player
from soapknights.battle.party import Party
from soapknights.devices import images
from soapknights.language import N_, _
from soapknights.ui import colours, panels, text
from soapknights.ui.words import draw_icon
from soapknights.view import outfits
from soapknights.view.bars import Gauge
from soapknights.view.battle.puppet import Puppet
from soapknights.world.geometry import Point

ROW_HEIGHT, DETAIL_WIDTH = 23, 222
PARTY_PANEL = Rect(2, 281, 256, 77)
_BOSS_PANEL = Rect(384, 6, 250, 30)
GREEN = colours.LEAF, colours.GRASS, colours.GREEN
BLUE = colours.WATER, colours.BLUE, colours.NAVY
_HP, _MP = text.Style(text.SMALL, colours.LEAF), text.Style(text.SMALL, colours.WATER)
_ACTIVE = text.Style(text.SMALL, colours.GOLD)
_DRAGONS = {
    Element.FIRE: N_("Fire Dragon"),
    Element.EARTH: N_("Earth Dragon"),
    Element.WIND: N_("Wind Dragon"),
    Element.WATER: N_("Water Dragon"),
}


def icon_of(party: Party, subject: str) -> str:
    """Of an item or a spare weapon, by its id, or of an element."""
    icons = {each.id: each.icon for each in (*party.items, *party.weapons)}
    return icons.get(subject, subject)


def draw_portrait(canvas: Surface, look: str, x: int, y: int) -> None:
    canvas.fill(colours.INK, (x - 1, y - 1, 22, 22))
    canvas.fill(colours.NAVY, (x, y, 20, 20))
    canvas.blit(*images.sheet(f"battle/{look}")["portrait"].frame().at(x, y))


def draw_hero(
    canvas: Surface,
    hero: Player,
    x: int,
    y: int,
    puppet: Puppet | None = None,
    active: bool = False,
) -> None:
    """One row, 246 by 22. A puppet gives the figures that are shown so far."""
    health, mana = (puppet.health, puppet.mana) if puppet else (hero.health, hero.mana)
    if active:
        canvas.fill(colours.DUSK, (x - 1, y - 1, 250, 23))
        canvas.fill(colours.GOLD, (x - 1, y - 1, 2, 23))
    outfits.draw_portrait(canvas, hero, x + 3, y)
    name_end = (_ACTIVE if active else text.BODY).draw(canvas, hero.label, x + 27, y + 1)
    if hero.armor:
        draw_icon(canvas, "armour" if hero.armor.durability else "armour_broken", x + 32, y + 15)
        text.NOTE.draw(canvas, str(hero.armor.durability), x + 41, y + 12)
    if hero.element:
        draw_icon(canvas, hero.element, x + 65, y + 15)
    if hero.poised:
        draw_icon(canvas, "critical", x + 81, y + 15)
    health_bar, mana_bar = Rect(x + 96, y + 13, 82, 5), Rect(x + 186, y + 13, 58, 5)
    (puppet.gauge if puppet else Gauge(health / hero.max_health, 0)).draw(canvas, health_bar, GREEN)
    Gauge(mana / hero.max_mana, 0).draw(canvas, mana_bar, BLUE)
    if name_end + 2 < health_bar.x:  # A wide name takes its place.
        _HP.draw(canvas, _("HP"), health_bar.x, y + 2)
    _MP.draw(canvas, _("MP"), mana_bar.x, y + 2)
    text.BODY.draw(canvas, f"{health}/{hero.max_health}", health_bar.right, y + 2, 1)
    text.BODY.draw(canvas, f"{mana}/{hero.max_mana}", mana_bar.right, y + 2, 1)


def draw_party(canvas: Surface, party: Party, puppets: list[Puppet], turn: int | None) -> None:
    panels.draw_panel(canvas, PARTY_PANEL)
    x, y = PARTY_PANEL.x + 4, PARTY_PANEL.y + 5
    for place, hero in enumerate(party.heroes):
        draw_hero(canvas, hero, x, y + place * ROW_HEIGHT, puppets[place], place == turn)
    if len(party.heroes) == 1:  # There is room for the gear.
        hero = party.heroes[0]
        assert hero.weapon and hero.armor
        weapon, armor, y = hero.weapon, hero.armor, y + 2 + ROW_HEIGHT
        draw_detail(canvas, weapon.icon, f"{weapon.label}. {weapon.figures}", weapon.knack, (x, y))
        draw_detail(canvas, armor.icon, armor.label, armor.about, (x, y + ROW_HEIGHT))


def draw_detail(canvas: Surface, icon: str, name: str, about: str, at: Point) -> None:
    """A row that lines up with a hero's."""
    x, y = at
    draw_icon(canvas, icon, x + 13, y + 9)
    text.BODY.draw_within(canvas, name, x + 27, y, DETAIL_WIDTH)
    text.NOTE.draw(canvas, text.SMALL.fit(about, DETAIL_WIDTH), x + 27, y + 10)


def draw_enemy(canvas: Surface, enemy: Enemy, puppet: Puppet) -> None:
    if puppet.spent:
        return
    figures = f"{puppet.health}/{puppet.max_health}"
    if enemy.boss:
        panel = _BOSS_PANEL
        panels.draw_panel(canvas, panel)
        draw_icon(canvas, enemy.element or "crown", panel.x + 15, panel.centery)
        name = (
            _(_DRAGONS[enemy.element])
            if isinstance(enemy, Dragon) and enemy.element
            else enemy.label
        )
        room = panel.width - 41 - text.SMALL.width(figures)
        text.LABEL.draw_within(canvas, name.upper(), panel.x + 28, panel.y + 6, room)
        text.BODY.draw(canvas, figures, panel.right - 7, panel.y + 6, 1)
        puppet.gauge.draw(canvas, Rect(panel.x + 29, panel.y + 18, panel.width - 37, 6))
        return
    x, y = puppet.home
    puppet.gauge.draw(canvas, Rect(x - 26, y + 4, 52, 4))
    text.BODY.draw(canvas, str(puppet.health), x + 30, y + 2)
    if enemy.element:
        draw_icon(canvas, enemy.element, x - 35, y + 4)


def draw_element_ring(canvas: Surface) -> None:
    """Which element counters which."""
    ring = [*Element, Element.FIRE]
    # Translators: over a row of the elements: at most 23 letters.
    caption = text.SMALL.wrap(_("Each counters the next"), 114)
    panel = Rect(260, 28, 120, 21 + len(caption) * text.SMALL.line_height)
    panels.draw_panel(canvas, panel)
    for row, line in enumerate(caption):
        text.NOTE.draw(canvas, line, panel.centerx, panel.y + 4 + row * text.SMALL.line_height, 0.5)
    for place, element in enumerate(ring):
        x = panel.x + 14 + place * 23
        draw_icon(canvas, element, x, panel.bottom - 11)
        if place:
            text.BODY.draw(canvas, ">", x - 13, panel.bottom - 14)
