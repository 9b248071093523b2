"""Lines in and lines out, in colour where there is someone to see it."""

import io
import os
import shutil
import sys
from collections.abc import Iterable, Sequence
from typing import Self, TextIO

from soapknights.battle.choices import Event, Tone, Words, as_words, plainly, say
from soapknights.language import _
from soapknights.terminal.colours import switch_on
from soapknights.terminal.lines import wrapped

_COLOURS = {Tone.DAMAGE: 31, Tone.HEALING: 32, Tone.TREASURE: 33, Tone.MANA: 94}
_BOLD, _DIM = 1, 2
_LONGEST_LINE = 1000
_PIPED = 1000, 24  # the size of what is no terminal, unless COLUMNS gives one
_NUMBER_WIDTH = 5
_PROSE_WIDTH = 76
_NO_BREAK_SPACES = str.maketrans("\u00a0\u202f", "  ")  # Their work is done once a line is wrapped.


class Console:
    """Whatever reads a line raises `EOFError` at the end of input."""

    def __init__(self, source: TextIO, sink: TextIO, coloured: bool = False) -> None:
        self._source, self._sink, self._coloured = source, sink, coloured

    @classmethod
    def standard(cls) -> Self:
        source = sys.stdin or io.StringIO()  # It is None if the shell has closed it.
        if isinstance(source, io.TextIOWrapper):
            source.reconfigure(errors="ignore")
        if isinstance(sys.stdout, io.TextIOWrapper):
            sys.stdout.reconfigure(errors="replace")
        unwanted = os.environ.get("NO_COLOR") or os.environ.get("TERM") == "dumb"
        return cls(source, sys.stdout, coloured=not unwanted and switch_on(sys.stdout))

    @property
    def width(self) -> int:
        return shutil.get_terminal_size(_PIPED).columns

    def say(self, words: Words | str = "") -> None:
        self._sink.write(self._painted(wrapped(as_words(words), self.width)) + "\n")

    def recite(self, prose: str) -> None:
        self.say(wrapped(say(prose), min(self.width, _PROSE_WIDTH), indent=0))

    def heading(self, title: str) -> None:
        lines = wrapped(say(f"== {title} =="), self.width, indent=3)
        self._sink.write("\n" + self._styled(plainly(lines), _BOLD) + "\n")

    def tell(self, events: Iterable[Event]) -> None:
        for event in events:
            if words := event.words():
                self.say(words)

    def read(self, prompt: str = ">") -> str:
        self._sink.write(self._painted(wrapped(say(prompt), self.width - 1)) + " ")
        self._sink.flush()
        line = rest = self._source.readline(_LONGEST_LINE)
        if not line:
            raise EOFError
        while rest and not rest.endswith("\n"):
            rest = self._source.readline(_LONGEST_LINE)
        if not (self._source.isatty() and self._sink.isatty()):
            self.say()  # No terminal has echoed the end of the line.
        return line.strip()

    def pick(self, question: str, options: Sequence[Words | str]) -> int:
        """The place of the option chosen, from 0."""
        return self.number(question, dict(enumerate(options, 1))) - 1

    def confirm(self, question: str) -> bool:
        return self.pick(question, [_("Yes"), _("No")]) == 0

    def number(
        self, question: str, options: dict[int, Words | str], dimmed: Sequence[int] = ()
    ) -> int:
        """List the options, and ask until one of their numbers is typed."""
        self.say(question)
        for number, option in options.items():
            line = wrapped(say(f"{number:>3}. ") + as_words(option), self.width, _NUMBER_WIDTH)
            self._sink.write(self._painted(line, _DIM if number in dimmed else None) + "\n")
        numbers = {str(number): number for number in options}
        while (typed := self.read().removesuffix(".")) not in numbers:
            advice = _("Type a number from {least} to {most}.")
            self.say(advice.format(least=min(options), most=max(options)))
        return numbers[typed]

    def _painted(self, words: Words | str, style: int | None = None) -> str:
        runs = as_words(words)
        return "".join(self._styled(run, style or _COLOURS.get(tone)) for run, tone in runs)

    def _styled(self, text: str, style: int | None) -> str:
        # A name may come from a stored file, so nothing is trusted to be free of escape codes.
        spaced = text.translate(_NO_BREAK_SPACES)
        text = "".join(letter for letter in spaced if letter.isprintable() or letter == "\n")
        return f"\x1b[{style}m{text}\x1b[0m" if style and self._coloured else text
