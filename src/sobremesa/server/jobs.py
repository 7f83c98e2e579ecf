"""What the process pool runs. Each job starts from a record, so no match is ever pickled."""

from __future__ import annotations

import msgspec

import sobremesa
from sobremesa import coach


def choose(record: str, seat: int, level: str) -> str:
    return sobremesa.bot(level).choose(sobremesa.replay(record).seen_by(seat))


def hint(record: str, seat: int) -> coach.Hint:
    return coach.hint(sobremesa.replay(record).seen_by(seat))


def review(record: str, seat: int) -> bytes | None:
    try:
        sobremesa.replay(record)
    except ValueError:
        return None
    return msgspec.json.encode(coach.review(record, seat))


def steps(record: str, seat: int | None, start: int, count: int) -> bytes | None:
    """A stretch of a finished match with everything shown, or None if it no longer replays."""
    shown = []
    events_seen = 0
    try:
        for number, match in enumerate(sobremesa.replay_steps(record)):
            if number >= start + count:
                break
            if number >= start:
                events = match.events(seat, events_seen)
                step = {"view": match.view(seat), "exposed": match.exposed(), "events": events}
                shown.append(msgspec.Raw(msgspec.json.encode(step)))
            events_seen = match.event_count(seat)
    except ValueError:
        return None
    return msgspec.json.encode({"total": len(record.splitlines()), "steps": shown})
