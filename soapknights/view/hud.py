"""Health, what is left to clean and where, a boss's bar, and what signs and doors say."""

import math
from collections.abc import Hashable, Mapping, Sequence
from functools import lru_cache

from pygame import Rect, Surface

from soapknights.devices import images
from soapknights.language import N_, _, in_use
from soapknights.packs import translator_of
from soapknights.ui import panels, text
from soapknights.view.bars import Gauge
from soapknights.view.pointer import Pointer
from soapknights.view.reading import Reading
from soapknights.world.bosses.boss import Boss
from soapknights.world.classes import PLACEABLE
from soapknights.world.enemies.dirt import Dirt
from soapknights.world.enemies.enemy import Enemy
from soapknights.world.enemies.grime import Grime
from soapknights.world.enemies.lamp import Lamp
from soapknights.world.enemies.slime import Slime
from soapknights.world.fixtures.sign import Sign
from soapknights.world.tuning import SCREEN
from soapknights.world.world import Status, World

_PIP = 13
_SEAT_PITCH = 32  # from one knight's bars down to the other's
_MOST_DUCK_ICONS = 5
_HINT_WIDTH = 370  # between his soap and the counters
_BOSS_BAR = Rect(184, 341, 274, 6)


class Hud:
    def __init__(self, world: World) -> None:
        self.status_shown = True  # the Quest has its own
        self.speaking = True  # signs and pointers give way to a menu
        self.lift = 0  # raises a boss's bar clear of something else
        self.hint_top = 9  # of a boss's hint, which may have to go under the clock
        self._health = Gauge(), Gauge()  # by seat
        self._boss = Gauge(0, 0)
        self._ducks = sum(each.kind == "Duck" for each in world.level.placements)
        kinds = [PLACEABLE[each.kind] for each in world.level.placements]
        counted = [kind for kind in kinds if issubclass(kind, Grime) and not issubclass(kind, Boss)]
        self._counters = _counters_for(counted)
        self._status: tuple[Hashable, Surface] | None = None
        self.pointer = Pointer(world)
        self._reading = Reading()
        self._translate = translator_of(world.level.name)
        self._counts: list[int] = []
        self._left = -1

    @property
    def sign(self) -> Sign | None:
        """The one that is being read."""
        return self._reading.sign

    def update(self, world: World, boss: Boss | None, view: Rect, tick: int) -> None:
        for gauge, knight in zip(self._health, world.knights, strict=False):
            gauge.update(knight.health / knight.full_health)
        self._boss.update(boss.bar if boss else 0)
        if len(world.grime) != self._left:
            self._left = len(world.grime)
            left = [_icon_of(type(each)) for each in world.grime if not isinstance(each, Boss)]
            self._counts = [left.count(icon) for icon in self._counters]
        self.pointer.update(world, view, tick)
        self._reading.update(world, view, tick)

    def draw(
        self,
        canvas: Surface,
        world: World,
        boss: Boss | None,
        view: Rect,
        tick: int,
        keys: Mapping[str, str],
    ) -> Rect | None:
        """Returns what a sign's or a door's words cover, if there are any."""
        if self.status_shown:
            self._draw_status(canvas, world)
        if boss:
            self._draw_boss_bar(canvas, boss)
        if world.status is not Status.PLAYING or not self.speaking:
            return None
        self.pointer.draw(canvas, world.leader.box.center, view, tick)
        goal, prompt, sign = world.goal_in_reach, world.prompt_template, self.sign
        if goal and prompt:
            return draw_speech(canvas, _(prompt), goal.box, view, keys)
        if sign and not boss:
            words = self._translate(sign.setting("text"))
            return draw_speech(canvas, words, sign.box, view, keys, self._reading.page)
        return None

    def _draw_status(self, canvas: Surface, world: World) -> None:
        bars = [
            (knight.health, math.ceil(gauge.trail * knight.full_health - 0.4), knight.full_health)
            for gauge, knight in zip(self._health, world.knights, strict=False)
        ]
        state = (in_use(), tuple(bars), len(world.ducks), *self._counts)
        if self._status is None or self._status[0] != state:
            self._status = state, self._paint_status(bars, len(world.ducks))
        canvas.blit(self._status[1])
        if (shine := world.shine) is not None:
            badge = _shine_badge(shine)
            canvas.blit(
                badge, badge.get_rect(topright=(SCREEN[0] - 11, 30 if self._counters else 11))
            )

    def _paint_status(self, bars: Sequence[tuple[int, int, int]], ducks: int) -> Surface:
        strip = images.blank((SCREEN[0], 16 + _SEAT_PITCH * len(bars)))
        for seat, each in enumerate(bars):
            _draw_soap(strip, seat, *each)
        y = 1 + _SEAT_PITCH * len(bars)
        if self._ducks > _MOST_DUCK_ICONS:
            panels.draw_widget(strip, "icon_duck", 46, y)
            text.LABEL.draw(strip, f"{ducks}/{self._ducks}", 56, y - 3)
        else:
            for duck in range(self._ducks):
                icon = "icon_duck" if duck < ducks else "icon_duck_empty"
                panels.draw_widget(strip, icon, 46 + duck * 15, y)
        _draw_counts(strip, self._counters, self._counts)
        return images.finished(strip)

    def _draw_boss_bar(self, canvas: Surface, boss: Boss) -> None:
        bar = _BOSS_BAR.move(0, -self.lift)
        panels.draw_panel(canvas, bar.inflate(8, 8))
        self._boss.draw(canvas, bar)
        panels.draw_widget(canvas, boss.icon, bar.x - 12, bar.centery - 1)
        text.LABEL.draw(canvas, _(boss.phase.name), bar.centerx, bar.y - 14, 0.5)
        if boss.hint and self.speaking:
            _draw_hint(canvas, _(boss.hint), self.hint_top)


