"""The castle's map, which fills in as the party explores."""

from pygame import Rect, Surface

from soapknights.devices.input import Command, Press, Shortcut
from soapknights.language import N_, _
from soapknights.quest import castle
from soapknights.quest.castle import Room, Side
from soapknights.quest.signposts import name_on_the_map
from soapknights.scenes.quest.journey import Journey
from soapknights.scenes.scene import MIDDLE, Scene
from soapknights.ui import colours, panels, text
from soapknights.ui.backgrounds import draw_tiled_wall
from soapknights.ui.words import draw_icon
from soapknights.view.party import draw_purse

_PANEL = Rect(6, 46, 628, 270)
_CELL = Rect(24, 56, 100, 44)
_STEP = 123, 62
_CLOSING = Command.BACK, Command.CONFIRM, Command.CLICK
_CHALLENGES = {"guards": "power", "riddle": "riddle", "dragon": "crown"}
_LEGEND = (
    # Translators: this and the next few are the map's legend: at most 15 letters.
    ("party", N_("You")),
    ("power", N_("Guards")),
    ("fire", N_("Warden")),
    ("riddle", N_("Riddle")),
    ("chest", N_("Unsearched")),
    ("merchant", N_("Merchant")),
    ("lock", N_("Locked")),
)


def _box(room: Room) -> Rect:
    return _CELL.move(room.at[0] * _STEP[0], room.at[1] * _STEP[1])


class MapScene(Scene):
    def __init__(self, journey: Journey) -> None:
        super().__init__(journey.game)
        self._quest = journey.quest
        self._tick = 0

    def handle(self, press: Press) -> None:
        if press.command in _CLOSING or press.means(Shortcut.MAP):
            self.game.audio.play("menu_back")
            self.game.scenes.pop()

    def update(self) -> None:
        self._tick += 1

    def draw(self, canvas: Surface) -> None:
        state = self._quest.state
        draw_tiled_wall(canvas, self._tick)
        text.HEADING.draw(canvas, _("THE CASTLE"), MIDDLE, 14, 0.5)
        draw_purse(canvas, state, 632, 8)
        panels.draw_panel(canvas, _PANEL)
        known = [room for room in castle.ROOMS.values() if room.id in state.visited]
        for room in known:
            for side in room.sides:
                self._draw_way(canvas, room, side)
        for room in known:
            self._draw_room(canvas, room)
        for place, (icon, name) in enumerate(_LEGEND):
            draw_icon(canvas, icon, 530, 128 + place * 20)
            text.NOTE.draw(canvas, _(name), 544, 124 + place * 20)
        text.BODY.draw(canvas, self._quest.goal, MIDDLE, 299, 0.5)
        panels.draw_hints(canvas, [(self.game.input.caps(Command.BACK), _("BACK"))])

    def _draw_way(self, canvas: Surface, room: Room, side: Side) -> None:
        state, beyond, (dx, dy) = self._quest.state, room.beyond(side), side.step
        x, y = _box(room).center
        middle = x + dx * _STEP[0] // 2, y + dy * _STEP[1] // 2
        passage = Rect(0, 0, 24, 4) if dx else Rect(0, 0, 4, 20)
        passage.center = middle
        canvas.fill(colours.BRASS, passage.clip(_PANEL.inflate(-16, 0)))
        if beyond and beyond.id not in state.visited:
            panels.draw_panel(canvas, _box(beyond), "button_off")
            text.FADED.draw(canvas, "?", _box(beyond).centerx, _box(beyond).centery - 4, 0.5)
        door = room.door(side)
        sealed = door == castle.FINAL_DOOR and not self._quest.has_every_element
        if sealed or (door in castle.LOCKED and door not in state.unlocked):
            draw_icon(canvas, "lock", *middle)

    def _draw_room(self, canvas: Surface, room: Room) -> None:
        state, box = self._quest.state, _box(room)
        here = room.id == state.place
        panels.draw_panel(canvas, box, "button_chosen" if here else "button")
        text.BODY.draw(canvas, name_on_the_map(room), box.centerx, box.y + 9, 0.5)
        icons = ["party"] if here else []
        if room.challenge and room.id not in state.met:
            icons.append(room.challenge.element or _CHALLENGES[room.challenge.kind])
        if any(f"{room.id}/{piece}" not in state.searched for piece in room.furniture):
            icons.append("chest")
        if room.merchant:
            icons.append("merchant")
        for place, icon in enumerate(icons):
            draw_icon(canvas, icon, box.centerx + place * 18 - (len(icons) - 1) * 9, box.y + 29)
