"""How long a person takes to press a key, for races."""

import sys
from time import perf_counter, sleep

if sys.platform == "win32":
    import msvcrt

    def forget_typing() -> None:
        while msvcrt.kbhit():
            msvcrt.getwch()

    def _pressed_within(seconds: float) -> bool:
        deadline = perf_counter() + seconds
        while not msvcrt.kbhit() and perf_counter() < deadline:
            sleep(0.001)
        return msvcrt.kbhit()

else:
    import termios
    import tty
    from select import select

    def forget_typing() -> None:
        termios.tcflush(sys.stdin, termios.TCIFLUSH)

    def _pressed_within(seconds: float) -> bool:
        settings = termios.tcgetattr(sys.stdin)
        try:
            tty.setcbreak(sys.stdin)
            return bool(select([sys.stdin], [], [], seconds)[0])
        finally:
            termios.tcsetattr(sys.stdin, termios.TCSAFLUSH, settings)


def reaction_ms(window_ms: int) -> int | None:
    """The time from now to a key, or None. A key that was pressed before does not count."""
    forget_typing()
    shown = perf_counter()
    if not _pressed_within(window_ms / 1000):
        return None
    reaction = round((perf_counter() - shown) * 1000)
    sleep(0.2)  # a second, nervous press must not answer the next question
    forget_typing()
    return reaction
