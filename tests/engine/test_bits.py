from hypothesis import given, settings
from hypothesis import strategies as st

from sobremesa.engine import bits, cards


@settings(derandomize=True, database=None)
@given(st.sets(st.integers(0, 62), min_size=1), st.integers(0, 61))
def test_a_set_of_bits_behaves_as_a_set(members, other):
    packed, ordered = sum(1 << member for member in members), sorted(members)
    assert bits.listed(packed) == ordered
    assert [bits.nth(packed, index) for index in range(bits.count(packed))] == ordered
    assert (bits.lowest(packed), bits.highest(packed)) == (ordered[0], ordered[-1])
    assert bits.next_after(packed, other) == ([m for m in ordered if m > other] or ordered)[0]


def test_every_card_has_the_suit_and_rank_of_its_name():
    for card in range(52):
        name = "A23456789TJQK"[cards.english_rank(card)] + "cdhs"[cards.english_suit(card)]
        assert cards.ENGLISH.name(card) == name
    for card in range(48):
        name = str(cards.spanish_number(card)) + "oceb"[cards.spanish_suit(card)]
        assert cards.SPANISH.name(card) == name
