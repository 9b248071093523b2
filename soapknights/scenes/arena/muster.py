"""Naming the heroes and picking their classes, one at a time."""

from collections.abc import Callable
from dataclasses import dataclass

from pygame import Rect, Surface

from soapknights.battle.choices import LONGEST_NAME, say, tidy_name
from soapknights.battle.heroes import CLASSES, Kin, Player
from soapknights.devices import images
from soapknights.devices.input import Press
from soapknights.quest.quest import LARGEST_PARTY
from soapknights.scenes.game import Game
from soapknights.scenes.scene import MIDDLE, MenuScene
from soapknights.ui import colours, panels, text
from soapknights.ui.entry import Entry
from soapknights.ui.menu import Button
from soapknights.ui.rows import Choice
from soapknights.ui.words import draw_icon, draw_words
from soapknights.view.battle.stage import draw_backdrop

_NAMES = ("Sudsy", "Fizz", "Loofah", "Pumice", "Castile", "Borax", "Lavender", "Froth", "Talc")
_KINDS, _KINS = list(CLASSES.values()), list(Kin)
_KIN_NOTES = {
    Kin.ELF: "An Elf hits harder and has less health.",
    Kin.HUMAN: "A Human is even in all things.",
    Kin.DWARF: "A Dwarf has more health and hits more softly.",
}
_ROW = Rect(366, 78, 250, 20)
_SPOTS = ((240, 258), (165, 246), (90, 264))


@dataclass
class _Draft:
    name: Entry
    kind: int
    kin: int = _KINS.index(Kin.HUMAN)

    def hero(self) -> Player:
        kind = _KINDS[self.kind]
        return kind(tidy_name(self.name.value, kind.__name__), kin=_KINS[self.kin])


class MusterScene(MenuScene):
    """With `party`, one to three heroes who each have a kin; without, one Human."""

    def __init__(
        self, game: Game, heading: str, begin: Callable[[list[Player]], None], party: bool
    ) -> None:
        self._heading, self._begin, self._party = heading, begin, party
        self._drafts = [
            _Draft(
                Entry("Name", self._step_down, _ROW.copy(), LONGEST_NAME, _NAMES, _NAMES[place]),
                place,
            )
            for place in range(LARGEST_PARTY)
        ]
        self._size, self._page = 1, 0
        super().__init__(game, self._rows())

    def enter(self) -> None:
        self.game.input.set_typing(True)

    def close(self) -> None:
        self.game.input.set_typing(False)

    def back(self) -> None:
        if self._page:
            self._turn(-1)
        else:
            super().back()

    def handle(self, press: Press) -> None:
        chosen = self.menu.chosen
        if not (isinstance(chosen, Entry) and chosen.type(press)):
            super().handle(press)
        elif press.text:
            self.game.audio.play("type")

    def draw(self, canvas: Surface) -> None:
        draw_backdrop(canvas, "overworld", self.tick)
        effects = images.sheet("battle/effects")
        for place in sorted(range(self._size), key=lambda place: _SPOTS[place][1]):
            hero, (x, y) = self._drafts[place].hero(), _SPOTS[place]
            canvas.blit(
                *effects["ring" if place == self._page else "shadow_small"]
                .frame(self.tick)
                .at(x, y - 1)
            )
            canvas.blit(
                *images.sheet(f"battle/{hero.look}")["idle"].frame(self.tick + 17 * place).at(x, y)
            )
            (text.LABEL if place == self._page else text.ITEM).draw(
                canvas, hero.name, x, y - 88, 0.5
            )
        draw_backdrop(canvas, "overworld", self.tick, front=True)
        text.HEADING.draw(canvas, self._heading, MIDDLE, 16, 0.5)
        panels.draw_panel(canvas, Rect(344, 52, 284, self.menu.items[-1].box.bottom - 42))
        text.LABEL.draw(
            canvas,
            f"PLAYER {self._page + 1}" if self._party else "YOUR HERO",
            _ROW.centerx,
            62,
            0.5,
        )
        self.menu.draw(canvas, self.tick)
        self._draw_figures(canvas, self._drafts[self._page].hero())
        self.draw_hints(canvas, moves="← → ↑ ↓")

    def _draw_figures(self, canvas: Surface, hero: Player) -> None:
        canvas.fill(colours.INK, (0, 280, canvas.width, 80))
        panels.draw_panel(canvas, Rect(2, 281, 636, 58))
        figures = (
            ("heart", "Health", hero.max_health),
            ("mana", "Mana", hero.max_mana),
            ("power", "Damage", round(hero.power)),
        )
        for row, (icon, label, value) in enumerate(figures):
            draw_icon(canvas, icon, 18, 294 + row * 16)
            text.ITEM.draw(canvas, label, 30, 290 + row * 16)
            text.LABEL.draw(canvas, str(value), 116, 290 + row * 16, 1)
        draw_icon(canvas, "special", 156, 302)
        draw_words(
            canvas, say(f"{hero.special_name}. {hero.special_about}"), Rect(168, 298, 460, 11)
        )
        if self._party:
            draw_icon(canvas, hero.kin, 156, 319)
            draw_words(canvas, say(_KIN_NOTES[hero.kin]), Rect(168, 315, 460, 11))

    def _rows(self) -> list[Button]:
        draft = self._drafts[self._page]

        def stepper(label: str, owner: object, field: str, names: dict[int, str]) -> Choice:
            read, write = (
                (lambda: getattr(owner, field)),
                (lambda value: self._set(owner, field, value)),
            )
            return Choice(label, None, _ROW.copy(), list(names), read, write, names.__getitem__)

        rows: list[Button] = [draft.name, stepper("Class", draft, "kind", dict(enumerate(CLASSES)))]
        if self._party:
            rows.append(
                stepper("Kin", draft, "kin", {n: kin.title() for n, kin in enumerate(_KINS)})
            )
            if not self._page:
                rows.insert(
                    0,
                    stepper(
                        "Players", self, "_size", {n + 1: str(n + 1) for n in range(LARGEST_PARTY)}
                    ),
                )
        last = self._page + 1 == self._size
        rows += [
            Button("Begin" if last else "Next Player", self._onward, _ROW.copy()),
            Button("Back", self.back, _ROW.copy()),
        ]
        for place, row in enumerate(rows):
            row.box = (
                _ROW.move(0, place * 23)
                if place < len(rows) - 2
                else _ROW.move(0, place * 23 + 6).inflate(-120, -2)
            )
        return rows

    def _set(self, owner: object, field: str, value: int) -> None:
        setattr(owner, field, value)
        self.menu.items = self._rows()

    def _step_down(self) -> None:
        self.menu.index += 1

    def _turn(self, way: int) -> None:
        self._page += way
        self.menu.items, self.menu.index = self._rows(), 0

    def _onward(self) -> None:
        if self._page + 1 < self._size:
            self._turn(1)
        else:
            self._begin([draft.hero() for draft in self._drafts[: self._size]])
