"""The Merchant's shop."""

from pygame import Surface

from soapknights.battle.choices import Choice
from soapknights.devices import images
from soapknights.quest import merchant
from soapknights.scenes.quest.journey import Journey
from soapknights.scenes.quest.stall import Stall

_HER_FEET = 566, 334


class MerchantScene(Stall):
    heading, tabs, priced = "THE MERCHANT", merchant.SHELVES, True

    def __init__(self, journey: Journey) -> None:
        super().__init__(journey, "Come in out of the mud, dears. Everything is freshly washed.")

    def enter(self) -> None:
        self.game.audio.play_music("merchant")

    def tab_of(self, choice: Choice) -> str:
        return choice.verb

    def icon_of(self, choice: Choice) -> str:
        return next(ware.icon for ware in merchant.wares(self.state) if ware.id == choice.subject)

    def draw(self, canvas: Surface) -> None:
        super().draw(canvas)
        canvas.blit(*images.sprites("Merchant")["near"].frame(self.tick, True).at(*_HER_FEET))
