"""The Quest, a line at a time: beginning one, saving it, and how it ends."""

from collections.abc import Iterator
from contextlib import contextmanager

from soapknights import paths
from soapknights.battle.choices import Choice, Event, Outcome
from soapknights.language import N_, _, pgettext
from soapknights.quest.events import Arrived
from soapknights.quest.quest import LARGEST_PARTY, Quest
from soapknights.storage.quests import QuestFile
from soapknights.terminal import quest_prompts as prompts
from soapknights.terminal.console import Console
from soapknights.terminal.hangups import Hangups
from soapknights.terminal.muster import ask_hero

_OPENING = N_(
    "A Dragon has taken the castle, and cursed the townsfolk into Goblins, "
    "Skeletons and Vampires. It hid the three keys to its gate among them. "
    "Somebody will have to wash the lot."
)
_ENDING = N_(
    "The last of the curse went down the drain, and all that was left of the "
    "Dragon was a very small, clean one. The baker baked, the farmer farmed, "
    "and the gentleman did nothing at all."
)
_SEND_OFF = N_(
    '"Ahem," says the Queen of Mud, who has lately been washed. "It was a perfectly nice Dragon, '
    "until it drank a puddle of my old mud. Well, some people call it the moat. Off you go! "
    'I shall be right behind you. A long, long way behind you."'
)
_LAST_WORD = N_(
    "The Queen kept the Dragon, to heat her bath, and gave up mud for good. "
    "She is trying a seaweed wrap. Somebody should warn the sea."
)


def play(console: Console, seed: int) -> None:
    """The seed is for a new Quest. A saved one keeps its own."""
    file = QuestFile(paths.user_folder(), console.say)
    console.heading(_("The Quest"))
    console.say(_("It saves on every change of place, and whenever you leave."))
    quest = _continue_or_begin(console, file, seed)
    while quest:
        with Hangups() as hangups:
            _play_on(console, file, quest, hangups)
        quest = _game_over(console, file) if quest.outcome is Outcome.LOST else None


def _continue_or_begin(console: Console, file: QuestFile, seed: int) -> Quest | None:
    saved, resume = file.load(), _("Continue")
    if saved and saved.outcome is Outcome.WON:
        saved, resume = file.load_refuge(), _("Face the Dragon again")
    if not saved:
        return _begin(console, file, seed)
    names = ", ".join(hero.label for hero in saved.state.party.heroes)
    summary = _("Saved: {names}, level {level}. {place}.")
    console.say(summary.format(names=names, level=saved.state.level, place=saved.title))
    while (picked := console.pick(_("What now?"), [resume, _("New Quest"), _("Quit")])) == 1:
        if console.confirm(_("There is room for one Quest. Replace the saved one?")):
            return _begin(console, file, seed)
    return saved if picked == 0 else None


def _begin(console: Console, file: QuestFile, seed: int) -> Quest:
    sizes = [pgettext("heroes", "One"), pgettext("heroes", "Two"), pgettext("heroes", "Three")][
        :LARGEST_PARTY
    ]
    size = console.pick(_("How many heroes?"), sizes) + 1
    questions = [_("The name of hero {number}:").format(number=n + 1) for n in range(size)]
    heroes = [ask_hero(console, question, with_kin=True) for question in questions]
    quest = Quest.begin(heroes, seed)
    file.save(quest, refuge=True)
    console.recite(f"\n{_(_OPENING)}\n\n{_(_SEND_OFF)}")
    return quest


def _play_on(console: Console, file: QuestFile, quest: Quest, hangups: Hangups) -> None:
    """Until it is won or lost, or the player quits."""
    events: list[Event] = [Arrived(quest.title)]
    if quest.state.battle:
        events += quest.state.battle.recap()
    while quest.outcome is Outcome.UNDECIDED:
        with _saving_if_stopped(file, quest), hangups.allowed():
            prompts.tell(console, quest, events)
            order = prompts.ask(console, quest)
        if order == prompts.quitting():
            file.save(quest)
            console.say(_("Farewell."))
            return
        events = quest.take(order) if isinstance(order, Choice) else quest.answer(order)
        if any(isinstance(event, Arrived) for event in events):
            file.save(quest, refuge=True)
    file.save(quest)
    prompts.tell(console, quest, events)
    if quest.outcome is Outcome.WON:
        console.heading(_("The Quest is won!"))
        console.recite(f"{_(_ENDING)}\n\n{_(_LAST_WORD)}\n\n{quest.verdict}")


@contextmanager
def _saving_if_stopped(file: QuestFile, quest: Quest) -> Iterator[None]:
    """Never around the rules themselves, since Ctrl-C there could leave a move half made."""
    try:
        yield
    except (EOFError, KeyboardInterrupt, OSError, SystemExit):
        file.save(quest)
        raise


def _game_over(console: Console, file: QuestFile) -> Quest | None:
    console.heading(_("Game Over"))
    console.say(_("The whole party has fallen."))
    saved = file.load_refuge()
    if not saved:
        return None
    last = _("Last save: {place}").format(place=saved.title)
    return saved if console.pick(_("What now?"), [last, _("Quit")]) == 0 else None
