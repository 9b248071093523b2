"""One stored file, with its last good copy."""

from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from soapknights.language import _
from soapknights.storage import files
from soapknights.storage.files import DamagedError, NewerError

Data = dict[str, Any]
Change = Callable[[Data], None]


@dataclass
class Document:
    """`data` always holds the player's changes, whether or not they could be written.

    A change is applied to what is on disk at that moment, so two copies of the game lose nothing
    of each other's, and keys that this version does not know are kept.
    """

    path: Path
    kind: str
    version: int
    check: Callable[[Data], None]  # raises DamagedError
    tell: Callable[[str], None]  # shows the player a notice
    data: Data = field(default_factory=dict)
    _unsaved: list[Change] = field(default_factory=list)
    _complaint: str = ""

    @property
    def backup(self) -> Path:
        return self.path.with_suffix(".backup.json")

    def load(self) -> None:
        try:
            self.data = self._read(self.path)
        except DamagedError as damage:
            self._recover(damage)
        except (OSError, NewerError) as error:
            self._complain(_("Cannot use {file}: {cause}. It is left as it is."), error)

    def change(self, change: Change) -> None:
        change(self.data)
        self._unsaved.append(change)
        self.save()

    def save(self) -> None:
        """Write the changes that are not on disk yet, if there are any."""
        if not self._unsaved:
            return
        try:
            with files.taking_turns(self.path.parent):
                data = self._read_or_mend()
                if self.path.exists():
                    files.write_atomically(self.backup, files.patiently(self.path.read_bytes))
                for each in self._unsaved:
                    each(data)
                files.write_json(self.path, self.kind, self.version, data)
                self.data, self._unsaved, self._complaint = data, [], ""
                if not self.backup.exists():
                    files.write_atomically(self.backup, files.patiently(self.path.read_bytes))
        except (OSError, NewerError) as error:
            self._complain(_("Cannot save {file}: {cause}. You can play on."), error)

    def _recover(self, damage: DamagedError) -> None:
        try:
            self.data = self._last_good_copy()
            with files.taking_turns(self.path.parent):
                self.data = self._read_or_mend()
        except (OSError, NewerError) as error:
            # Translators: {outcome} is a whole sentence.
            words = _("{file} is damaged ({damage}), and cannot be mended: {cause}. {outcome}")
            self._complain(words, error, damage=damage, outcome=_outcome(self.data))

    def _complain(self, words: str, error: Exception, **more: object) -> None:
        complaint = words.format(file=self.path.name, cause=files.reason(error), **more)
        if complaint != self._complaint:
            self._complaint = complaint
            self.tell(complaint)

    def _read(self, path: Path) -> Data:
        try:
            data = files.read_json(path, self.kind, self.version)
        except (FileNotFoundError, NotADirectoryError):
            return {}
        self.check(data)
        return data

    def _last_good_copy(self) -> Data:
        try:
            return self._read(self.backup)
        except DamagedError:
            return {}

    def _read_or_mend(self) -> Data:
        try:
            return self._read(self.path)
        except DamagedError as error:
            cause = str(error)
        data = self._last_good_copy()
        aside = files.set_aside(self.path, "damaged")
        if not data and self.backup.exists():
            files.set_aside(self.backup, "damaged")
        files.write_json(self.path, self.kind, self.version, data)
        words = _("{file} is damaged ({damage}), and was set aside as {copy}. {outcome}")
        self.tell(
            words.format(file=self.path.name, damage=cause, copy=aside.name, outcome=_outcome(data))
        )
        return data


def _outcome(restored: Data) -> str:
    if restored:
        return _("The last good copy is in use.")
    return _("There was no good copy, so it starts afresh.")