def _draw_hint(canvas: Surface, words: str, top: int) -> None:
    lines, pitch = text.BOLD.wrap(words, _HINT_WIDTH), text.BOLD.line_height
    box = Rect(0, top, max(map(text.BOLD.width, lines)) + 20, 6 + len(lines) * pitch)
    box.centerx = SCREEN[0] // 2
    panels.draw_panel(canvas, box)
    for row, line in enumerate(lines):
        text.CHOSEN.draw(canvas, line, box.centerx, box.y + 5 + row * pitch, 0.5)


def _draw_soap(strip: Surface, seat: int, health: int, trailing: int, full: int) -> None:
    own, y = "second_" * seat, seat * _SEAT_PITCH
    panels.draw_panel(strip, Rect(26, y + 9, full * _PIP + 17, 17))
    for pip in range(full):
        spent = "soap_lost" if pip < trailing else "soap_empty"
        soap = f"{own}soap_full" if pip < health else spent
        panels.draw_widget(strip, soap, 39 + pip * _PIP, y + 14)
    hurt = trailing > health or health <= 1
    panels.draw_widget(strip, f"{own}portrait_hurt" if hurt else f"{own}portrait", 6, y + 6)


@lru_cache(1)
def _shine_badge(shine: int) -> Surface:
    label = f"{shine}%"
    badge = images.blank((text.BOLD.width(label) + 20, 14))
    panels.draw_widget(badge, "icon_shine", 7, 6)
    (text.CHOSEN if shine == 100 else text.LABEL).draw(badge, label, 17, 3)
    return images.finished(badge)


def _icon_of(kind: type[Grime]) -> str:
    """That of the counter which it is on."""
    return Enemy.icon if issubclass(kind, Enemy) else kind.icon


def _counters_for(kinds: Sequence[type[Grime]]) -> dict[str, str]:
    """Each one's icon and words, from the right. Lamps take the dirt's place if there is none."""
    only_slimes = all(issubclass(kind, Slime) for kind in kinds if issubclass(kind, Enemy))
    # Translators: this, FOES, DIRT and LAMPS count what is left to wash. Keep them short.
    counters = {Enemy.icon: N_("SLIMES {count}") if only_slimes else N_("FOES {count}")}
    if Dirt in kinds or Lamp not in kinds:
        counters[Dirt.icon] = N_("DIRT {count}")
    if Lamp in kinds:
        counters[Lamp.icon] = N_("LAMPS {count}")
    if set(kinds) == {Lamp}:  # as in a boss's hall
        del counters[Enemy.icon]
    return counters if kinds else {}


def _draw_counts(strip: Surface, counters: Mapping[str, str], counts: Sequence[int]) -> None:
    right = SCREEN[0] - 10
    for (icon, words), count in zip(counters.items(), counts, strict=True):
        label = _(words).format(count=count)
        box = Rect(0, 9, text.BOLD.width(label) + 28, 18).move_to(right=right)
        panels.draw_panel(strip, box)
        panels.draw_widget(strip, icon if count else "icon_tick", box.x + 12, box.centery)
        (text.LABEL if count else text.ITEM).draw(strip, label, box.x + 22, box.y + 5)
        right = box.left - 5


def draw_speech(
    canvas: Surface, message: str, speaker: Rect, view: Rect, keys: Mapping[str, str], page: int = 0
) -> Rect | None:
    if not message.strip():
        return None
    panel = panels.speech(message, keys, page)
    x = speaker.centerx - view.x
    y = speaker.bottom - max(speaker.height + 18, 52) - view.y
    box = panel.get_rect(midbottom=(x, y)).clamp(Rect(4, 42, SCREEN[0] - 8, SCREEN[1] - 46))
    canvas.blit(panel, box)
    panels.draw_widget(
        canvas, "speech_tail", max(box.left + 6, min(x - 4, box.right - 15)), box.bottom - 2
    )
    return box
