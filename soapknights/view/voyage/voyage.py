"""The clean wave and the knight's bath go down the river, a day and a night, to dawn at sea."""

from collections.abc import Iterator, Sequence

from pygame import Rect, Surface

from soapknights.devices import images
from soapknights.language import _
from soapknights.packs.exchanges import Line
from soapknights.ui import panels, text
from soapknights.view.voyage import script, spray
from soapknights.view.voyage.feats import Feats
from soapknights.view.voyage.flotilla import Flotilla, Passenger, draw_afloat
from soapknights.view.voyage.reel import Cue, Loading, Reel, along
from soapknights.view.voyage.script import CHEER, FAREWELL, FATBERG, REACH_TICKS, RIVER, Guest
from soapknights.view.voyage.shore import Shore
from soapknights.world.tuning import SCREEN

SEA = len(RIVER) * REACH_TICKS  # the tick at which he reaches it
_LANDS = (*(reach.land for reach in RIVER), "sea")
_SPEED = 1.4  # pixels a tick, of the bank
_PIER = "ui/voyage/pier"
_PIER_SPEED, _PIER_TICKS = 7, 70  # a bridge hides the change of land, for so long on either side
_LAG = 170  # pixels by which the view runs ahead, to see a new land before it is washed
_TALK = range(60, REACH_TICKS - 30)
_GLANCE = 23  # letters that could be read in the time that it takes to find a line
_NAMED = range(-30, 204)  # when a land's name shows
_MIDDLE = SCREEN[0] // 2


