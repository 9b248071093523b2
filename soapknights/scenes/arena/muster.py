"""Naming the heroes and picking their classes, one at a time."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from pygame import Rect, Surface

from soapknights.battle.choices import LONGEST_NAME, tidy_name
from soapknights.battle.heroes import CLASSES, Kin, Player
from soapknights.devices import images
from soapknights.language import N_, _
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
# Translators: names that are suggested for heroes, between commas. Make up three or more soapy
# ones, of at most 12 letters each.
_NAMES = N_("Sudsy, Fizz, Loofah, Pumice, Castile, Borax, Lavender, Froth, Talc")
_KINDS, _KINS = list(CLASSES.values()), list(Kin)
_KIN_NOTES = {
    Kin.ELF: N_("An Elf hits harder and has less health."),
    Kin.HUMAN: N_("A Human is even in all things."),
    Kin.DWARF: N_("A Dwarf has more health and hits more softly."),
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
        self._drafts = [_Draft(self._entry(n), kind=n) for n in range(LARGEST_PARTY)]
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
        whose = (
            _("PLAYER {number}").format(number=self._page + 1) if self._party else _("YOUR HERO")
        )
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
        (text.LABEL if current else text.ITEM).draw(canvas, hero.label, x, plate.y + 5, 0.5)

    def _draw_figures(self, canvas: Surface, hero: Player) -> None:
        canvas.fill(colours.INK, (0, _FIGURES.y - 1, canvas.width, canvas.height))
        panels.draw_panel(canvas, _FIGURES)
        figures = (
            ("heart", _("Health"), hero.max_health),
            ("mana", _("Mana"), hero.max_mana),
            ("power", _("Damage"), round(hero.power)),
        )
        for row, (icon, label, value) in enumerate(figures):
            draw_icon(canvas, icon, 18, 294 + row * 16)
            text.ITEM.draw(canvas, label, 30, 290 + row * 16)
            text.LABEL.draw(canvas, str(value), 116, 290 + row * 16, 1)
        notes = [("special", f"{hero.special_label}. {hero.special_about}")]
        if self._party:
            notes.append((hero.kin, _(_KIN_NOTES[hero.kin])))
        if isinstance(self.menu.chosen, Entry):
            notes.append(("party", _("Type a name, or pick one with left and right.")))
        for row, (icon, note) in enumerate(notes):
            draw_icon(canvas, icon, 156, 294 + row * 16)
            text.BODY.draw(canvas, note, 168, 290 + row * 16)

    def _entry(self, place: int) -> Entry:
        names = [name.strip()[:LONGEST_NAME] for name in _(_NAMES).split(",")]
        return Entry(
            _("Name"), self._step_down, _ROW, LONGEST_NAME, names, names[place % len(names)]
        )

    def _rows(self) -> list[Button]:
        draft = self._drafts[self._page]
        rows: list[Button] = []
        if self._party and not self._page:
            sizes = [str(size + 1) for size in range(LARGEST_PARTY)]
            rows.append(self._stepper(_("Players"), sizes, self, "_last_page"))
        titles = [_(kind.title) for kind in _KINDS]
        rows += [draft.name, self._stepper(_("Class"), titles, draft, "kind")]
        if self._party:
            # Translators: Elf, Human or Dwarf.
            rows.append(self._stepper(_("Kin"), [kin.label for kin in _KINS], draft, "kin"))
        for place, row in enumerate(rows):
            row.box = _ROW.move(0, place * _ROW_PITCH)
        box = _ROW.move(0, len(rows) * _ROW_PITCH + 6).inflate(-120, -2)
        onward = _("Begin") if self._page == self._last_page else _("Next Player")
        back = Button(_("Back"), self.back, box.move(0, _ROW_PITCH))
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
