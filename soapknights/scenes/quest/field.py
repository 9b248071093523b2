"""Walking through a wild place or a castle room. It stays beneath every other Quest screen."""

from collections.abc import Sequence

from pygame import Rect, Surface

from soapknights.battle.choices import Choice, Event, Outcome, Refused
from soapknights.devices.input import Press
from soapknights.loading.rooms import load_ground
from soapknights.quest import wilds
from soapknights.quest.events import Arrived, Gained
from soapknights.quest.state import Doing
from soapknights.roaming.field import Field, reach_of
from soapknights.scenes import flow
from soapknights.scenes.arena.battle import BattleScene, Billing
from soapknights.scenes.arena.choosing import ChoosingScene
from soapknights.scenes.arena.pausing import TurnPauseScene
from soapknights.scenes.quest.castle_map import MapScene
from soapknights.scenes.quest.journey import Journey, sound_of
from soapknights.scenes.quest.riddle import RiddleScene
from soapknights.scenes.quest.stalls import MerchantScene, PackScene
from soapknights.scenes.scene import Choices, Scene, Verdict
from soapknights.scenes.story import Story, StoryScene
from soapknights.ui import panels, text
from soapknights.ui.words import draw_icon, draw_line, width_of
from soapknights.view.hud import draw_speech
from soapknights.view.party import Dressing, draw_party_hud
from soapknights.view.world_view import WorldView, scenery_of

_NEWS_TICKS, _NEWS_GAP = 200, 30
_PACK_KEYS, _MAP_KEYS = ("key:i", "key:tab", "pad:back"), ("key:m",)
_SAVED = "Your Quest is saved when you leave."
_ENDING = Story(
    "ending",
    (
        (
            "quest_ending1",
            "The last of the curse went down the drain,\n"
            "and all that was left of the Dragon was a very small, clean one.",
        ),
        (
            "quest_ending2",
            "The baker baked, the farmer farmed, and the gentleman did nothing at all.\nThe End",
        ),
    ),
)


