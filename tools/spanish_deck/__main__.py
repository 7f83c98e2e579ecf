"""Redraw the artwork in place: `python -m tools.spanish_deck`."""

from pathlib import Path

from .back import back
from .icon import icon
from .layout import RANKS, card, suit_sign
from .suits import SUITS

WEB = Path(__file__).resolve().parents[2] / "src" / "sobremesa" / "web"


def drawings() -> dict[str, str]:
    """Every drawing, by its path under the web folder."""
    files = {"icon.svg": icon(), "cards/back.svg": back()}
    for suit in SUITS:
        files[f"cards/spanish/{suit.letter}.svg"] = suit_sign(suit)
        for rank in RANKS:
            files[f"cards/spanish/{rank}{suit.letter}.svg"] = card(rank, suit)
    return files


def main() -> None:
    files = drawings()
    for name, text in files.items():
        target = WEB / name
        target.parent.mkdir(parents=True, exist_ok=True)
        target.write_text(text, encoding="utf-8", newline="\n")
    print(f"Wrote {len(files)} drawings to {WEB}")


if __name__ == "__main__":
    main()
