"""A room's state as its log gives it: entries in, entries out, and no I/O."""

from __future__ import annotations

from typing import Any, Final

import msgspec

import sobremesa
from sobremesa import Match
from sobremesa.server import limits
from sobremesa.server.change import Change, S
from sobremesa.server.frames import CHAT, RECORD, Topic
from sobremesa.server.log import SECTIONS, Entry, Line, Section, Tally
from sobremesa.server.state import Sitting

CHECKPOINT_EVERY: Final = 200
REMEMBERED_COMMANDS: Final = 32
REMEMBERED_SENDERS: Final = 2 * limits.PEOPLE


class Memory:
    def __init__(self) -> None:
        self.seq = 0
        self.sections: dict[type[Section], Any] = {}
        self.chat: list[Line] = []
        self.record: list[str] = []
        """The current match's stored lines: the header, then the moves."""
        self.tallies: list[Tally] = []
        self.done: dict[str, list[str]] = {}
        self.match: Match | None = None
        self._since_checkpoint = 0

    def get(self, kind: type[S]) -> S:
        section: S = self.sections.get(kind) or self.sections.setdefault(kind, kind())
        return section

    def has_done(self, sender: str, command_id: str) -> bool:
        return command_id in self.done.get(sender, ())

    def entry_for(self, change: Change, done: dict[str, list[str]]) -> Entry | None:
        """The entry that stores a draft, or None if the draft changes nothing."""
        match = change.match
        sections = {kind: new for kind, new in change.edited.items() if new != self.get(kind)}
        if match is not self.match or (match is None and self.record):
            return self._checkpoint(change, done, match.record_lines() if match else [], [])
        moves = match.record_lines(len(self.record)) if match else []
        if not (sections or moves or change.chat):
            return None
        if self._since_checkpoint > max(CHECKPOINT_EVERY, len(self.record)):
            return self._checkpoint(change, done, self.record + moves, self.tallies)
        return Entry(False, _encoded(sections), moves, change.tallies, change.chat, done)

    def _checkpoint(
        self, change: Change, done: dict[str, list[str]], record: list[str], tallies: list[Tally]
    ) -> Entry:
        return Entry(
            checkpoint=True,
            sections=_encoded(self.sections | change.edited),
            record=record,
            tallies=tallies + change.tallies,
            chat=self.chat + change.chat,
            done=self.done | {who: self.done.get(who, []) + ids for who, ids in done.items()},
        )

    def absorb(self, entry: Entry) -> set[Topic]:
        """Take in the log's next entry, apart from playing its moves. Returns what changed."""
        changed: set[Topic] = set()
        for name, stored in entry.sections.items():
            kind = SECTIONS[name]
            section = msgspec.json.decode(stored, type=kind)
            if section != self.get(kind):
                self.sections[kind] = section
                changed.add(kind)
        if entry.checkpoint:
            if entry.record != self.record or Sitting in changed:
                changed.add(RECORD)
            if entry.chat != self.chat:
                changed.add(CHAT)
            self.record, self.tallies, self.chat, self.done = [], [], [], {}
            self._since_checkpoint = 0
        else:
            changed.update([RECORD] if entry.record else [], [CHAT] if entry.chat else [])
            self._since_checkpoint += not entry.record
        self.record += entry.record
        self.tallies += entry.tallies
        if entry.chat:
            self.chat = (self.chat + entry.chat)[-limits.CHAT_LINES :]
        for sender, ids in entry.done.items():
            self.done[sender] = (self.done.pop(sender, []) + ids)[-REMEMBERED_COMMANDS:]
        if len(self.done) > REMEMBERED_SENDERS:
            del self.done[next(iter(self.done))]
        self.seq += 1
        return changed

    def rebuild_match(self) -> None:
        """Make the match what the stored record says."""
        self.match = sobremesa.replay("\n".join(self.record)) if self.record else None

    def follow_record(self) -> None:
        """Play the stored moves that the match has not seen."""
        if self.match is not None:
            for line in self.record[self.match.length + 1 :]:
                self.match.play_line(line)


def _encoded(sections: dict[type[Section], Section]) -> dict[str, msgspec.Raw]:
    return {
        kind.stored_as: msgspec.Raw(msgspec.json.encode(section))
        for kind, section in sections.items()
    }
