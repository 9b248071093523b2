"""The party's panel, the enemies' health, and what each enemy will do next."""

from pygame import Rect, Surface

from soapknights.battle.battle import Battle
from soapknights.battle.enemies import Enemy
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
    for place, icon in enumerate(filter(None, (hero.element, "critical" * hero.poised))):
        draw_icon(canvas, icon, x + 65 + 15 * place, y + 15)
    share = health / hero.max_health
    for label, style, value, most, gauge, tones, box in (
        (
            "HP",
            _HP,
            health,
            hero.max_health,
            puppet.gauge if puppet else Gauge(share, share),
            GREEN,
            Rect(x + 96, y + 13, 82, 5),
        ),
        (
            "MP",
            _MP,
            mana,
            hero.max_mana,
            Gauge(mana / hero.max_mana, 0),
            BLUE,
            Rect(x + 186, y + 13, 58, 5),
        ),
    ):
        style.draw(canvas, label, box.x, y + 2)
        text.BODY.draw(canvas, f"{value}/{most}", box.right, y + 2, 1)
        gauge.draw(canvas, box, tones)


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
        name = (
            f"{enemy.name} ({enemy.element})"
            if enemy.element and enemy.element not in enemy.name.lower()
            else enemy.name
        )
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
    move, heroes = enemy.intent.move, battle.party.heroes
    victims = enemy.victims(heroes)
    name, chip, after = (
        move.name,
        "",
        "guards" if move.guards else "heals" if move.mends else "gathers power",
    )
    if enemy.stunned:
        name, after = "Stunned", "loses a turn"
    elif victims:
        chip = f"{battle.threat(enemy)}{f'x{move.hits}' * (move.hits > 1)}"
        after = (
            "to all"
            if move.everyone and len(heroes) > 1
            else f"to {text.SMALL.fit(victims[0].name, 44)}"
        )
        after += ", unblockable" * move.unstoppable
    name = f"Next: {name}" if enemy.boss else name
    chip_width = text.SMALL.width(chip) + 9 if chip else 0
    card = Rect(0, 0, max(text.SMALL.width(name), chip_width + text.SMALL.width(after)) + 13, 31)
    body = puppet.box
    card.midbottom = (
        (puppet.home[0], body.top - 12) if body.width < 150 else (body.left + 4, body.top + 34)
    )
    card.clamp_ip((0, 64, canvas.width - 2, 200))
    panels.draw_panel(canvas, card)
    text.Style(
        text.SMALL, colours.GOLD if move.critical or move.clip != "attack" else colours.PEARL
    ).draw(canvas, name, card.x + 6, card.y + 5)
    if chip:
        canvas.fill(colours.RED, (card.x + 6, card.y + 16, chip_width - 3, 11))
        text.Style(text.SMALL, colours.WHITE, outline=None).draw(
            canvas, chip, card.x + 9, card.y + 18
        )
    text.BODY.draw(canvas, after, card.x + 6 + chip_width, card.y + 18)
