import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import sobremesa
from sobremesa.games.holdem import phh
from tests.support.matches import finish

HAND = """\
# Aces against kings, after the button folds unseen.
variant = "NT"
antes = [0, 0, 0]
blinds_or_straddles = [5, 10, 0]
min_bet = 10
starting_stacks = [200, 300, 400]
actions = [
  "d dh p1 AsAd", "d dh p2 ????", "d dh p3 ????",
  "p3 f", "p1 cbr 30 # a comment", "p2 cc", "# on its own",
  "d db 2c7h9d", "p1 cc", "p2 cc",
  "d db Jc", "p1 cc", "p2 cc",
  "d db 3s", "p1 cbr 45", "p2 cc",
  "p1 sm -", "p2 sm KsKd",
]
finishing_stacks = [275, 225, 400]
"""
fuzzing = settings(max_examples=200, derandomize=True, database=None, deadline=None)


def verdict(text):
    [only] = phh.check(text)
    return only


@pytest.mark.parametrize(
    "text",
    [
        HAND,
        "\ufeff" + HAND.replace("\n", "\r\n"),
        HAND.replace("p2 sm KsKd", "p2 sm"),
        HAND.replace("p1 cbr 45", " P1  cbr  45.0 "),
        HAND.replace("finishing_stacks", "_note"),
    ],
)
def test_a_hand_plays_to_its_stacks(text):
    assert (verdict(text).problem, verdict(text).stacks) == ("", [275, 225, 400])


def test_dollars_and_cents_play_as_chips():
    text = re.sub(r"(?<=[ \[])\d+\b", lambda whole: f"{int(whole[0]) / 100:.2f}", HAND)
    assert (verdict(text).ok, str(verdict(text))) == (True, "hand 1: 2.75, 2.25, 4.00")


def test_a_chip_that_the_file_splits_in_half_is_noted_and_passes():
    tied = HAND.replace("KsKd", "AhAc").replace("[0, 0, 0]", "[1, 1, 1]")
    split = verdict(tied.replace("275, 225, 400", "200.5, 300.5, 399.0"))
    assert (split.ok, split.stacks, "odd chip" in split.note) == (True, [201, 300, 399], True)
    assert not verdict(tied.replace("275, 225, 400", "200, 301, 399")).ok


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("275, 225", "225, 275", "finish with 275, 225, 400 and the file with 225, 275, 400"),
        ("cbr 30", "cbr 15", "action 5, .*raise_too_small.*20"),
        ('"p3 f"', '"p1 f"', "turn of p3"),
        ('"d db Jc", ', "", "turn has not been dealt"),
        ('"p1 cc", "p2 cc",\n  "d db Jc"', '"d db Jc"', "does not reach"),
        ('"p1 cbr 45", "p2 cc",', "", "p1 is still to act"),
        ('"p1 sm -"', '"p1 f"', "already over"),
        ("KsKd", "AsKd", "As is dealt twice"),
        ("p1 sm -", "p1 sm QsQd", "other cards"),
        ("AsAd", "AsAdAh", "more than two"),
        ("p3 f", "p4 f", "not among the 3"),
        ("p3 f", "p3 sd", "not an action"),
        ("d db 3s", "d db ??", "do not name its cards"),
        ('"NT"', '"PO"', "variant 'PO' is not supported"),
        ("[5, 10, 0]", "[5, 10, 20]", "straddles"),
        ("[0, 0, 0]", "[1, 2, 3]", "antes must be equal"),
        ("[0, 0, 0]", "[0, 0]", "2 amounts for 3"),
        ("min_bet = 10", "", "min_bet is missing"),
        ("[200,", "[inf,", "starting_stacks"),
    ],
)
def test_a_problem_names_its_hand_and_its_cause(old, new, cause):
    good, bad = phh.check(f"[1]\n{HAND}\n[27]\n{HAND.replace(old, new)}")
    assert (good.ok, bad.ok) == (True, False)
    assert re.match(f"hand 27: .*{cause}", str(bad))


def test_a_showdown_between_unknown_hands_cannot_be_checked():
    assert "unknown" in verdict(HAND.replace("AsAd", "????").replace(" KsKd", "")).problem


@pytest.mark.parametrize(
    ("text", "cause"),
    [("", "no hands"), ("{not toml", "TOML"), (f"{HAND}[2]\n{HAND}", "heading")],
    ids=["empty", "garbled", "unheaded"],
)
def test_what_is_no_hand_history_is_refused(text, cause):
    with pytest.raises(ValueError, match=cause):
        phh.check(text)


def test_a_file_past_the_limit_is_refused():
    with pytest.raises(ValueError, match="at most"):
        phh.check(" " * (phh.LARGEST_FILE + 1))


@pytest.mark.parametrize(
    "options", [{}, {"ante": 4}, {"ante": 10, "big_blind_ante": True, "format": "cash"}]
)
def test_every_hand_of_a_match_is_written_and_read_back(options):
    match = sobremesa.new(
        "holdem", players=5, stacks=[3, 60, 90, 7, 200], hands=40, seed=4, **options
    )
    verdicts = list(phh.check(phh.write_all(finish(match, "novato"))))
    assert [one.problem for one in verdicts] == [""] * match.hand
    assert verdict(phh.write(match)).name == str(match.hand)


def test_only_a_finished_hand_of_holdem_can_be_written():
    with pytest.raises(ValueError, match="no finished hand"):
        phh.write(sobremesa.new("holdem"))
    with pytest.raises(ValueError, match="only Hold'em"):
        phh.write_all(sobremesa.new("dudo"))


PIECES = re.findall(r"\w+|\?+|.|\n", HAND)
ACTIONS = [*re.findall(r'"((?:d |p\d).*?)"', HAND), "p3 cbr 400"]
ODD = ["-1", "0", "1e400", "1e-400", "nan", "true", "[]", "{}", "''", "1.5", "9" * 40, "??", "p0"]


@fuzzing
@given(
    st.dictionaries(
        st.integers(0, len(PIECES) - 1),
        st.sampled_from(PIECES + ODD * 9) | st.text(max_size=3),
        min_size=1,
        max_size=3,
    )
)
def test_a_damaged_file_is_judged_or_refused_and_never_makes_chips(damage):
    text = "".join(damage.get(at, piece) for at, piece in enumerate(PIECES))
    try:
        verdicts = phh.check(text)
    except ValueError as refused:
        assert "PHH" in str(refused)
        return
    for one in verdicts:
        assert one.problem or one.expected is None or sum(one.stacks) == sum(one.expected)


@fuzzing
@given(st.lists(st.sampled_from(ACTIONS), max_size=14))
def test_any_order_of_actions_is_refused_or_keeps_the_chips(actions):
    text = HAND[: HAND.index("actions")] + f"actions = {actions}"
    assert verdict(text).problem or sum(verdict(text).stacks) == 900
