"""Asks a player for one choice: the verb, then what with, then at whom."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial

from pygame import Rect, Surface

from soapknights.battle.battle import VERBS, Battle
from soapknights.battle.choices import Choice, Tone, Words, say
from soapknights.devices.audio import Audio
from soapknights.devices.input import Command, Press
from soapknights.ui import colours, panels, text
from soapknights.ui.menu import Button, Menu
from soapknights.ui.words import draw_icon, draw_words
from soapknights.view.battle.puppet import Puppet

PANEL = Rect(260, 281, 378, 77)
_AT_HEROES = ("heal", "item", "swap")
_COST = text.Style(text.SMALL, colours.WATER)
_DIM = text.Style(text.SMALL, colours.GREY)
_AS_SIDEWAYS = {Command.UP: Command.LEFT, Command.DOWN: Command.RIGHT}


def _foremost(choices: Sequence[Choice]) -> Choice:
    return next((choice for choice in choices if not choice.refusal), choices[0])


@dataclass
class _Order(Button):
    """Stands for all the choices that agree so far. One that cannot be taken says why if chosen."""

    choices: Sequence[Choice]
    icon: str = ""
    puppet: Puppet | None = None

    def choose(self, press: Press) -> bool:
        super().choose(press)
        return not _foremost(self.choices).refusal

    def draw(self, canvas: Surface, chosen: bool, tick: int) -> None:
        if self.puppet:
            return  # The stage marks it.
        box, choice = self.box, _foremost(self.choices)
        panels.draw_panel(
            canvas, box, "button_chosen" if chosen else "button_off" if choice.refusal else "button"
        )
        style = _DIM if choice.refusal and not chosen else text.BODY
        if not self.icon:
            style.draw(canvas, self.label, box.centerx, box.centery - 4, 0.5)
            return
        draw_icon(canvas, self.icon, box.x + 12, box.centery)
        style.draw(canvas, self.label, box.x + 24, box.y + 4)
        (style if chosen or choice.refusal else _COST).draw(
            canvas, f"{choice.cost} MP", box.x + 24, box.y + 14
        )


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
        lower = 370 // (len(verbs) - 5)
        buttons = []
        for place, each in enumerate(verbs):
            choices = [choice for choice in offered if choice.verb == each]
            upper = place < 5
            box = (
                Rect(265 + place * 74, 285, 72, 26)
                if upper
                else Rect(265 + (place - 5) * lower, 313, lower - 2, 17)
            )
            buttons.append(
                _Order(each.title(), partial(self._narrow, choices), box, choices, each * upper)
            )
        self.menus = [Menu(buttons, audio, verbs.index(verb))]

    @property
    def aimed_at(self) -> Puppet | None:
        return self._chosen.puppet

    @property
    def _chosen(self) -> _Order:
        chosen = self.menus[-1].chosen
        assert isinstance(chosen, _Order)
        return chosen

    def back(self) -> bool:
        """Undo the last step. Returns whether there was one."""
        return len(self.menus) > 1 and bool(self.menus.pop())

    def handle(self, press: Press) -> None:
        if self.aimed_at and press.command in _AS_SIDEWAYS:
            press = replace(press, command=_AS_SIDEWAYS[press.command])
        if press.command is Command.CLICK and not any(
            item.box.collidepoint(press.at) for item in self.menus[-1].items
        ):
            self.back()
        self.menus[-1].handle(press)

    def draw(self, canvas: Surface, tick: int) -> None:
        for depth, menu in enumerate(self.menus):
            if depth and not (isinstance(menu.chosen, _Order) and menu.chosen.puppet):
                panels.draw_panel(
                    canvas,
                    menu.items[0].box.unionall([item.box for item in menu.items]).inflate(10, 10),
                )
            menu.draw(canvas, tick)
        draw_words(canvas, self._explanation(), Rect(268, 334, 364, 22))

    def _explanation(self) -> Words:
        order = self._chosen
        choice = _foremost(order.choices)
        if choice.refusal:
            return say(choice.refusal)
        if len({each.subject for each in order.choices}) > 1:
            return say(
                "Use something from the pack."
                if choice.verb == "item"
                else "Change weapon or element. It costs no turn."
            )
        whom = f" on {choice.target_name}" if order.puppet else ""
        return say((f"{choice.label}{whom}: ", Tone.TREASURE)) + choice.about

    def _narrow(self, choices: Sequence[Choice], asked_subject: bool = False) -> None:
        first = _foremost(choices)
        if first.refusal:
            self._give(first)
        elif first.subject and not asked_subject:
            subjects = list(dict.fromkeys(choice.subject for choice in choices))
            left, top = 262, 274 - 18 * len(subjects)
            groups = [[choice for choice in choices if choice.subject == each] for each in subjects]
            buttons = [
                _Order(
                    group[0].label,
                    partial(self._narrow, group, True),
                    Rect(left, top + row * 18, 120, 17),
                    group,
                )
                for row, group in enumerate(groups)
            ]
            self.menus.append(Menu(buttons, self._audio))
        elif len(choices) > 1:
            self.menus.append(
                Menu(
                    [self._target(choice) for choice in choices],
                    self._audio,
                    list(choices).index(first),
                )
            )
        else:
            self._give(first)

    def _target(self, choice: Choice) -> _Order:
        assert choice.target is not None
        skip = 0 if choice.verb in _AT_HEROES else len(self._battle.party.heroes)
        puppet = self._puppets[skip + choice.target]
        box = Rect(puppet.home[0] - 28, 176, 56, 100)
        return _Order(choice.target_name, partial(self._give, choice), box, [choice], puppet=puppet)
