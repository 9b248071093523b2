"""Walking through a wild place or a castle room. It stays beneath every other Quest screen."""

from collections.abc import Sequence
from dataclasses import replace

from pygame import Rect, Surface

from soapknights.battle.choices import Choice, Event, Outcome, plainly, say
from soapknights.devices.input import Press, Shortcut
from soapknights.language import N_, _, pgettext
from soapknights.loading.rooms import load_ground
from soapknights.quest.events import Arrived
from soapknights.quest.state import Doing
from soapknights.roaming.field import Field
from soapknights.scenes.arena.battle import BattleScene, Billing
from soapknights.scenes.arena.choosing import ChoosingScene
from soapknights.scenes.arena.pausing import TurnPauseScene
from soapknights.scenes.quest.castle_map import MapScene
from soapknights.scenes.quest.ceremony import CeremonyScene, is_prize, prizes_in
from soapknights.scenes.quest.endings import conclude
from soapknights.scenes.quest.journey import Journey
from soapknights.scenes.quest.merchant import MerchantScene
from soapknights.scenes.quest.pack import PackScene
from soapknights.scenes.quest.riddle import RiddleScene
from soapknights.scenes.scene import Choices, Scene
from soapknights.scenes.talk import TalkScene
from soapknights.ui import colours, panels, text
from soapknights.view.battle.backdrops import Place
from soapknights.view.dressing import Dressing
from soapknights.view.hud import draw_speech
from soapknights.view.luggage import Luggage
from soapknights.view.outfits import Outfit
from soapknights.view.party import draw_party_hud
from soapknights.view.world_view import WorldView, scenery_of

_SCREENS = {Doing.SHOPPING: MerchantScene, Doing.PACKING: PackScene, Doing.PONDERING: RiddleScene}
_TAUGHT_BATTLES = 2  # for which a tip hangs over the monster
_TAUGHT_TICKS = 300  # for which a new Quest shows how to walk
_WAVE_TICKS = 90
_ARRIVING_TICKS = 20  # in which a second press would only lead back out of the door
_EARSHOT = 260, 60  # added to a speaker's size
_FOOTER = Rect(0, 344, 640, 16)
_THANKS = {
    # Translators: said by the baker, who was a Goblin.
    "goblin": N_("Clean at last! My loaves will be burnt."),
    # Translators: said by the farmer, who was a Skeleton.
    "skeleton": N_("Thank you kindly. I was chilled to the bone."),
    # Translators: said by the gentleman, who was a Vampire.
    "vampire": N_("Most obliged. I never cared for the hours."),
}


def set_out(journey: Journey) -> None:
    """Show the place where the party is."""
    scenes = journey.game.scenes

    def arrive() -> None:
        scenes.make_room()
        scenes.go(FieldScene(journey))

    scenes.load(arrive)


