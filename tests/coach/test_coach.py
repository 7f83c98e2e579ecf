import json
from dataclasses import asdict

import pytest

import sobremesa
from sobremesa import coach, words
from tests.support.matches import play, wander, wandered

TABLES = [
    (game.id, preset) for game in sobremesa.GAMES.values() for preset in [None, *game.presets]
]


def test_a_hint_gives_the_odds_in_plain_words():
    match = play(sobremesa.new("dudo", players=3, deal="22456 33456"), "9 trenes")
    advice = coach.hint(match.seen_by(1), effort=50)
    assert advice.move == "dudo"
    assert "9 threes is true 2% of the time" in advice.reason()
    assert "9 trenes es verdad el 2%" in advice.reason("es")


def test_a_review_finds_the_blunder_whatever_the_others_really_held():
    def moments(rivals):
        match = sobremesa.new("dudo", players=3, deal=f"22456 11155 {rivals}", rounds=1)
        return coach.review(play(match, "2x5, 12x2, dudo").record(), 1, effort=50)

    (blunder,) = moments("22222")
    assert (blunder.number, blunder.played) == (2, "12x2")
    assert blunder.better.move.endswith(("x5", "x1"))
    assert moments("33446") == [blunder]


@pytest.mark.parametrize(("game", "preset"), TABLES)
def test_every_hint_is_legal_and_has_a_reason_in_both_languages(game, preset):
    match = sobremesa.new(game, preset=preset, seed=9)
    for _ in wander(match, 9, 50):
        advice = coach.hint(match.seen_by(match.to_move[0]), effort=10)
        match.check(advice.move, match.to_move[0])
        assert all(advice.reason(language) for language in words.LANGUAGES)


@pytest.mark.parametrize(("game", "preset"), TABLES)
def test_a_review_suggests_other_moves_that_were_legal_then(game, preset):
    match = wandered(sobremesa.new(game, preset=preset, seed=9), 9, 30)
    moments = coach.review(match.record(), 0, effort=20)
    assert len(moments) <= 3
    for moment in moments:
        then = sobremesa.replay("\n".join(match.record_lines()[: moment.number]))
        then.check(moment.better.move, 0)
        assert moment.better.move != moment.played
        assert moment.view == then.view(0)
        assert json.dumps(asdict(moment))
