"""How a Quest ends: with the curse broken, or with Game Over."""

from collections.abc import Callable
from dataclasses import replace

from soapknights.battle.choices import Outcome
from soapknights.language import N_, _
from soapknights.scenes.arena.mashing import BattleVerdict, Guarded
from soapknights.scenes.quest.journey import Journey
from soapknights.scenes.quest.queen import last_word
from soapknights.scenes.scene import Choices
from soapknights.scenes.story import Story, StoryScene

_ENDING = Story(
    "ending",
    (
        (
            "quest_ending1",
            N_(
                "The last of the curse went down the drain,\n"
                "and all that was left of the Dragon was a very small, clean one."
            ),
        ),
        (
            "quest_ending2",
            N_(
                "The baker baked, the farmer farmed, and the gentleman did nothing at all.\nThe End"
            ),
        ),
    ),
)


class _EndingScene(Guarded, StoryScene):
    """Its first page outlasts the last of the fight's presses."""


def conclude(journey: Journey, resume: Callable[[Journey], None]) -> None:
    """`resume` carries on from the last save."""
    game, file, quest = journey.game, journey.file, journey.quest
    file.save(quest)
    leave: Choices = [(_("Main Menu"), game.routes.main_menu), (_("Exit"), game.quit)]
    if quest.outcome is Outcome.WON:
        verdict = BattleVerdict(game, _("THE QUEST IS WON!"), quest.verdict, leave)
        story = replace(_ENDING, epilogue=last_word(quest.state))
        game.scenes.push(_EndingScene(game, story, lambda: game.scenes.push(verdict)))
        return
    saved = file.load_refuge()
    load = (_("Last Save"), (lambda: resume(Journey(game, saved, file))) if saved else None)
    game.scenes.push(
        BattleVerdict(game, _("GAME OVER"), _("The whole party has fallen."), [load, *leave])
    )
