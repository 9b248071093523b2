"""What the shop and the pack share: tabs, a list, and the hero whom it is for."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from pygame import Rect, Surface

from soapknights.battle.choices import Choice, Tone, Words, say
from soapknights.devices.input import Command, Press, Shortcut
from soapknights.language import _
from soapknights.scenes.quest.journey import Journey
from soapknights.scenes.quest.stall_buttons import Line, Tab
from soapknights.scenes.scene import MenuScene
from soapknights.ui import panels, text
from soapknights.ui.menu import Button
from soapknights.ui.words import draw_words
from soapknights.view.party import draw_purse

_LIST = Rect(276, 48, 356, 214)
_FIRST_TABS, _SECOND_TABS = _LIST.y + 6, _LIST.y + 29
_LEAVE = Rect(_LIST.centerx - 44, _LIST.bottom - 24, 88, 18)
_LINE_PITCH = 21
_SIDEWAYS: dict[Command | None, int] = {Command.LEFT: -1, Command.RIGHT: 1}
_HERO_KEYS = {Shortcut.PREVIOUS_HERO: -1, Shortcut.NEXT_HERO: 1}


class Stall(MenuScene):
    tabs: Mapping[str, str]  # their labels, by id
    priced = False
    talk: Rect  # for what a line is about; what came of it goes beneath

    def __init__(self, journey: Journey) -> None:
        self.journey, self.state = journey, journey.quest.state
        self._tab = self.hero = 0
        self.said: Words = ()
        super().__init__(journey.game, self._items())
        self.menu.index = self._first_line

    def tab_of(self, choice: Choice) -> str:
        raise NotImplementedError

    def icon_of(self, choice: Choice) -> str:
        raise NotImplementedError

    def choices(self) -> list[Choice]:
        return self.journey.quest.choices()

    def take(self, choice: Choice) -> None:
        events = self.journey.take(choice)
        self._refresh()
        self.said = tuple(run for event in events for run in event.words())

    def back(self) -> None:
        self.journey.leave()

    def handle(self, press: Press) -> None:
        before, on_a_tab = self.menu.index, isinstance(self.menu.chosen, Tab)
        if way := sum(way for shortcut, way in _HERO_KEYS.items() if press.means(shortcut)):
            self._show_hero(self.hero + way)
            self.game.audio.play("menu_move")
        elif press.command in _SIDEWAYS and not on_a_tab:
            self._show_tab(self._tab + _SIDEWAYS[press.command])
            self.menu.index = self._first_line
            self.game.audio.play("menu_move")
        else:
            super().handle(press)
            self._follow_the_cursor(press)
        if self.menu.index != before and press.command is not Command.CLICK:
            self.said = ()

    def draw(self, canvas: Surface) -> None:
        self.draw_surroundings(canvas)
        draw_purse(canvas, self.state, _LIST.right, 8)
        panels.draw_panel(canvas, _LIST)
        self.menu.draw(canvas, self.tick)
        if not any(isinstance(item, Line) for item in self.menu.items):
            text.NOTE.draw(canvas, _("Nothing of this kind yet."), *_LIST.center, 0.5)
        self._draw_talk(canvas)
        self._draw_hints(canvas)

    def draw_surroundings(self, canvas: Surface) -> None:
        """All but the purse and the list, and a ground for `talk`."""
        raise NotImplementedError

    def _follow_the_cursor(self, press: Press) -> None:
        """Keys turn a row of tabs as they move along it, and enter a row at its current tab."""
        tab = self.menu.chosen
        if not isinstance(tab, Tab):
            return
        if press.command in _SIDEWAYS:
            tab.choose(press)
        elif press.command in (Command.UP, Command.DOWN):
            self.menu.index = self._tab if tab.box.y == _FIRST_TABS else len(self.tabs) + self.hero

    def _draw_talk(self, canvas: Surface) -> None:
        chosen, remark = self.menu.chosen, self.said
        if isinstance(chosen, Line):
            draw_words(canvas, chosen.choice.about, self.talk)
            remark = remark or say(chosen.choice.refusal)
        gilded = tuple((run, Tone.TREASURE if tone is Tone.PLAIN else tone) for run, tone in remark)
        draw_words(canvas, gilded, self.talk.move(0, self.talk.height + 3))

    def _draw_hints(self, canvas: Surface) -> None:
        caps, confirm = self.game.input.caps, _("BUY") if self.priced else _("USE")
        hints = [("← → ↑ ↓", _("CHOOSE")), (caps(Command.CONFIRM), confirm)]
        if len(self.state.party.heroes) > 1:
            hints.append((caps(*_HERO_KEYS), _("HERO")))
        panels.draw_hints(canvas, [*hints, (caps(Command.BACK), _("LEAVE"))])

    @property
    def _first_line(self) -> int:
        lines = (place for place, item in enumerate(self.menu.items) if isinstance(item, Line))
        return next(lines, self._tab)

    def _items(self) -> list[Button]:
        heroes = self.state.party.heroes
        items = _tabs(list(map(_, self.tabs.values())), _FIRST_TABS, self._tab, self._show_tab)
        if len(heroes) > 1:
            # Translators: a tab: whom a ware is for. The name alone will do.
            names = [_("For {name}").format(name=hero.label) for hero in heroes]
            items += _tabs(names, _SECOND_TABS, self.hero, self._show_hero)
        box = Rect(_LIST.x + 7, items[-1].box.bottom + 8, _LIST.width - 14, _LINE_PITCH - 1)
        shown = list(self.tabs)[self._tab]
        for choice in self.choices():
            if choice.target in (None, self.hero) and self.tab_of(choice) == shown:
                take, icon = partial(self.take, choice), self.icon_of(choice)
                items.append(Line(choice.label, take, box, choice, icon, self.priced))
                box = box.move(0, _LINE_PITCH)
        return [*items, Button(_("Leave"), self.back, _LEAVE)]

    def _show_tab(self, place: int) -> None:
        self._tab = place % len(self.tabs)
        self._refresh()

    def _show_hero(self, place: int) -> None:
        self.hero = place % len(self.state.party.heroes)
        self._refresh()

    def _refresh(self) -> None:
        self.said = ()
        self.menu.items = self._items()
        self.menu.index = min(self.menu.index, len(self.menu.items) - 1)


def _tabs(labels: Sequence[str], y: int, current: int, show: Callable[[int], None]) -> list[Button]:
    width = (_LIST.width - 12) // len(labels)
    first = Rect(_LIST.x + 7, y, width - 2, 18)
    return [
        Tab(label, partial(show, place), first.move(place * width, 0), place == current)
        for place, label in enumerate(labels)
    ]
