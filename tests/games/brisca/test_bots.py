import pytest

import sobremesa
from sobremesa import coach
from tests.support.matches import play


def classic(deal, moves, players=2):
    return play(sobremesa.new("brisca", players, preset="clasica", deal=deal, seed=1), moves)


@pytest.mark.parametrize(
    ("lead", "answer"),
    [("1c", "2o"), ("4c", "5b"), ("4e", "3e")],
    ids=["trumps an ace", "saves its trump", "cashes its three"],
)
def test_normal_answers_as_a_regular_would(lead, answer):
    match = classic("1c 4c 4e  2o 5b 3e  6o", lead)
    assert sobremesa.bot("normal").choose(match.seen_by(1)) == answer


def test_a_hint_tells_you_to_feed_a_partners_trick():
    match = classic("4c 5c 6c  1o 4e 5e  7c 6e 7e  3b 2b 4b  2o", "4c, 1o, 7c", players=4)
    advice = coach.hint(match.seen_by(3), effort=300)
    assert (advice.move, advice.key) == ("3b", "brisca.hint.feed_partner")


def test_a_partner_with_nothing_to_call_has_no_move_to_choose():
    match = sobremesa.new("brisca", 4, seed=1)
    while not match.may_move or match.legal_moves(match.may_move[0]):
        match.play(match.legal_moves()[0])
    with pytest.raises(ValueError, match="no move"):
        sobremesa.bot("normal").choose(match.seen_by(match.may_move[0]))
