"""Spanish-deck deals for tests, written as far as the story needs."""

NUMBERS = [1, 2, 3, 4, 5, 6, 7, 10, 11, 12]


def suit(letter, numbers=NUMBERS):
    return [f"{number}{letter}" for number in numbers]


DECK = [card for letter in "oceb" for card in suit(letter)]


def hands_of(state, match):
    """Every hand of a state, true or sampled."""
    return [set(hand) for hand in match.game.views.exposed(state)["seats"]]


def sampled_hands(match, viewer, seat, samples=200):
    """The hands that `viewer` imagines for `seat`."""
    seen = match.seen_by(viewer)
    return [hands_of(seen.sample(seed), match)[seat] for seed in range(samples)]
