"""Asks for one of a mode's choices: the verb, then what with, then at whom."""

from collections.abc import Callable, Hashable, Mapping, Sequence

from soapknights.battle import amounts
from soapknights.battle.choices import Choice, Tone, Words, foremost, say
from soapknights.language import _, ngettext
from soapknights.terminal.console import Console
from soapknights.terminal.lines import columns, padded

Group = Sequence[Choice]
_BACK = 0


def choose(
    console: Console,
    question: str,
    choices: Sequence[Choice],
    headings: Mapping[str, str] | None = None,
    in_coins: bool = False,
) -> Choice:
    """A choice that can be taken. One that cannot says why, and the question is put again.

    A verb in `headings` is one line, which opens a list of its subjects. Any other verb has a line
    for each subject. Costs are in mana, unless `in_coins`.
    """
    chosen = _Asker(console, headings or {}, in_coins).verb(question, choices)
    assert chosen, "the first step has no way back"
    return chosen


def _grouped(choices: Group, key: Callable[[Choice], Hashable]) -> list[Group]:
    groups: dict[Hashable, list[Choice]] = {}
    for choice in choices:
        groups.setdefault(key(choice), []).append(choice)
    return list(groups.values())


class _Asker:
    """Each step gives the choice, or None if the player went back."""

    def __init__(self, console: Console, headings: Mapping[str, str], in_coins: bool) -> None:
        self._console, self._headings, self._in_coins = console, headings, in_coins

    def verb(self, question: str, choices: Group) -> Choice | None:
        groups = _grouped(
            choices, lambda each: each.verb if self._is_headed(each) else (each.verb, each.subject)
        )
        return self._ask(question, groups, self._verb_label, self._subject, back=False)

    def _subject(self, choices: Group) -> Choice | None:
        if not self._is_headed(choices[0]):
            return self._target(choices)
        groups = _grouped(choices, lambda each: each.subject)
        return self._ask(_("Which?"), groups, lambda each: each.label, self._target)

    def _target(self, choices: Group) -> Choice | None:
        if len(choices) == 1:
            return choices[0]
        groups = [[choice] for choice in choices]
        # Translators: asks at whom, or for whom, a move, an item or a ware is.
        question = _("{choice}: whom?").format(choice=choices[0].label)
        return self._ask(question, groups, lambda each: each.target_name, foremost)

    def _ask(
        self,
        question: str,
        groups: Sequence[Group],
        label_of: Callable[[Choice], str],
        then: Callable[[Group], Choice | None],
        back: bool = True,
    ) -> Choice | None:
        leaders = [foremost(group) for group in groups]
        labels = [label_of(leader) for leader in leaders]
        options = self._lines(leaders, labels, headed=not back)
        if back:
            options[_BACK] = _("Back")
        refused = [number for number, leader in enumerate(leaders, 1) if leader.refusal]
        while (number := self._console.number(question, options, refused)) != _BACK:
            if number in refused:
                self._console.say(leaders[number - 1].refusal)
            elif chosen := then(groups[number - 1]):
                return chosen
        return None

    def _is_headed(self, choice: Choice) -> bool:
        return bool(choice.subject) and choice.verb in self._headings

    def _verb_label(self, choice: Choice) -> str:
        return f"{self._headings[choice.verb]}..." if self._is_headed(choice) else choice.label

    def _lines(self, leaders: Group, labels: list[str], headed: bool) -> dict[int, Words | str]:
        """In columns: the label, the cost, and what it does or why it cannot be done."""
        width = max(map(columns, labels))
        cost_width = max(len(self._cost(leader)) for leader in leaders)
        tone = Tone.TREASURE if self._in_coins else Tone.MANA
        lines: dict[int, Words | str] = {}
        for number, (leader, label) in enumerate(zip(leaders, labels, strict=True), 1):
            about = say(f"({leader.refusal})") if leader.refusal else leader.about
            if (headed and self._is_headed(leader)) or not (about or leader.cost):
                lines[number] = label
            else:
                cost = self._cost(leader).rjust(cost_width)
                lines[number] = say(f"{padded(label, width)}  ", (cost, tone)) + about
        return lines

    def _cost(self, choice: Choice) -> str:
        coins = ngettext("{cost} coin", "{cost} coins", choice.cost).format(cost=choice.cost)
        cost = coins if self._in_coins else amounts.mana(choice.cost)[0]
        return f"{cost}  " if choice.cost else ""
