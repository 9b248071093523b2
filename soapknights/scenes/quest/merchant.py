"""The Merchant's shop."""

from pygame import Rect, Surface

from soapknights.battle.choices import Choice
from soapknights.language import _
from soapknights.quest import merchant
from soapknights.scenes.quest import patter
from soapknights.scenes.quest.journey import Journey
from soapknights.scenes.quest.stall import Stall
from soapknights.scenes.quest.stall_buttons import Line
from soapknights.ui import panels
from soapknights.view.outfits import Outfit
from soapknights.view.party import draw_customers, draw_gear
from soapknights.view.shop import Shop

_CUSTOMERS, _FITTING = Rect(8, 264, 260, 76), Rect(276, 264, 356, 76)
_MODEL = 588, 335


class MerchantScene(Stall):
    tabs, priced = merchant.SHELVES, True
    talk = Rect(286, 272, 262, 22)

    def __init__(self, journey: Journey) -> None:
        super().__init__(journey)
        self.shop = Shop(_(patter.NAME), _(patter.TRADE))
        self._sold = False
        self._turn = journey.shop_visits
        journey.shop_visits += 1
        self._say(patter.greeting(self.state, self._turn))

    @property
    def model(self) -> Outfit:
        """The customer, who tries any weapon that the cursor is on."""
        outfit, chosen = Outfit.of(self.state.party.heroes[self.hero]), self.menu.chosen
        if isinstance(chosen, Line) and chosen.choice.verb == "weapons":
            return outfit._replace(weapon=chosen.choice.subject)
        return outfit

    def enter(self) -> None:
        self.game.audio.play_music("merchant")

    def tab_of(self, choice: Choice) -> str:
        return choice.verb

    def icon_of(self, choice: Choice) -> str:
        return next(ware.icon for ware in merchant.wares(self.state) if ware.id == choice.subject)

    def take(self, choice: Choice) -> None:
        self._say(patter.answer(self.state, choice, self._turn))
        self._sold |= bool(choice.cost and not choice.refusal)
        super().take(choice)

    def back(self) -> None:
        """She calls her goodbye after them, so that it holds nobody up."""
        self.journey.news.call_out(_(patter.farewell(self._sold, self._turn)))
        super().back()

    def update(self) -> None:
        super().update()
        self.shop.update(self.game.audio)

    def draw_surroundings(self, canvas: Surface) -> None:
        lines = [item for item in self.menu.items if isinstance(item, Line)]
        chosen = next((n for n, line in enumerate(lines) if line is self.menu.chosen), None)
        self.shop.draw(canvas, self.tick, [line.icon for line in lines], chosen)
        draw_customers(canvas, self.state, self.hero, _CUSTOMERS)
        panels.draw_panel(canvas, _FITTING)
        draw_gear(canvas, self.state.party.heroes[self.hero], _FITTING.x + 8, _FITTING.bottom - 17)

    def draw(self, canvas: Surface) -> None:
        super().draw(canvas)
        canvas.blit(*self.model.in_battle["idle"].frame(self.tick, True).at(*_MODEL))

    def _say(self, remark: patter.Remark) -> None:
        self.shop.say(_(remark.words), remark.mood)
        self._turn += 1