class Voyage(Reel):
    tune = "voyage"
    prologue = script.PROLOGUE
    length = SEA + script.SEA_TICKS
    rejoins = (*range(REACH_TICKS, SEA + 1, REACH_TICKS), SEA + CHEER)
    speech_span = range(50, 590)

    def __init__(self, feats: Feats) -> None:
        self._feats = feats
        self.cues: list[Cue] = []
        self.sounds = {SEA + CHEER: "river_washed"}
        self.flotilla = Flotilla((), SEA)
        self.shores: dict[int, Shore] = {}  # of the reach that he is in, and one beside it
        self._next = 0  # the reach that is being loaded
        self._loading = Loading(self._cast_off())
        self._grimy = images.opaque(SCREEN)

    def load_ahead(self, tick: int) -> None:
        if not self._loading.done:
            self._loading.step()
        elif self._next + 1 < len(_LANDS) and tick > self._next * REACH_TICKS + _PIER_TICKS:
            self.shores.pop(self._next - 1, None)
            self._next += 1
            self._loading = Loading(self._load_shore(self._next))

    def ready_for(self, tick: int) -> bool:
        return _reach_at(tick + _PIER_TICKS) < self._next + self._loading.done

    def draw(self, canvas: Surface, tick: int) -> None:
        left, right = _reach_at(tick - _PIER_TICKS), _reach_at(tick + _PIER_TICKS)
        pier = _MIDDLE - (tick - right * REACH_TICKS) * _PIER_SPEED
        seam = min(max(pier, 0), SCREEN[0]) if left != right else 0
        for reach, view in ((left, (0, 0, seam, SCREEN[1])), (right, ((seam, 0), SCREEN))):
            canvas.set_clip(view)
            if canvas.get_clip().width:
                self._draw_reach(canvas, reach, tick - reach * REACH_TICKS)
        canvas.set_clip(None)
        self.flotilla.draw(canvas, tick, _lag(tick))
        if left != right:
            picture = images.picture(_PIER)
            canvas.blit(picture, (pier - picture.width // 2, 0))
        self._draw_words(canvas, tick)

    def _cast_off(self) -> Iterator[object]:
        yield from self._feats.read_maps()
        self._cast()
        yield from self._load_faces()
        for guest in (FATBERG, *(each.guest for each in self.flotilla.passengers)):
            yield images.sheet(guest.sheet)
        yield images.sheet(spray.BREAKERS), images.picture(_PIER)
        yield from self._load_shore(0)

    def _load_shore(self, reach: int) -> Iterator[object]:
        self.shores[reach] = Shore(_LANDS[reach], self._feats.won)
        return self.shores[reach].load()

    def _comes(self, guest: Guest | None) -> bool:
        return not guest or not guest.kind or guest.kind in self._feats.washed

    def _cast(self) -> None:
        passengers = []
        for number, reach in enumerate(RIVER):
            start, meetings = number * REACH_TICKS, reach.meetings
            lines = [e.line if self._comes(e.guest) else e.unwashed or e.line for e in meetings]
            cues = _shared(script.spoken(lines), start + _TALK.start, start + _TALK.stop)
            self.cues += cues
            self.sounds[start + 20] = "river_washed"
            for meeting, cue in zip(meetings, cues, strict=True):
                if meeting.guest and self._comes(meeting.guest):
                    passengers.append(Passenger(meeting.guest, cue.ticks.start - 40))
            for place, guest in enumerate(filter(self._comes, reach.creatures)):
                age = 110 + 70 * place
                passengers.append(Passenger(guest, start + age, _front(age)))
                self.sounds[start + age] = "bath_blub"
        self.flotilla = Flotilla(passengers, SEA)
        self.sounds[SEA + 20] = "river_washed"
        self.cues += _shared(script.spoken(script.BEFORE_THE_CHEER), SEA + 320, SEA + CHEER)
        lines = script.after_the_cheer(self._feats.ducks_lacking)
        self.cues += _shared(lines, SEA + CHEER, SEA + FAREWELL)
        self.sounds[self.cues[-2].ticks.start - 80] = "voyage_cheer"

    def _draw_reach(self, canvas: Surface, reach: int, age: int) -> None:
        shore, front, at_sea = self.shores[reach], _front(age), reach == len(RIVER)
        front += round(along(age, (50, 0), (260, 330))) * at_sea  # The dawn is not held back.
        # At sea he loses way.
        scroll = _SPEED * (400 * age / (400 + age) + age / 8 if at_sea else age)
        shore.draw(canvas, True, scroll, age)
        if front < SCREEN[0] + spray.TORN:
            self._grimy.set_clip(canvas.get_clip().clip((front - spray.TORN, 0), SCREEN))
            shore.draw(self._grimy, False, scroll, age)
            spray.draw_grime(canvas, self._grimy, front, age)
        if at_sea:
            if age > CHEER:
                spray.draw_fireworks(canvas, age - CHEER)
            x, y = FATBERG.berth
            draw_afloat(canvas, FATBERG, (round(along(age, (-200, 900), (340, x))), y), age)
        spray.draw_wave(canvas, front, age)

    def _draw_words(self, canvas: Surface, tick: int) -> None:
        reach = _reach_at(tick - _NAMED.start)
        if (age := tick - reach * REACH_TICKS) in _NAMED:
            titles = {land.id: _(land.title).upper() for land in self._feats.pack.lands}
            if title := titles.get(_LANDS[reach]):
                box = Rect(0, 0, text.BOLD.width(title) + 20, 21)
                box.centerx = _MIDDLE
                box.y = round(along(age, (-30, -30), (-10, 50), (190, 50), (204, 22)))
                panels.draw_panel(canvas, box)
                text.LABEL.draw(canvas, title, box.centerx, box.y + 7, 0.5)
        if (farewell := tick - SEA - FAREWELL) > 0:
            draw_typed(canvas, text.BIG, _(script.EPILOGUE).upper(), 16, farewell // 3)


def draw_typed(canvas: Surface, style: text.Style, words: str, top: int, letters: int) -> None:
    """The first letters of some centred rows."""
    for number, row in enumerate(words.split("\n")):
        left = _MIDDLE - style.font.width(row) // 2
        style.draw(
            canvas, row[: max(letters, 0)], left, top + number * (style.font.line_height + 2)
        )
        letters -= len(row)


def _reach_at(tick: int) -> int:
    return min(max(tick // REACH_TICKS, 0), len(RIVER))


def _lag(tick: int) -> float:
    age = tick - _reach_at(tick + 120) * REACH_TICKS
    return along(age, (-120, 0), (-20, _LAG), (120, _LAG), (420, 0))


def _front(age: int) -> int:
    """The wave keeps just ahead of his bath, and then runs on out of sight."""
    return round(560 - _LAG + along(age, (120, 0), (420, _LAG)) + along(age, (330, 0), (620, 300)))


def _shared(lines: Sequence[Line], start: int, stop: int) -> list[Cue]:
    """Each line's share of the time goes by its length."""
    weights = [_GLANCE + len(line.words) for line in lines]
    ends = [
        start + (stop - start) * sum(weights[:n]) // sum(weights) for n in range(len(lines) + 1)
    ]
    return [Cue(range(*ends[n : n + 2]), line) for n, line in enumerate(lines)]
