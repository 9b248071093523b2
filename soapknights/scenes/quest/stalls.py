"""The Merchant's shop and the party's pack: tabs, a list, and the hero whom it is for."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from pygame import Rect, Surface

from soapknights.battle.choices import Choice, Tone, Words, say
from soapknights.battle.party import NO_ELEMENT
from soapknights.devices import images
from soapknights.devices.input import Command, Press
from soapknights.quest import merchant, spoils
from soapknights.scenes.quest.journey import Journey
from soapknights.scenes.scene import MIDDLE, MenuScene
from soapknights.ui import colours, panels, text
from soapknights.ui.backgrounds import draw_tiled_wall
from soapknights.ui.menu import Button
from soapknights.ui.words import draw_icon, draw_words
from soapknights.view.bars import Gauge
from soapknights.view.battle.readouts import draw_hero
from soapknights.view.party import draw_purse

_LIST = Rect(276, 48, 356, 214)
_PARTY = Rect(8, 48, 260, 214)
_TALK = Rect(8, 268, 624, 46)
_ROW = 21


@dataclass
class _Tab(Button):
    current: bool

    def draw(self, canvas: Surface, chosen: bool, tick: int) -> None:
        panels.draw_panel(
            canvas,
            self.box,
            "button_chosen" if chosen else "button" if self.current else "button_off",
        )
        style = text.CHOSEN if chosen else text.LABEL if self.current else text.ITEM
        style.draw(
            canvas,
            text.BOLD.fit(self.label, self.box.width - 6),
            self.box.centerx,
            self.box.centery - 4,
            0.5,
        )
        if self.current:
            canvas.fill(colours.GOLD, (self.box.x + 4, self.box.bottom + 1, self.box.width - 8, 1))


@dataclass
class _Line(Button):
    choice: Choice
    icon: str
    priced: bool

    def choose(self, press: Press) -> bool:
        super().choose(press)
        return not self.choice.refusal

    def draw(self, canvas: Surface, chosen: bool, tick: int) -> None:
        box, off = self.box, bool(self.choice.refusal)
        panels.draw_panel(
            canvas, box, "button_chosen" if chosen else "button_off" if off else "button"
        )
        draw_icon(canvas, self.icon, box.x + 13, box.centery)
        style = text.CHOSEN if chosen else text.FADED if off else text.ITEM
        style.draw(canvas, self.label, box.x + 26, box.centery - 4)
        if self.priced:
            draw_icon(canvas, "coin", box.right - 13, box.centery)
            (style if off else text.LABEL).draw(
                canvas, str(self.choice.cost or "Free"), box.right - 23, box.centery - 4, 1
            )


class _Stall(MenuScene):
    heading: str
    tabs: Sequence[str]
    priced = False
    nothing = ""  # said when a tab is empty

    def __init__(self, journey: Journey, greeting: str) -> None:
        self.journey, self.state = journey, journey.quest.state
        self._tab = self._hero = 0
        self.said: Words = say(greeting)
        super().__init__(journey.game, self._items())
        self.menu.index = self._first_line

    def tab_of(self, choice: Choice) -> str:
        raise NotImplementedError

    def icon_of(self, choice: Choice) -> str:
        raise NotImplementedError

    def back(self) -> None:
        self.journey.leave()

    def handle(self, press: Press) -> None:
        """On a line of the list, left and right turn the tabs."""
        before = self.menu.index
        if isinstance(self.menu.chosen, _Line) and press.command in (Command.LEFT, Command.RIGHT):
            self._show(
                tab=(self._tab + (1 if press.command is Command.RIGHT else -1)) % len(self.tabs)
            )
            self.menu.index = self._first_line
            self.game.audio.play("menu_move")
        else:
            super().handle(press)
        if self.menu.index != before and press.command is not Command.CLICK:
            self.said = ()

    def draw(self, canvas: Surface) -> None:
        draw_tiled_wall(canvas, self.tick)
        text.HEADING.draw(canvas, self.heading, MIDDLE, 14, 0.5)
        draw_purse(canvas, self.state, 632, 8)
        for panel in (_LIST, _PARTY, _TALK):
            panels.draw_panel(canvas, panel)
        self._draw_party(canvas)
        self.menu.draw(canvas, self.tick)
        if not any(isinstance(item, _Line) for item in self.menu.items):
            text.NOTE.draw(canvas, self.nothing, _LIST.centerx, _LIST.centery, 0.5)
        chosen, talk = self.menu.chosen, Rect(_TALK.x + 12, _TALK.y + 11, _TALK.width - 24, 11)
        if isinstance(chosen, _Line):
            draw_words(canvas, chosen.choice.about, talk)
        remark = self.said or (say(chosen.choice.refusal) if isinstance(chosen, _Line) else ())
        draw_words(
            canvas,
            tuple((run, Tone.TREASURE if tone is Tone.PLAIN else tone) for run, tone in remark),
            talk.move(0, 16),
        )
        self.draw_hints(canvas, "BUY" if self.priced else "USE", "LEAVE", "← → ↑ ↓")

    def _draw_party(self, canvas: Surface) -> None:
        state, x, y = self.state, _PARTY.x + 6, _PARTY.y + 7
        heroes = state.party.heroes
        for place, hero in enumerate(heroes):
            draw_hero(
                canvas, hero, x, y + place * 24, active=place == self._hero and len(heroes) > 1
            )
        hero, y = heroes[self._hero], y + len(heroes) * 24 + 5
        ranks = ", ".join(f"{verb.title()} +{rank}" for verb, rank in hero.ranks.items())
        assert hero.weapon and hero.armor
        needed = spoils.experience_needed(state.level)
        for icon, name, about in (
            (
                hero.kin,
                f"{hero.kin.title()} {type(hero).__name__}, damage {round(hero.power)}",
                ranks or "No upgrades yet.",
            ),
            (hero.weapon.icon, hero.weapon.name, hero.weapon.knack),
            (hero.armor.icon, hero.armor.name, hero.armor.about),
            (
                "experience",
                f"Level {state.level}, and {state.experience} of {needed} to the next",
                "",
            ),
        ):
            draw_icon(canvas, icon, x + 13, y + 9)
            text.BODY.draw(canvas, name, x + 27, y)
            text.NOTE.draw(canvas, text.SMALL.fit(about, 220), x + 27, y + 11)
            y += 27
        Gauge(min(state.experience / needed, 1), 0).draw(
            canvas, Rect(x + 28, y - 15, 200, 3), (colours.CREAM, colours.GOLD, colours.BRASS)
        )

    @property
    def _first_line(self) -> int:
        return next(
            (n for n, item in enumerate(self.menu.items) if isinstance(item, _Line)), self._tab
        )

    def _items(self) -> list[Button]:
        def row_of(labels: Sequence[str], y: int, current: int, key: str) -> list[Button]:
            width = (_LIST.width - 12) // len(labels)
            return [
                _Tab(
                    label,
                    partial(self._show, **{key: n}),
                    Rect(_LIST.x + 7 + n * width, y, width - 2, 18),
                    n == current,
                )
                for n, label in enumerate(labels)
            ]

        heroes = self.state.party.heroes
        items = row_of([tab.title() for tab in self.tabs], _LIST.y + 6, self._tab, "tab")
        if len(heroes) > 1:
            items += row_of(
                [f"For {hero.name}" for hero in heroes], _LIST.y + 29, self._hero, "hero"
            )
        shown = [
            choice
            for choice in self.journey.quest.choices()
            if choice.target in (None, self._hero) and self.tab_of(choice) == self.tabs[self._tab]
        ]
        top = items[-1].box.bottom + 8
        items += [
            _Line(
                choice.label,
                partial(self._take, choice),
                Rect(_LIST.x + 7, top + n * _ROW, _LIST.width - 14, _ROW - 1),
                choice,
                self.icon_of(choice),
                self.priced,
            )
            for n, choice in enumerate(shown)
        ]
        return [
            *items,
            Button("Leave", self.back, Rect(_LIST.centerx - 44, _LIST.bottom - 24, 88, 18)),
        ]

    def _show(self, tab: int | None = None, hero: int | None = None) -> None:
        self._tab = self._tab if tab is None else tab
        self._hero = self._hero if hero is None else hero
        self.said = ()
        self.menu.items = self._items()
        self.menu.index = min(self.menu.index, len(self.menu.items) - 1)

    def _take(self, choice: Choice) -> None:
        events = self.journey.take(choice)
        self._show()
        self.said = tuple(run for event in events for run in event.words())


class MerchantScene(_Stall):
    heading, tabs, priced = "THE MERCHANT", merchant.SHELVES, True

    def __init__(self, journey: Journey) -> None:
        super().__init__(journey, "Come in out of the mud, dears. Everything is freshly washed.")

    def enter(self) -> None:
        self.game.audio.play_music("merchant")

    def tab_of(self, choice: Choice) -> str:
        return choice.verb

    def icon_of(self, choice: Choice) -> str:
        return next(ware.icon for ware in merchant.wares(self.state) if ware.name == choice.subject)

    def draw(self, canvas: Surface) -> None:
        super().draw(canvas)
        canvas.blit(*images.sprites("Merchant")["near"].frame(self.tick, True).at(566, 334))


class PackScene(_Stall):
    heading, tabs = "THE PACK", ("items", "weapons", "elements")
    nothing = "Nothing of this kind yet."

    def __init__(self, journey: Journey) -> None:
        super().__init__(journey, journey.quest.goal)

    def tab_of(self, choice: Choice) -> str:
        if choice.verb != "swap":
            return "items" if choice.verb == "item" else ""
        return (
            "weapons"
            if any(each.name == choice.subject for each in self.state.party.weapons)
            else "elements"
        )

    def icon_of(self, choice: Choice) -> str:
        party = self.state.party
        icons = {each.name: each.icon for each in (*party.items, *party.weapons)} | {
            NO_ELEMENT: "no_element"
        }
        return icons.get(choice.subject, choice.subject)