class FieldScene(Scene):
    playing = True
    pointer = None

    def __init__(self, journey: Journey) -> None:
        super().__init__(journey.game)
        self.journey, self.quest = journey, journey.quest
        self._interacting = True
        self._ground = load_ground(self.quest.state.place)
        self._scenery = scenery_of(self._ground.level)
        self._arrive()
        self.view.announce(_(self._ground.level.title))

    @property
    def _cursed(self) -> bool:
        """A room with no challenge stays grimy until it has been searched."""
        state = self.quest.state
        if state.room and not state.room.challenge:
            return bool(state.unsearched)
        return bool(state.challenge or state.monsters)

    def _arrive(self) -> None:
        self.field = Field(self._ground, self.quest)
        self.dressing = Dressing(self.field)
        self.view = view = WorldView(self.field.world, self._scenery, self.game.audio)
        self._luggage = Luggage(self.field.chests, view, self.game.audio)
        view.hud.status_shown = False
        self._grimy = self._cursed
        view.washing.spotless = not self._grimy

    def enter(self) -> None:
        """A save may have been made anywhere, so this opens whichever screen the Quest is at."""
        game, journey, state = self.game, self.journey, self.quest.state
        self.speed = game.settings.game_speed / 100
        self.view.obey(game.settings)
        game.input.start_afresh()
        if state.doing in _SCREENS:
            game.scenes.push(_SCREENS[state.doing](journey))
        elif state.doing is Doing.FIGHTING:
            self._show_battle([])
        else:
            game.audio.play_music(self.view.tune)

    def make_room(self) -> None:
        self._scenery.release()

    def rehearse(self, canvas: Surface) -> None:
        self.view.rehearse(canvas, self.game.input.labels)

    def close(self) -> None:
        self.journey.file.save(self.quest)

    def handle(self, press: Press) -> None:
        bound = press.control in self.game.input.seat.actions
        if press.pauses:
            self.interrupt()
        elif press.means(Shortcut.PACK) and not bound:
            self._take(Choice("pack"))
        elif press.means(Shortcut.MAP) and not bound and self.quest.state.visited:
            self.game.scenes.push(MapScene(self.journey))

    def interrupt(self) -> None:
        game = self.game

        def open_pack() -> None:
            self.quest.take(Choice("pack"))
            game.scenes.pop()

        def open_map() -> None:
            game.scenes.swap(MapScene(self.journey))

        def extra() -> Choices:
            return [
                (pgettext("inventory", "Pack"), open_pack),
                (_("Map"), open_map if self.quest.state.visited else None),
            ]

        game.scenes.push(TurnPauseScene(game, extra, lambda: self.quest.goal))

    def update(self) -> None:
        view, field = self.view, self.field
        controls = self.game.input.controls(None, field.world.knight)
        view.update(field.step(controls))
        self._luggage.update()
        self.journey.news.add(field.finds)
        self.journey.news.update()
        if greeting := self.journey.greeting:
            self.journey.greeting = ()
            talk = TalkScene(self.game, greeting)
            talk.high = talk.wary = True
            self.game.scenes.push(talk)
            return
        if self._grimy and not self._cursed:
            self._grimy = False
            view.washing.flood(field.world.knight.box.center, _WAVE_TICKS)
            self.game.audio.play("wave")
        pressed, self._interacting = controls.interact and not self._interacting, controls.interact
        if field.met_foe:
            self._show_battle(self.quest.take(Choice("fight"), opening_hit=field.struck_foe))
        elif pressed and view.tick > _ARRIVING_TICKS and (found := self._in_reach()):
            self._use(*found)

    def draw(self, canvas: Surface) -> None:
        view, keys, on_top = self.view, self.game.input.labels, self.game.scenes.top is self
        view.hud.speaking = on_top
        view.cast.hero = Outfit.of(self.quest.state.party.heroes[0]).on_foot
        view.cast.cheering = self.journey.news.showing_a_key
        with view.between_ticks(self.game.between_ticks if on_top else 1):
            view.draw(canvas, keys, self.dressing.blits(view.camera.view.topleft, view.tick))
        draw_party_hud(canvas, self.quest.state)
        if on_top:
            if self.journey.news.showing_a_key:
                leader = self.field.world.knight.box.move(-view.camera.view.x, -view.camera.view.y)
                self.journey.news.draw_key(canvas, leader.midtop)
            elif prompt := self._prompt():
                draw_speech(canvas, *prompt, view.camera.view, keys)
            self.journey.news.draw(canvas)
            self._draw_footer(canvas)

    def _prompt(self) -> tuple[str, Rect] | None:
        """What to say, and over what."""
        if self.journey.news.call and "merchant" in self.field.marks:
            return self.journey.news.call, self.dressing.box_of("merchant")
        if found := self._in_reach():
            mark, choice = found
            words = choice.refusal or f"{{interact}} {choice.label}"
            return words, self.dressing.box_of(mark)
        field = self.field
        if self.view.hud.sign:
            return None
        if "hostess" in field.marks and self._is_near(self.dressing.box_of("hostess")):
            return _("Go on, then. I am guarding the coach."), self.dressing.box_of("hostess")
        if taunt := self._luggage.taunt(field.world.knight.box):
            return taunt
        if field.foe:
            return self._about_the_foe(field.foe)
        if field.prowler and self._is_near(field.prowler.box):
            return _(_THANKS[field.species[len(field.species) // 2]]), field.prowler.box
        return None

    def _about_the_foe(self, foe: Rect) -> tuple[str, Rect] | None:
        state, view = self.quest.state, self.view
        if state.battles < _TAUGHT_BATTLES and view.camera.view.contains(foe):
            return _("Strike first, for a free hit:\n{slash}"), foe
        if not state.battles and view.tick < _TAUGHT_TICKS:
            return _("{left} {right} Walk   {jump} Jump"), self.field.world.knight.box
        fight = self.journey.offered("fight")
        if fight and state.challenge and state.challenge.kind != "dragon" and self._is_near(foe):
            return f"{fight.label}\n{plainly(fight.about)}", foe
        return None

    def _is_near(self, speaker: Rect) -> bool:
        return speaker.inflate(_EARSHOT).colliderect(self.field.world.knight.box)

    def _draw_footer(self, canvas: Surface) -> None:
        hands, has_map = self.game.input, self.quest.state.visited
        hints = [
            (hands.caps(Shortcut.PACK, playing=True), pgettext("inventory", "Pack")),
            (hands.caps(Shortcut.MAP, playing=True) if has_map else "", _("Map")),
            (hands.caps(Shortcut.PAUSE) or hands.labels["pause"], _("Menu")),
        ]
        canvas.fill(colours.INK, _FOOTER)
        x, y = 8, _FOOTER.y + 4
        for key, what in hints:
            if key:
                x = panels.draw_key(canvas, key, x, y) + 4
                x = text.BODY.draw(canvas, what, x, y) + 10
        text.BODY.draw(canvas, self.quest.goal, _FOOTER.right - 8, y, 1)

    def _in_reach(self) -> tuple[str, Choice] | None:
        offered = self.journey.offered
        for mark in self.field.marks_in_reach():
            if mark == "road":
                return mark, Choice("road", label=_("Take the road"))
            verb = {"merchant": "merchant", "challenge": "riddle"}.get(mark, "")
            if choice := offered(verb) or offered("go", mark) or offered("search", mark):
                return mark, choice
        return None

    def _roads(self) -> list[Choice]:
        return [
            replace(each, about=each.about or say(_("Another monster waits there.")))
            for each in self.quest.choices()
            if each.verb in ("travel", "castle")
        ]

    def _use(self, mark: str, choice: Choice) -> None:
        if mark == "road":
            way = ChoosingScene(self.game, N_("WHICH WAY?"), self._roads, self._take, N_("Stay"))
            self.game.scenes.push(way)
            return
        if choice.verb == "search":
            self.dressing.opened[mark] = self.view.tick
            self.game.audio.play("search")
        self._take(choice)

    def _take(self, choice: Choice) -> None:
        events = self.journey.take(choice)
        self.journey.news.add(events)
        if any(isinstance(event, Arrived) for event in events):
            set_out(self.journey)
        else:
            self.enter()

    def _show_battle(self, opening: Sequence[Event]) -> None:
        quest, battle = self.quest, self.quest.last_battle
        assert battle
        backdrop = Place(quest.state.place, self.field.world, self._scenery)

        def after(spoils: list[Event]) -> None:
            if quest.outcome is not Outcome.UNDECIDED:
                conclude(self.journey, set_out)
                return
            if battle.outcome is Outcome.FLED:
                self._arrive()
            else:  # The battle has shown the wave.
                self._grimy, self.view.washing.spotless = False, True
            self.journey.news.add(each for each in spoils if not is_prize(each))
            self.game.scenes.pop()
            if prizes := prizes_in(spoils, quest.state):
                self.game.scenes.push(CeremonyScene(self.game, scene.stage, prizes))

        def note() -> str:
            return _("Your Quest is saved when you leave.")

        scene = BattleScene(self.game, Billing(quest, battle, opening, backdrop, after, note))
        self.game.scenes.push(scene)
