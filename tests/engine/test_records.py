import json
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import sobremesa
from tests.support.matches import play, wandered

fuzz = settings(max_examples=150, derandomize=True, database=None, deadline=None)
each_game = pytest.mark.parametrize("game", sobremesa.GAMES)


def lines():
    match = sobremesa.new("dudo", dice=2, siciliana=False, obligar="never", deal="12 34 5 66")
    return play(match, "3x6, dudo").record_lines()


def changed(number, **fields):
    record = lines()
    record[number] = json.dumps({**json.loads(record[number]), **fields})
    return "\n".join(record)


def test_a_record_names_every_option_and_each_outcome():
    header, bid, doubt = map(json.loads, lines())
    assert header["options"].keys() == sobremesa.GAMES["dudo"].options.keys()
    assert (header["format"], header["game"], header["drawn"]) == (1, "dudo", "1 2 3 4")
    assert bid == {"seat": 0, "move": "3x6"}
    assert doubt == {"seat": 1, "move": "dudo", "drawn": "5 6 6"}


def test_a_record_saved_on_windows_reads_the_same():
    saved = "\ufeff" + "\r\n\r\n".join(lines()) + "\r\n \r\n"
    assert sobremesa.replay(saved).record_lines() == lines()


@pytest.mark.parametrize(
    ("record", "complaint"),
    [
        ("", "line 1 .* empty"),
        ("hola", "line 1 .*malformed"),
        ("[" * 10_000, "line 1 "),
        ("x" * 30_000, "line 1 .* at most 20,000 characters"),
        ("\n".join(lines())[:-3], "line 3 .*truncated"),
        (changed(0, format=2, novelty=1), "line 1 .* format 2, and this version reads 1"),
        (changed(0, game="ludo"), "line 1 .*unknown game"),
        (changed(0, options={"dice": 9}), "line 1 .*dice must be"),
        (changed(0, drawn="1 2 3"), "line 1 .*too few"),
        (changed(1, move="9x6"), "line 2 .*only 4 dice"),
        (changed(1, seat=1), "line 2 .*not your turn"),
        (changed(1, seat=10**30), "line 2 "),
        (changed(1, drawn="1"), "line 2 .*too many"),
        (changed(2, drawn="5 6 #1"), "line 3 .*not available"),
    ],
    ids=range(14),
)
def test_a_broken_record_names_the_line(record, complaint):
    with pytest.raises(ValueError, match=complaint):
        sobremesa.replay(record)


def test_a_record_that_other_rules_played_names_both_revisions():
    record = changed(0, revision=7).replace("3x6", "9x6")
    with pytest.raises(ValueError, match=r"line 2 .*revision 7 .* revision 1"):
        sobremesa.replay(record)


@each_game
def test_a_damaged_record_is_read_or_refused_and_nothing_else(game):
    record = wandered(sobremesa.new(game, seed=1), 1, 12).record()
    scraps = st.sampled_from(["", "0", "-1", "9" * 25, '"', "null", "[]", " #9", "*", "\n", "1e9"])

    @fuzz
    @given(st.integers(0, len(record)), st.integers(0, 4), scraps | st.text(max_size=3))
    def check(start, length, scrap):
        try:
            match = sobremesa.replay(record[:start] + scrap + record[start + length :])
        except ValueError as error:
            assert str(error).startswith("line ")
        else:
            assert sobremesa.replay(match.record()).scores == match.scores

    check()


@each_game
def test_any_text_is_played_or_refused_with_a_reason(game):
    match = wandered(sobremesa.new(game, seed=2), 2, 40)
    heard = {word for line in match.record_lines(1) for word in json.loads(line)["move"].split()}
    odd = ["0", "-1", "99", "9" * 14, "9" * 30, "²", "٣", "/", "*", "1.5", "de"]
    words = st.sampled_from(sorted(heard) + odd) | st.text(max_size=4)
    moments = [step.clone() for step in sobremesa.replay_steps(match.record()) if step.to_move]

    @fuzz
    @given(st.sampled_from(moments), st.lists(words, max_size=6))
    def check(moment, typed):
        twin = moment.clone()
        with suppress(sobremesa.IllegalMove):
            twin.play(" ".join(typed), twin.to_move[0])
        assert twin.game.views.census(twin.state) == twin.game.views.census(moment.state)
        assert sobremesa.replay(twin.record()).view(0) == twin.view(0)

    check()
