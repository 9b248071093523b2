"""The card by an enemy's head: its next move, the damage as things stand, and to whom."""

from pygame import Rect, Surface, draw

from soapknights.battle.answers import Urge, answers
from soapknights.battle.battle import Battle
from soapknights.battle.elements import advantage
from soapknights.battle.enemy import Enemy
from soapknights.battle.moves import Move, Purpose
from soapknights.language import NP_, _, ngettext, pgettext
from soapknights.ui import colours, panels, text
from soapknights.view.battle.puppet import Puppet

_Note = tuple[str, text.Style]

_ROOM = Rect(2, 73, 636, 189)  # under the log, the ring of the elements and the boss's bar
_MARGIN, _PITCH = 6, 11
_OVER_THE_MARKER = 18
_WIDEST_BESIDE = 62  # A wider name goes under the damage, so that cards stay apart.
_WIDEST = {1: 240, 2: 100, 3: 89}  # for a card's words, by how many enemies stand abreast
_ON_RED = text.Style(text.SMALL, colours.WHITE, outline=None)
_NOTABLE = text.Style(text.SMALL, colours.GOLD)
_GOOD, _BAD = text.Style(text.SMALL, colours.LEAF), text.Style(text.SMALL, colours.ORANGE)
_URGES = {Urge.DANGER: _NOTABLE, Urge.OBSTACLE: _BAD, Urge.CHANCE: _GOOD}
_PURPOSES = {
    # Translators: what an enemy will do, on its card, under the move's name.
    Purpose.GUARDING: NP_("intent", "guards"),
    Purpose.HEALING: NP_("intent", "heals"),
    Purpose.GATHERING: NP_("intent", "gathers power"),
}


def draw_intent(canvas: Surface, battle: Battle, enemy: Enemy, puppet: Puppet) -> None:
    if not enemy.intent:
        return
    move = enemy.intent.move
    name = _("Stunned") if enemy.stunned else _("Flustered") if enemy.spoilt else move.label
    # Translators: a boss's next move.
    heading = _("Next: {move}").format(move=name) if enemy.boss else name
    damage, effect = _forecast(battle, enemy, move)
    notes = _notes(battle, enemy)
    if damage and text.SMALL.width(effect) > _WIDEST_BESIDE:
        effect, notes = "", [(effect, text.BODY), *notes]
    plain = move.clip == "attack" and not move.charged
    room = _WIDEST[len(battle.enemies)]
    above = _wrapped([(heading, text.BODY if plain else _NOTABLE)], room)
    beside, *below = _wrapped([(effect, text.BODY), *notes], room)
    chip_width = text.SMALL.width(damage) + 6
    indent = chip_width + 3 if damage else 0
    widths = [indent + text.SMALL.width(beside[0])]
    widths += [text.SMALL.width(line) for line, _style in (*above, *below)]
    card = _place(puppet, max(widths) + 2 * _MARGIN + 1, len(widths) * _PITCH + 10)
    panels.draw_panel(canvas, card)
    if enemy.charging:
        draw.rect(canvas, colours.RED, card.inflate(2, 2), 1, 3)
    x, y = card.x + _MARGIN, card.y + 5
    for row, (line, style) in enumerate(above):
        style.draw(canvas, line, x, y + row * _PITCH)
    y += len(above) * _PITCH + 2
    if damage:
        canvas.fill(colours.RED, (x, y - 2, chip_width, _PITCH))
        _ON_RED.draw(canvas, damage, x + 3, y)
    for row, (line, style) in enumerate((beside, *below)):
        style.draw(canvas, line, x if row else x + indent, y + row * _PITCH)


def _wrapped(notes: list[_Note], width: int) -> list[_Note]:
    return [(line, style) for note, style in notes for line in text.SMALL.wrap(note, width)]


def _place(puppet: Puppet, width: int, height: int) -> Rect:
    """Over its head, or before it if it reaches the top of the screen."""
    card, body = Rect(0, 0, width, height), puppet.box
    if puppet.size == "large":
        card.midbottom = body.left - 16, body.top + 26
    else:
        card.midbottom = puppet.home[0], body.top - _OVER_THE_MARKER
    return card.clamp(_ROOM)


def _forecast(battle: Battle, enemy: Enemy, move: Move) -> tuple[str, str]:
    """The damage, if any, and the words that follow it."""
    heroes = battle.party.heroes
    victims = enemy.victims(heroes)
    if enemy.stunned or enemy.spoilt:
        return "", pgettext("intent", "loses a turn")
    if not victims:
        return "", pgettext("intent", _PURPOSES[move.purpose])
    if len(heroes) == 1:
        # Translators: follows the figure of the damage.
        whom = ngettext("damage", "damage", battle.threat(enemy))
    elif len(victims) > 1:
        # Translators: follows the figure of the damage.
        whom = pgettext("intent", "to all")
    else:
        # Translators: follows the figure of the damage. "→ {name}" will do.
        whom = _("to {name}").format(name=victims[0].label)
    times = f"\u00d7{move.hits}" if move.hits > 1 else ""
    return f"{battle.threat(enemy)}{times}", whom


def _notes(battle: Battle, enemy: Enemy) -> list[_Note]:
    notes = [(note, _URGES[urge]) for note, urge in answers(enemy)]
    mine = battle.hero.element
    edge = advantage(mine, enemy.element)
    if mine and edge > 1:
        # Translators: on an enemy's card. "Weakness: {element}" will do.
        notes.append((_("Weak to {element}").format(element=mine.label), _GOOD))
    elif mine and edge < 1:
        notes.append((_("Resists {element}").format(element=mine.label), _BAD))
    return notes
