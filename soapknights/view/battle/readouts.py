"""The party's panel, the enemies' health, and what each enemy will do next."""

from pygame import Rect, Surface

from soapknights.battle.battle import Battle
from soapknights.battle.elements import Element
from soapknights.battle.enemies import Enemy, Move
from soapknights.battle.heroes import Player
from soapknights.devices import images
from soapknights.ui import colours, panels, text
from soapknights.ui.words import draw_icon
from soapknights.view.bars import Gauge
from soapknights.view.battle.puppet import Puppet

PARTY_PANEL = Rect(2, 281, 256, 77)
_BOSS_PANEL = Rect(384, 6, 250, 30)
GREEN = colours.LEAF, colours.GRASS, colours.GREEN
BLUE = colours.WATER, colours.BLUE, colours.NAVY
_HP, _MP = text.Style(text.SMALL, colours.LEAF), text.Style(text.SMALL, colours.WATER)
_ON_RED = text.Style(text.SMALL, colours.WHITE, outline=None)
_ACTIVE = text.Style(text.SMALL, colours.GOLD)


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
    draw_portrait(canvas, hero.look, x + 3, y)
    (_ACTIVE if active else text.BODY).draw(canvas, text.SMALL.fit(hero.name, 66), x + 27, y + 1)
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
    _HP.draw(canvas, "HP", health_bar.x, y + 2)
    _MP.draw(canvas, "MP", mana_bar.x, y + 2)
    text.BODY.draw(canvas, f"{health}/{hero.max_health}", health_bar.right, y + 2, 1)
    text.BODY.draw(canvas, f"{mana}/{hero.max_mana}", mana_bar.right, y + 2, 1)


def draw_party(
    canvas: Surface, battle: Battle, puppets: list[Puppet], active: Puppet | None
) -> None:
    panels.draw_panel(canvas, PARTY_PANEL)
    heroes = battle.party.heroes
    for row, (hero, puppet) in enumerate(zip(heroes, puppets, strict=False)):
        draw_hero(
            canvas, hero, PARTY_PANEL.x + 4, PARTY_PANEL.y + 5 + row * 23, puppet, puppet is active
        )
    if len(heroes) == 1:
        for row, item in enumerate(filter(None, (heroes[0].weapon, heroes[0].armor))):
            y = PARTY_PANEL.y + 31 + row * 22
            draw_icon(canvas, item.icon, PARTY_PANEL.x + 17, y + 9)
            text.BODY.draw(canvas, item.name, PARTY_PANEL.x + 31, y)
            text.NOTE.draw(canvas, text.SMALL.fit(item.about, 222), PARTY_PANEL.x + 31, y + 10)


def draw_enemy(canvas: Surface, enemy: Enemy, puppet: Puppet) -> None:
    if not puppet.health and puppet.gauge.trail < 0.01:
        return
    figures = f"{puppet.health}/{puppet.max_health}"
    if enemy.boss:
        panel = _BOSS_PANEL
        panels.draw_panel(canvas, panel)
        draw_icon(canvas, enemy.element or "crown", panel.x + 15, panel.centery)
        named = not enemy.element or enemy.element in enemy.name.lower()
        name = enemy.name if named else f"{enemy.element} {enemy.name}"
        text.LABEL.draw(canvas, name.upper(), panel.x + 28, panel.y + 6)
        text.BODY.draw(canvas, figures, panel.right - 7, panel.y + 6, 1)
        puppet.gauge.draw(canvas, Rect(panel.x + 29, panel.y + 18, panel.width - 37, 6))
        return
    x, y = puppet.home
    puppet.gauge.draw(canvas, Rect(x - 26, y + 4, 52, 4))
    text.BODY.draw(canvas, str(puppet.health), x + 30, y + 2)
    if enemy.element:
        draw_icon(canvas, enemy.element, x - 35, y + 4)


def draw_intent(canvas: Surface, battle: Battle, enemy: Enemy, puppet: Puppet) -> None:
    """A card by its head: the move, the damage that it would do as things stand, and to whom."""
    if not enemy.intent:
        return
    move = enemy.intent.move
    name = "Stunned" if enemy.stunned else move.name
    if enemy.boss:
        name = f"Next: {name}"
    damage, effect = _forecast(battle, enemy, move)
    chip = Rect(0, 0, text.SMALL.width(damage) + 6 if damage else -3, 11)
    width = max(text.SMALL.width(name), chip.width + 3 + text.SMALL.width(effect))
    body, card = puppet.box, Rect(0, 0, width + 13, 31)
    # Over its head, or before it if it reaches the top of the screen.
    card.midbottom = (
        (body.left + 4, body.top + 34) if puppet.huge else (puppet.home[0], body.top - 12)
    )
    card.clamp_ip((0, 64, canvas.width - 2, 200))
    panels.draw_panel(canvas, card)
    (text.BODY if move.clip == "attack" else _ACTIVE).draw(canvas, name, card.x + 6, card.y + 5)
    chip.topleft = card.x + 6, card.y + 16
    if damage:
        canvas.fill(colours.RED, chip)
        _ON_RED.draw(canvas, damage, chip.x + 3, chip.y + 2)
    text.BODY.draw(canvas, effect, chip.right + 3, chip.y + 2)


def _forecast(battle: Battle, enemy: Enemy, move: Move) -> tuple[str, str]:
    """The damage, if any, and the words that follow it."""
    victims = enemy.victims(battle.party.heroes)
    if enemy.stunned:
        return "", "loses a turn"
    if not victims:
        return "", "guards" if move.guards else "heals" if move.mends else "gathers power"
    times = f"\u00d7{move.hits}" if move.hits > 1 else ""
    whom = "all" if len(victims) > 1 else text.SMALL.fit(victims[0].name, 44)
    warning = ", unblockable" if move.unstoppable else ""
    return f"{battle.threat(enemy)}{times}", f"to {whom}{warning}"


def draw_element_ring(canvas: Surface) -> None:
    """Which element counters which."""
    ring = [*Element, Element.FIRE]
    panel = Rect(260, 28, 120, 32)
    panels.draw_panel(canvas, panel)
    text.NOTE.draw(canvas, "Each counters the next", panel.centerx, panel.y + 4, 0.5)
    for place, element in enumerate(ring):
        x = panel.x + 14 + place * 23
        draw_icon(canvas, element, x, panel.y + 21)
        if place:
            text.BODY.draw(canvas, ">", x - 13, panel.y + 18)
