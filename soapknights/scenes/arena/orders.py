"""Asks a player for one choice: the verb, then what with, then at whom."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial

from pygame import Rect, Surface

from soapknights.battle import amounts
from soapknights.battle.battle import Battle
from soapknights.battle.choices import VERBS, Choice, Tone, Words, foremost, say, verb_label
from soapknights.battle.heroes import SKILLS
from soapknights.devices.audio import Audio
from soapknights.devices.input import Command, Press
from soapknights.language import N_, _
from soapknights.ui import colours, panels, text
from soapknights.ui.menu import Button, Menu
from soapknights.ui.words import button_face, draw_icon, draw_words, wrap_words
from soapknights.view.battle.puppet import Puppet
from soapknights.view.battle.readouts import icon_of

PANEL = Rect(260, 281, 378, 77)
_BUTTONS = Rect(265, 285, 370, 48)
_EXPLANATION = Rect(268, 335, 364, 22)
_SKILL_HEIGHT, _ICON_ROOM = 28, 24
_GRIDS = (3, 2), (4, 2), (4, 3)  # columns and rows, for a list and its Back button
_AT_HEROES = ("heal", "item", "swap")
_SUMMARIES = {
    "item": N_("Use something from the pack."),
    "swap": N_("Change weapon or element. It costs mana, but no turn."),
}
_COST = text.Style(text.SMALL, colours.WATER)
_DIM = text.Style(text.SMALL, colours.GREY)
_AS_SIDEWAYS = {Command.UP: Command.LEFT, Command.DOWN: Command.RIGHT}


@dataclass
class _Order(Button):
    """Stands for all the choices that agree so far. One that cannot be taken says why if chosen."""

    choices: Sequence[Choice] = ()
    icon: str = ""

    @property
    def refused(self) -> bool:
        return bool(self.choices and foremost(self.choices).refusal)

    def choose(self, press: Press) -> bool:
        super().choose(press)
        return not self.refused

    def draw(self, canvas: Surface, chosen: bool, tick: int) -> None:
        box = self.box
        panels.draw_panel(canvas, box, button_face(chosen, self.refused))
        style = _DIM if self.refused and not chosen else text.BODY
        if not self.icon or text.SMALL.width(self.label) > box.width - _ICON_ROOM:
            self._draw_without_icon(canvas, style)
            return
        draw_icon(canvas, self.icon, box.x + 11, box.centery)
        x = box.x + 22
        if self.icon not in SKILLS:
            style.draw(canvas, self.label, x - 2, box.centery - 4)
            return
        style.draw(canvas, self.label, x, box.y + 4)
        cost = amounts.mana(foremost(self.choices).cost)[0]
        (style if chosen or self.refused else _COST).draw(canvas, cost, x, box.y + 14)

    def _draw_without_icon(self, canvas: Surface, style: text.Style) -> None:
        box, rows = self.box, [self.label]
        if self.icon in SKILLS:
            rows.append(amounts.mana(foremost(self.choices).cost)[0])
        for row, words in enumerate(rows):
            y = box.centery + 1 + 10 * row - 5 * len(rows)
            style.draw_within(canvas, words, box.centerx, y, box.width - 4, 0.5)


@dataclass
class _Target(_Order):
    puppet: Puppet | None = None

    def draw(self, canvas: Surface, chosen: bool, tick: int) -> None:
        """The stage marks it."""


class Orders:
    def __init__(
        self,
        battle: Battle,
        puppets: Sequence[Puppet],
        audio: Audio,
        give: Callable[[Choice], None],
        verb: str,
    ) -> None:
        """`puppets` are the heroes' and then the enemies'. The cursor starts on `verb`."""
        self._battle, self._puppets, self._audio, self._give = battle, puppets, audio, give
        offered = battle.choices()
        verbs = [each for each in VERBS if any(choice.verb == each for choice in offered)]
        upper = _BUTTONS.move_to(height=_SKILL_HEIGHT, top=_BUTTONS.top)
        lower = _BUTTONS.move_to(height=_BUTTONS.height - _SKILL_HEIGHT, top=upper.bottom)
        boxes = _cells(upper, len(SKILLS), 1) + _cells(lower, len(verbs) - len(SKILLS), 1)
        buttons = []
        for each, box in zip(verbs, boxes, strict=True):
            group = [choice for choice in offered if choice.verb == each]
            icon = each if each in SKILLS else ""
            buttons.append(
                _Order(verb_label(each), partial(self._pick_verb, group), box, group, icon)
            )
        self.menus = [Menu(buttons, audio, verbs.index(verb))]

    @property
    def aimed_at(self) -> Puppet | None:
        chosen = self.menus[-1].chosen
        return chosen.puppet if isinstance(chosen, _Target) else None

    def back(self) -> bool:
        """Undo the last step. Returns whether there was one."""
        if len(self.menus) == 1:
            return False
        self.menus.pop()
        return True

    def handle(self, press: Press) -> None:
        if self.aimed_at:
            if press.command in _AS_SIDEWAYS:
                press = replace(press, command=_AS_SIDEWAYS[press.command])
            elif press.command is Command.CLICK and not self._clicks_a_target(press):
                self.back()
        self.menus[-1].handle(press)

    def draw(self, canvas: Surface, tick: int) -> None:
        self.menus[-2 if self.aimed_at else -1].draw(canvas, tick)
        draw_words(canvas, self._explanation(), _EXPLANATION)

    def _clicks_a_target(self, press: Press) -> bool:
        return any(item.box.collidepoint(press.at) for item in self.menus[-1].items)

    def _explanation(self) -> Words:
        order = self.menus[-1].chosen
        if not (isinstance(order, _Order) and order.choices):
            return ()
        choice = foremost(order.choices)
        if choice.refusal:
            return say(choice.refusal)
        if len(self.menus) == 1 and choice.subject:
            return say(_(_SUMMARIES[choice.verb]))
        if choice.verb == "swap":
            # Translators: this and the next two come before what a move does.
            lead = _("{move}, {cost} MP:")
        elif self.aimed_at or len(order.choices) > 1:
            # Translators: {name} is its target. "{move} → {name}:" will do.
            lead = _("{move} on {name}:")
        else:
            lead = _("{move}:")
        lead = lead.format(move=choice.label, cost=choice.cost, name=choice.target_name)
        ask = _("Pick a target.") + " " if self.aimed_at else ""
        # The stage and the button show the rest, so in a long language it is left out.
        named = say((f"{lead} ", Tone.TREASURE)) + choice.about
        fitting = (each for each in (say(ask) + named, named) if _fits(each))
        return next(fitting, choice.about)

    def _pick_verb(self, choices: Sequence[Choice]) -> None:
        first = foremost(choices)
        if first.refusal or not first.subject:
            self._pick_target(choices)
            return
        subjects = dict.fromkeys(choice.subject for choice in choices)
        columns, rows = next(grid for grid in _GRIDS if grid[0] * grid[1] > len(subjects))
        *boxes, corner = _cells(_BUTTONS, columns, rows)
        buttons = []
        for subject, box in zip(subjects, boxes, strict=False):
            group = [choice for choice in choices if choice.subject == subject]
            icon = icon_of(self._battle.party, subject)
            buttons.append(
                _Order(group[0].label, partial(self._pick_target, group), box, group, icon)
            )
        start = list(subjects).index(first.subject)
        self.menus.append(
            Menu([*buttons, _Order(_("Back"), self.back, corner)], self._audio, start)
        )

    def _pick_target(self, choices: Sequence[Choice]) -> None:
        first = foremost(choices)
        if first.refusal or len(choices) == 1:
            self._give(first)
        else:
            targets = [self._target(choice) for choice in choices]
            self.menus.append(Menu(targets, self._audio, choices.index(first)))

    def _target(self, choice: Choice) -> _Target:
        assert choice.target is not None
        at_hero = choice.verb in _AT_HEROES
        puppet = self._puppets[choice.target + (0 if at_hero else len(self._battle.party.heroes))]
        # An enemy may be clicked on its card too.
        box = Rect(0, 0, 58, 100) if at_hero else Rect(0, 0, 100, 160)
        box.midbottom = puppet.home[0], PANEL.top
        give = partial(self._give, choice)
        return _Target(choice.target_name, give, box, [choice], puppet=puppet)


def _fits(words: Words) -> bool:
    return (
        len(wrap_words(words, _EXPLANATION.width)) * text.SMALL.line_height <= _EXPLANATION.height
    )


def _cells(area: Rect, columns: int, rows: int) -> list[Rect]:
    width, height = area.width // columns, area.height // rows
    return [
        Rect(area.x + column * width, area.y + row * height, width - 2, height - 1)
        for row in range(rows)
        for column in range(columns)
    ]
