"""The Quest, a line at a time: beginning one, saving it, and how it ends."""

from collections.abc import Iterator
from contextlib import contextmanager

from soapknights import paths
from soapknights.battle.choices import Choice, Event, Outcome
from soapknights.quest.events import Arrived
from soapknights.quest.quest import LARGEST_PARTY, Quest
from soapknights.storage.quests import QuestFile
from soapknights.terminal import quest_prompts as prompts
from soapknights.terminal.console import Console
from soapknights.terminal.hangups import Hangups
from soapknights.terminal.muster import ask_hero

_OPENING = (
    "A Dragon has taken the castle, and cursed the townsfolk into Goblins, "
    "Skeletons and Vampires. It hid the three keys to its gate among them. "
    "Somebody will have to wash the lot."
)
_ENDING = (
    "The last of the curse went down the drain, and all that was left of the "
    "Dragon was a very small, clean one. The baker baked, the farmer farmed, "
    "and the gentleman did nothing at all."
)


def play(console: Console, seed: int) -> None:
    """The seed is for a new Quest. A saved one keeps its own."""
    file = QuestFile(paths.user_folder(), console.say)
    console.heading("The Quest")
    console.say("It saves on every change of place, and whenever you leave.")
    quest = _continue_or_begin(console, file, seed)
    while quest:
        with Hangups() as hangups:
            _play_on(console, file, quest, hangups)
        quest = _game_over(console, file) if quest.outcome is Outcome.LOST else None


def _continue_or_begin(console: Console, file: QuestFile, seed: int) -> Quest | None:
    saved, resume = file.load(), "Continue"
    if saved and saved.outcome is Outcome.WON:
        saved, resume = file.load_refuge(), "Face the Dragon again"
    if not saved:
        return _begin(console, file, seed)
    names = ", ".join(hero.name for hero in saved.state.party.heroes)
    console.say(f"Saved: {names}, level {saved.state.level}. {saved.title}.")
    while (picked := console.pick("What now?", [resume, "New Quest", "Quit"])) == 1:
        if console.confirm("There is room for one Quest. Replace the saved one?"):
            return _begin(console, file, seed)
    return saved if picked == 0 else None


def _begin(console: Console, file: QuestFile, seed: int) -> Quest:
    sizes = ["One", "Two", "Three"][:LARGEST_PARTY]
    size = console.pick("How many heroes?", sizes) + 1
    questions = [f"The name of hero {n + 1}:" for n in range(size)]
    heroes = [ask_hero(console, with_kin=True, prompt=question) for question in questions]
    quest = Quest.begin(heroes, seed)
    file.save(quest, refuge=True)
    console.recite(f"\n{_OPENING}")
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
        if order == prompts.QUIT:
            file.save(quest)
            console.say("Farewell.")
            return
        events = quest.take(order) if isinstance(order, Choice) else quest.answer(order)
        if any(isinstance(event, Arrived) for event in events):
            file.save(quest, refuge=True)
    file.save(quest)
    prompts.tell(console, quest, events)
    if quest.outcome is Outcome.WON:
        console.heading("The Quest is won!")
        console.recite(f"{_ENDING}\n\nThe curse is broken, in {quest.state.battles} battles.")


@contextmanager
def _saving_if_stopped(file: QuestFile, quest: Quest) -> Iterator[None]:
    """Never around the rules themselves, since Ctrl-C there could leave a move half made."""
    try:
        yield
    except (EOFError, KeyboardInterrupt, OSError, SystemExit):
        file.save(quest)
        raise


def _game_over(console: Console, file: QuestFile) -> Quest | None:
    console.heading("Game Over")
    console.say("The whole party has fallen.")
    saved = file.load_refuge()
    if saved and console.pick("What now?", [f"Last save: {saved.title}", "Quit"]) == 0:
        return saved
    return None
