"""Moves and deals as people type them, reduced to plain words."""

import unicodedata
from typing import Final

from mypy_extensions import i64

NOT_A_NUMBER: Final = -1
_MOST_DIGITS: Final = 15
_SPELLINGS: Final = str.maketrans(
    {
        **dict.fromkeys("♠♤", "s "),
        **dict.fromkeys("♥♡", "h "),
        **dict.fromkeys("♦♢", "d "),
        **dict.fromkeys("♣♧", "c "),
        **dict.fromkeys("*★☆🃏", " * "),
        **dict.fromkeys("/|;", " / "),
        **dict.fromkeys("¡!¿?,_", " "),
        **dict.fromkeys("'’\ufe0e\ufe0f\ufeff\u200b", ""),
        "×": "x",
    }
)


def plain_words(text: str) -> list[str]:
    """Lower-case words without accents or exclamations; `/` and `*` stand alone."""
    letters = unicodedata.normalize("NFKD", text.translate(_SPELLINGS)).lower()
    bare = "".join([letter for letter in letters if not unicodedata.combining(letter)])
    return bare.rstrip(". \t\r\n").split()


def number(word: str) -> i64:
    """A whole number that is not negative, or NOT_A_NUMBER."""
    if word.isascii() and word.isdigit() and len(word) <= _MOST_DIGITS:
        return int(word)
    return NOT_A_NUMBER


def amount(words: list[str]) -> i64:
    """A number of chips, perhaps with a `$` or in thousands (`1.500`, `1,500`), or NOT_A_NUMBER."""
    groups = " ".join(words).removeprefix("$").replace(".", " ").split(" ")
    in_thousands = 0 < len(groups[0]) <= 3 and all(len(group) == 3 for group in groups[1:])
    return number("".join(groups) if in_thousands else " ".join(groups))
