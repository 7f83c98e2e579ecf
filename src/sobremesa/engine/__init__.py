"""What every game is built from. No I/O, no clock and no display text."""
