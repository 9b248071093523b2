"""Naming the heroes and picking their classes, one at a time."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from pygame import Rect, Surface

from soapknights.battle.choices import LONGEST_NAME, tidy_name
from soapknights.battle.heroes import CLASSES, Kin, Player
from soapknights.devices import images
from soapknights.language import _
from soapknights.quest.quest import LARGEST_PARTY
from soapknights.scenes.arena.writing import WritingScene
from soapknights.scenes.game import Game
from soapknights.ui import colours, panels, text
from soapknights.ui.entry import Entry
from soapknights.ui.menu import Button
from soapknights.ui.rows import Choice
from soapknights.ui.words import draw_heading, draw_icon
from soapknights.view.battle.backdrops import Painted
from soapknights.view.outfits import Outfit

_BACKDROP = Painted("overworld")
_NAMES = ("Sudsy", "Fizz", "Loofah", "Pumice", "Castile", "Borax", "Lavender", "Froth", "Talc")
_KINDS, _KINS = list(CLASSES.values()), list(Kin)
_KIN_NOTES = {
    Kin.ELF: "An Elf hits harder and has less health.",
    Kin.HUMAN: "A Human is even in all things.",
    Kin.DWARF: "A Dwarf has more health and hits more softly.",
}
_ROW = Rect(366, 78, 250, 20)
_ROW_PITCH = 23
_SPOTS = ((262, 260), (162, 244), (62, 264))
_FIGURES = Rect(2, 281, 636, 58)


@dataclass
class _Draft:
    name: Entry
    kind: int
    kin: int = _KINS.index(Kin.HUMAN)

    def hero(self) -> Player:
        kind = _KINDS[self.kind]
        return kind(tidy_name(self.name.value, kind.title), kin=_KINS[self.kin])


class MusterScene(WritingScene):
    """With `party`, one to three heroes who each have a kin; without, one Human."""

    def __init__(
        self, game: Game, heading: str, begin: Callable[[list[Player]], None], party: bool
    ) -> None:
        self._heading, self._begin, self._party = heading, begin, party
        self._drafts = [_Draft(self._entry(_NAMES[n]), kind=n) for n in range(LARGEST_PARTY)]
        self._last_page = self._page = 0
        super().__init__(game, self._rows())

    def back(self) -> None:
        if self._page:
            self._turn(-1)
        else:
            super().back()

    def draw(self, canvas: Surface) -> None:
        _BACKDROP.draw(canvas, self.tick)
        for place in range(self._last_page + 1):
            self._draw_hero(canvas, place)
        _BACKDROP.draw_front(canvas, self.tick)
        draw_heading(canvas, self._heading, 10)
        panels.draw_panel(canvas, Rect(344, 52, 284, self.menu.items[-1].box.bottom - 42))
        whose = f"PLAYER {self._page + 1}" if self._party else "YOUR HERO"
        text.LABEL.draw(canvas, whose, _ROW.centerx, 62, 0.5)
        self.menu.draw(canvas, self.tick)
        self._draw_figures(canvas, self._drafts[self._page].hero())
        self.draw_hints(canvas, moves="← → ↑ ↓")

    def _draw_hero(self, canvas: Surface, place: int) -> None:
        hero, (x, y), current = self._drafts[place].hero(), _SPOTS[place], place == self._page
        underfoot = images.sheet("battle/effects")["ring" if current else "shadow_small"]
        canvas.blit(*underfoot.frame(self.tick).at(x, y - 1))
        idle = Outfit.of(hero).in_battle["idle"]
        canvas.blit(*idle.frame(self.tick + 17 * place).at(x, y))
        plate = Rect(0, 0, text.BOLD.width(hero.name) + 14, 17).move_to(center=(x, y - 92))
        panels.draw_panel(canvas, plate)
        (text.LABEL if current else text.ITEM).draw(canvas, hero.name, x, plate.y + 5, 0.5)

    def _draw_figures(self, canvas: Surface, hero: Player) -> None:
        canvas.fill(colours.INK, (0, _FIGURES.y - 1, canvas.width, canvas.height))
        panels.draw_panel(canvas, _FIGURES)
        figures = (
            ("heart", "Health", hero.max_health),
            ("mana", "Mana", hero.max_mana),
            ("power", "Damage", round(hero.power)),
        )
        for row, (icon, label, value) in enumerate(figures):
            draw_icon(canvas, icon, 18, 294 + row * 16)
            text.ITEM.draw(canvas, label, 30, 290 + row * 16)
            text.LABEL.draw(canvas, str(value), 116, 290 + row * 16, 1)
        notes = [("special", f"{hero.special_name}. {hero.special_about}")]
        if self._party:
            notes.append((hero.kin, _KIN_NOTES[hero.kin]))
        if isinstance(self.menu.chosen, Entry):
            notes.append(("party", "Type a name, or pick one with left and right."))
        for row, (icon, note) in enumerate(notes):
            draw_icon(canvas, icon, 156, 294 + row * 16)
            text.BODY.draw(canvas, note, 168, 290 + row * 16)

    def _entry(self, name: str) -> Entry:
        return Entry("Name", self._step_down, _ROW, LONGEST_NAME, _NAMES, name)

    def _rows(self) -> list[Button]:
        draft = self._drafts[self._page]
        rows: list[Button] = []
        if self._party and not self._page:
            sizes = [str(size + 1) for size in range(LARGEST_PARTY)]
            rows.append(self._stepper("Players", sizes, self, "_last_page"))
        titles = [_(kind.title) for kind in _KINDS]
        rows += [draft.name, self._stepper("Class", titles, draft, "kind")]
        if self._party:
            rows.append(self._stepper("Kin", [_(kin.label) for kin in _KINS], draft, "kin"))
        for place, row in enumerate(rows):
            row.box = _ROW.move(0, place * _ROW_PITCH)
        box = _ROW.move(0, len(rows) * _ROW_PITCH + 6).inflate(-120, -2)
        onward = "Begin" if self._page == self._last_page else "Next Player"
        back = Button("Back", self.back, box.move(0, _ROW_PITCH))
        return [*rows, Button(onward, self._onward, box), back]

    def _stepper(self, label: str, names: Sequence[str], owner: object, field: str) -> Choice:
        """A row that steps a field through the places in `names`."""

        def read() -> object:
            return getattr(owner, field)

        def write(place: int) -> None:
            setattr(owner, field, place)
            self.menu.items = self._rows()

        return Choice(label, None, _ROW, range(len(names)), read, write, names.__getitem__)

    def _step_down(self) -> None:
        self.menu.index += 1

    def _turn(self, way: int) -> None:
        self._page += way
        self.menu.items, self.menu.index = self._rows(), 0

    def _onward(self) -> None:
        if self._page < self._last_page:
            self._turn(1)
        else:
            self._begin([draft.hero() for draft in self._drafts[: self._last_page + 1]])