class FieldScene(Scene):
    playing = True

    def __init__(self, journey: Journey) -> None:
        super().__init__(journey.game)
        self.journey, self.quest = journey, journey.quest
        self._news: list[tuple[Event, int]] = []
        self._interacting = True
        self._ground = load_ground(self.quest.state.place)
        self._scenery = scenery_of(self._ground.level)
        self._arrive()
        self.view.announce(self._ground.level.title)

    @property
    def _cursed(self) -> bool:
        """A room with no challenge stays grimy until it has been searched."""
        quest, room = self.quest, self.quest.room
        if room and not room.challenge:
            return any(f"{room.id}/{piece}" not in quest.state.searched for piece in room.furniture)
        return bool(quest.challenge or quest.state.monsters)

    def _arrive(self) -> None:
        self.field = Field(self._ground, self.quest)
        self.dressing = Dressing(self.field)
        self.view = view = WorldView(self.field.world, self._scenery, self.game.audio)
        view.cast.hero = type(self.quest.state.party.heroes[0]).__name__
        view.hud.status_shown = False
        self._grimy = self._cursed
        view.washing.spotless = not self._grimy

    def enter(self) -> None:
        """A save may have been made anywhere, so this opens whichever screen the Quest is at."""
        game, journey, state = self.game, self.journey, self.quest.state
        self.speed = game.settings.game_speed / 100
        self.view.obey(game.settings)
        game.input.start_afresh()
        screens = {
            Doing.SHOPPING: MerchantScene,
            Doing.PACKING: PackScene,
            Doing.PONDERING: RiddleScene,
        }
        if state.doing in screens:
            game.scenes.push(screens[state.doing](journey))
        elif state.doing is Doing.FIGHTING:
            self._show_battle([])
        else:
            game.audio.play_music(self.view.tune)

    def close(self) -> None:
        self.journey.file.save(self.quest)

    def handle(self, press: Press) -> None:
        bound = any(press.control in row for row in self.game.settings.bindings.values())
        if press.pauses:
            self.interrupt()
        elif press.control in _PACK_KEYS and not bound:
            self._take(Choice("pack"))
        elif press.control in _MAP_KEYS and not bound and self.quest.room:
            self.game.scenes.push(MapScene(self.journey))

    def interrupt(self) -> None:
        game = self.game

        def pack() -> None:
            game.scenes.pop()
            self.quest.take(Choice("pack"))

        castle_map = (
            (lambda: game.scenes.swap(MapScene(self.journey))) if self.quest.state.visited else None
        )
        game.scenes.push(
            TurnPauseScene(game, [("Pack", pack), ("Map", castle_map)], self.quest.goal)
        )

    def update(self) -> None:
        view, field = self.view, self.field
        controls = self.game.input.controls(view.camera.view.topleft, field.world.knight.shoulder)
        view.update(field.step(controls))
        self._age_the_news()
        if self._grimy and not self._cursed:
            self._grimy = False
            view.washing.flood(field.world.knight.box.center, ticks=90)
            self.game.audio.play("wave")
        pressed, self._interacting = controls.interact and not self._interacting, controls.interact
        if field.met_foe:
            self._fight(field.struck_foe)
        elif pressed and (found := self._in_reach()):
            self._use(*found)

    def draw(self, canvas: Surface) -> None:
        view, keys, on_top = self.view, self.game.input.labels, self.game.scenes.top is self
        view.hud.speaking = on_top
        view.draw(canvas, keys, self.dressing.blits(view.camera.view.topleft, view.tick))
        draw_party_hud(canvas, self.quest.state)
        if not on_top:
            return
        if found := self._in_reach():
            mark, choice = found
            words = choice.refusal or f"{{interact}} {choice.label}"
            draw_speech(
                canvas, words, reach_of(mark, self.field.marks[mark]), view.camera.view, keys
            )
        self._draw_news(canvas)
        x = 8
        for key, what in (
            (("BACK", "Pack"),)
            if self.game.input.device == "pad"
            else (("I", "Pack"), ("M", "Map"))[: 1 + bool(self.quest.room)]
        ):
            x = text.BODY.draw(canvas, what, panels.draw_key(canvas, key, x, 345) + 4, 345) + 10
        text.BODY.draw(canvas, self.quest.goal, 632, 345, 1)

    def _in_reach(self) -> tuple[str, Choice] | None:
        marks = self.field.marks_in_reach()
        for mark in marks:
            verb, subject = {"merchant": ("merchant", ""), "challenge": ("riddle", "")}.get(
                mark, ("", mark)
            )
            offered = self.journey.offered
            choice = offered(verb) if verb else offered("go", subject) or offered("search", subject)
            if mark == "road":
                choice = Choice("road", label="Take the road")
            if choice:
                return mark, choice
        return None

    def _use(self, mark: str, choice: Choice) -> None:
        if mark == "road":
            roads = [each for each in self.quest.choices() if each.verb in ("travel", "castle")]
            self.game.scenes.push(ChoosingScene(self.game, "WHICH WAY?", roads, self._take, "Stay"))
            return
        if choice.verb == "search":
            self.dressing.opened[mark] = self.view.tick
            self.game.audio.play("search")
        self._take(choice)

    def _take(self, choice: Choice) -> None:
        journey = self.journey
        events = journey.take(choice) if choice.verb != "search" else self.quest.take(choice)
        journey.news += [event for event in events if not isinstance(event, Arrived | Refused)]
        if any(isinstance(event, Arrived) for event in events):
            self.game.scenes.go(FieldScene(journey))
        else:
            self.enter()

    def _fight(self, struck_first: bool) -> None:
        self._show_battle(self.quest.take(Choice("fight"), opening_hit=struck_first))

    def _show_battle(self, opening: Sequence[Event]) -> None:
        quest, battle = self.quest, self.quest.last_battle
        assert battle
        location = wilds.location_of(quest.state.place)
        backdrop = (
            location.lower() if location else "end" if quest.state.place == "throne" else "castle"
        )

        def after(spoils: list[Event]) -> None:
            if quest.outcome is Outcome.UNDECIDED:
                self.journey.news += spoils
                if battle.outcome is Outcome.FLED:
                    self._arrive()
                self.game.scenes.pop()
            else:
                self._conclude()

        self.game.scenes.push(
            BattleScene(self.game, Billing(quest, battle, opening, backdrop, after, _SAVED))
        )

    def _conclude(self) -> None:
        game, file, state = self.game, self.journey.file, self.quest.state
        leave: Choices = [("Main Menu", lambda: flow.main_menu(game)), ("Exit", game.quit)]
        file.save(self.quest)
        if self.quest.outcome is Outcome.WON:
            told = f"The curse is broken, in {state.battles} battles and at level {state.level}."
            game.scenes.push(
                StoryScene(
                    game,
                    _ENDING,
                    lambda: game.scenes.push(Verdict(game, "THE QUEST IS WON!", told, leave)),
                )
            )
            return

        def load() -> None:
            if saved := file.load_refuge():
                game.scenes.go(FieldScene(Journey(game, saved, file)))

        game.scenes.push(
            Verdict(game, "GAME OVER", "The whole party has fallen.", [("Last Save", load), *leave])
        )

    def _age_the_news(self) -> None:
        tick, waiting = self.view.tick, self.journey.news
        self._news = [
            (event, since) for event, since in self._news if tick - since in range(_NEWS_TICKS)
        ]
        if waiting and (not self._news or tick - self._news[-1][1] > _NEWS_GAP):
            self._news.append((event := waiting.popleft(), tick))
            if isinstance(event, Gained) and (sound := sound_of(event)):
                self.game.audio.play(sound)

    def _draw_news(self, canvas: Surface) -> None:
        for row, (event, since) in enumerate(self._news[-5:]):
            line, icon = event.words(), event.icon if isinstance(event, Gained) else ""
            width = width_of(line) + (34 if icon else 16)
            slide = max(10 - (self.view.tick - since), 0) ** 2 * 3
            panel = Rect(634 - width + slide, 36 + row * 23, width, 21)
            panels.draw_panel(canvas, panel)
            if icon:
                draw_icon(
                    canvas,
                    "experience" if icon == "level_up" else icon,
                    panel.x + 13,
                    panel.centery,
                )
            draw_line(canvas, line, panel.x + (26 if icon else 8), panel.y + 7)
