"""Index numerals as strokes, since an SVG in an <img> can count on no font."""

from .svg import line, place

# Each is 32 wide and 52 tall, centred on x = 0 and hanging from y = 0.
_SINGLE = {
    1: "M-11 9L2 0V52M-11 52H14",
    2: "M-15 13C-15 -4 16 -5 15 14C14 28 -15 34 -15 52H16",
    3: "M-14 0H14L-3 20C22 18 22 52 -1 52Q-12 52 -16 43",
    4: "M8 52V0L-17 36H17",
    5: "M13 0H-11L-13 23C0 14 16 20 16 35C16 55 -10 56 -15 44",
    6: "M10 0C-8 2 -15 18 -15 35C-15 58 16 58 16 36C16 16 -10 16 -15 33",
    7: "M-16 7V0H16Q-2 24 -4 52",
    8: "M0 24C-18 22 -17 0 0 0S18 22 0 24C-21 26 -21 52 0 52S21 26 0 24",
    9: "M-10 52C8 50 15 34 15 17C15 -6 -16 -6 -16 16C-16 36 10 36 15 19",
}
# Narrower, so that both digits show in a fanned hand.
_TENS = "M-21 6L-13 0V52"
_DOUBLE = {
    10: _TENS + "M1 12C1 -4 23 -4 23 12V40C23 56 1 56 1 40Z",
    11: "M-18 6L-9 0V52M5 6L14 0V52",
    12: _TENS + "M1 12C1 -4 23 -4 23 13C23 27 1 34 1 52H23",
}


def numeral(rank: int, colour: str, x: float, top: float) -> str:
    return place(line((_SINGLE | _DOUBLE)[rank], colour, 7.5), x, top)
