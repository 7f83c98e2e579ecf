"""Playing Carioca or Rummy by tapping."""

from collections import Counter
from contextlib import contextmanager

from tests.support.browser import Party
from tests.support.embedded import Embedded
from tests.support.scenes import deal_next, first_seat_is_the_hosts


def tap_out(phone, move):
    verb, *words = move.split()
    if verb in ("mazo", "pozo"):
        phone.tap(f'.pile:has([data-place="{"stock" if verb == "mazo" else verb}"])')
    elif verb == "bajar":
        phone.tap('[data-action="bajar"]')
        phone.press("melds.builder.confirm")
    elif verb == "botar":
        phone.tap_card(words[0])
        phone.tap('[data-action="botar"]')
    else:
        asks = sum(other.split()[1:3] == words[:2] for other in phone.legal) > 1
        phone.tap_card(words[0])
        phone.tap(f'[data-meld="{words[1]}"]')
        if asks:
            phone.tap_move(move)


def sensible(play):
    """A move that makes headway: lay whatever can be laid, and throw the loneliest card."""
    view, legal = play["view"], play["moves"]
    if not legal[0].startswith("botar"):
        return legal[0]
    ranks = Counter(card[0] for card in view["hand"])
    runs = view.get("contract", {}).get("escalas")

    def company(move):
        card = move.split()[1]
        suited = sum(other[-1] == card[-1] for other in view["hand"]) if runs else 0
        return 99 if card == "*" else 2 * ranks[card[0]] + suited

    return min(legal, key=company)


def take_turn(phone):
    tap_out(phone, sensible(phone.part("play")))


def cards_in_hand(phone):
    return phone.page.eval_on_selector_all(
        ".dock .hand .card", "(cards) => cards.map((card) => card.dataset.card)"
    )


@contextmanager
def stacked(browser, folder, monkeypatch, deal, **settings):
    """A party whose host has seat 0, and whose match starts with these cards."""
    first_seat_is_the_hosts(monkeypatch)
    deal_next(monkeypatch, deal=deal, seed=1)
    with (
        Embedded(f"sqlite:///{folder}/rooms.db", **settings) as server,
        Party(browser, server) as party,
    ):
        yield party


def on_turn(phone):
    phone.until(lambda: phone.stage == "turn", "a turn")
    return phone


def tap_all(phone, moves):
    for move in moves.split(", "):
        tap_out(on_turn(phone), move)
