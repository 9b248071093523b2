"""The panel about the chosen level. A mark shows only when it has been earned."""

import os

from pygame import Rect, Surface

from soapknights.devices import images
from soapknights.language import N_, _
from soapknights.packs import shipped
from soapknights.scenes.game import Game
from soapknights.scenes.levels.entry import Entry
from soapknights.scenes.medals import MEDAL_TIME
from soapknights.storage.records import Record, Way
from soapknights.ui import panels, text

POSTCARD = 152, 104
_PICTURE = Rect(0, 0, 144, 96)
_ROW = 15
_MOST_DUCKS = 5  # that a row has room for
_LABELS = {
    # Translators: the best time. These labels share a crowded row, so keep them short.
    Way.PLAIN: (N_("Best"), N_("Whole run")),
    Way.ASSISTED: (N_("Assisted"), N_("Assisted run")),
    Way.PAIR: (N_("For two"), N_("Whole run")),
    Way.PAIR_ASSISTED: (N_("Two, assisted"), N_("Assisted run")),
}


def draw_mark(canvas: Surface, name: str, x: int, y: int, tick: int = 0) -> None:
    canvas.blit(*images.sheet("ui/river/marks")[name].frame(tick).at(x, y))


def draw_postcard(
    canvas: Surface, entry: Entry, x: int, y: int, own: Surface | None = None
) -> None:
    picture = canvas.subsurface(_PICTURE.move(x + 4, y + 4))
    picture.blit(own or images.picture(entry.picture))
    if entry.lock:
        panels.dim(picture)
        draw_mark(picture, "padlock", *_PICTURE.center)


def tally_width(entry: Entry) -> int:
    return 15 * bool(entry.medal) + 10 * min(entry.ducks_hidden, _MOST_DUCKS)


def draw_tally(canvas: Surface, entry: Entry, x: int, y: int) -> None:
    """The medal and the ducks, in small, from a left edge and about a middle row."""
    if entry.medal:
        panels.draw_widget(canvas, f"medal_{entry.medal}", x + 7, y)
        x += 15
    for duck in range(min(entry.ducks_hidden, _MOST_DUCKS)):
        draw_mark(canvas, "pip" if duck < entry.ducks_found else "pip_empty", x + 5 + duck * 10, y)


def draw_details(canvas: Surface, game: Game, entry: Entry, box: Rect) -> None:
    """Three rows: the title with the times to beat, and then the two records."""
    title = entry.title.upper()
    aside = _aside(game, entry, box.width - text.BOLD.width(title) - 12)
    aside = text.SMALL.fit(aside, box.width * (4 if entry.stage else 2) // 5)
    text.NOTE.draw(canvas, aside, box.right, box.y, 1)
    text.LABEL.draw_within(canvas, title, box.x, box.y, box.width - text.SMALL.width(aside) - 12)
    y = box.y + _ROW
    if entry.lock:
        draw_mark(canvas, "lock", box.x + 5, y + 3)
        first, *rest = text.SMALL.wrap(entry.lock, box.width - 16)
        for row, words in enumerate((first, text.SMALL.fit(" ".join(rest), box.width - 16))):
            text.BODY.draw(canvas, words, box.x + 16, y + row * (_ROW - 3))
    elif not entry.won:
        text.BODY.draw(canvas, _("Not cleaned yet."), box.x, y)
    runs = {way: game.progress.best_run(way) for way in Way if entry.name in shipped().run}
    ways = [way for way in Way if way in entry.bests or runs.get(way)]
    # There is room for two: those most like the way that the game is set now.
    ways = sorted(sorted(ways, key=lambda way: way ^ game.way)[:2])
    indent = max([40, *(text.SMALL.width(_(_LABELS[way][0])) for way in ways)]) + 8
    for way in ways:
        (label, run_label), record, run = _LABELS[way], entry.bests.get(way), runs.get(way)
        right = box.right
        if run is not None:
            time = text.clock_time(run)
            text.CHOSEN.draw(canvas, time, box.right, y, 1)
            right -= text.BOLD.width(time) + 6 + text.SMALL.width(_(run_label))
            text.NOTE.draw(canvas, _(run_label), right, y)
        if record:
            text.NOTE.draw(canvas, _(label), box.x, y)
            _draw_record(canvas, entry, record, box.x + indent, y, right - 4)
        y += _ROW


def _aside(game: Game, entry: Entry, room: int) -> str:
    if entry.stage is None:
        return entry.name.removeprefix(os.path.realpath(game.folder) + os.sep)
    times = " · ".join(
        _(MEDAL_TIME[medal]).format(time=text.clock_time(ticks)[:-3])
        for medal, ticks in entry.stage.medal_ticks.items()
    )
    whole = _("Times to beat: {times}").format(times=times)
    return whole if times and text.SMALL.width(whole) <= room else times


def _draw_record(canvas: Surface, entry: Entry, record: Record, x: int, y: int, right: int) -> None:
    """Where there is no room for words, the icons speak for themselves."""
    x = max(text.CHOSEN.draw(canvas, text.clock_time(record.best_ticks), x, y), x + 52) + 2
    if record.medal:
        panels.draw_widget(canvas, f"medal_{record.medal}", x + 7, y + 3)
    x += 22
    for duck in range(min(entry.ducks_hidden, _MOST_DUCKS)):
        icon = "icon_duck" if duck < len(record.ducks) else "icon_duck_empty"
        panels.draw_widget(canvas, icon, x + 7, y + 3)
        x += 15
    if record.shine is not None:
        panels.draw_widget(canvas, "icon_shine", x + 11, y + 3)
        # Translators: how much of a level's stains were wiped.
        words = _("Shine {percent}%")
        if x + 44 + text.SMALL.width(words.format(percent=100)) > right:
            words = "{percent}%"
        text.BODY.draw(canvas, words.format(percent=record.shine), x + 20, y)
        x += 24 + text.SMALL.width(words.format(percent=100))
    if record.no_damage:
        panels.draw_widget(canvas, "icon_shield", x + 11, y + 3)
        if x + 20 + text.SMALL.width(_("No damage")) <= right:
            text.BODY.draw(canvas, _("No damage"), x + 20, y)
