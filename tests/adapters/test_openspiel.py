"""The OpenSpiel games, under OpenSpiel's own tests and algorithms."""

import pyspiel
import pytest

from sobremesa.adapters import openspiel
from tests.adapters.encoded import BRIEF


def played(game, *names):
    state = pyspiel.load_game(game).new_initial_state()
    for name in names:
        state.apply_action(state.string_to_action(name))
    return state


@pytest.mark.parametrize("name", openspiel.NAMES)
@pytest.mark.parametrize("most_seats", [False, True])
def test_openspiels_own_random_simulation_passes(name, most_seats):
    kind = pyspiel.load_game(name).get_type()
    options = {key: value for key, value in BRIEF.items() if key in kind.parameter_specification}
    players = kind.max_num_players if most_seats else kind.min_num_players
    game = pyspiel.load_game(name, {**options, "players": players, "max_steps": 60})
    pyspiel.random_sim_test(game, num_sims=1, serialize=not most_seats, verbose=False)


@pytest.mark.slow
@pytest.mark.parametrize("name", openspiel.NAMES)
def test_whole_matches_pass_it_too(name):
    pyspiel.random_sim_test(pyspiel.load_game(name), num_sims=1, serialize=False, verbose=False)


def test_each_die_is_a_chance_node():
    state = played("sobremesa_dudo(dice=1)", "3")
    assert state.chance_outcomes() == [(face, 1 / 6) for face in range(1, 7)]
    assert played("sobremesa_dudo(dice=1)", "3", "5", "2x3", "dudo").returns() == [-1, 1]


def test_a_shoe_offers_each_card_by_how_many_are_left():
    state = played("sobremesa_blackjack(decks=2)", "bet 10", "As")
    chances = {state.action_to_string(card): p for card, p in state.chance_outcomes()}
    assert (chances["As"], chances["Ks"]) == (1 / 103, 2 / 103)


def test_a_player_remembers_every_bid_and_knows_only_its_own_die():
    def knows(*story):
        return played("sobremesa_dudo(dice=1)", *story).information_state_string(0)

    usual = knows("3", "5", "1x2", "1x3", "1x5", "1x6")
    assert knows("3", "6", "1x2", "1x3", "1x5", "1x6") == usual
    assert knows("4", "5", "1x2", "1x3", "1x5", "1x6") != usual
    assert knows("3", "5", "1x2", "1x4", "1x5", "1x6") != usual


def test_a_long_match_is_remembered_in_a_short_string():
    def after_many_turns(first_action):
        state = played("sobremesa_350(rounds=50)", "tirar", first_action)
        while not state.is_terminal():
            state.apply_action(state.legal_actions()[0])
        return state.information_state_string(0)

    assert after_many_turns("2") != after_many_turns("3")
    assert len(after_many_turns("2")) < 5000


def test_a_preset_is_a_game_whose_rules_can_still_be_changed():
    assert pyspiel.load_game("sobremesa_dudo_perudo").get_parameters()["siciliana"] is False
    opening = played("sobremesa_dudo_perudo(dice=1,open_with_aces=free)", "3", "5")
    assert "1x1" in map(opening.action_to_string, opening.legal_actions())
    with pytest.raises(ValueError, match="dice must be"):
        pyspiel.load_game("sobremesa_dudo(dice=9)")


def test_sampled_cfr_learns_to_doubt_a_bid_that_cannot_be_true():
    solver = pyspiel.ExternalSamplingMCCFRSolver(pyspiel.load_game("sobremesa_dudo(dice=1)"), 1)
    for _ in range(30):
        solver.run_iteration()
    state = played("sobremesa_dudo(dice=1)", "3", "4", "2x5")
    policy = solver.average_policy().action_probabilities(state)
    assert state.action_to_string(max(policy, key=policy.get)) == "dudo"


@pytest.mark.slow
def test_cfr_walks_the_whole_of_one_die_dudo():
    solver = pyspiel.CFRSolver(pyspiel.load_game("sobremesa_dudo_liars_dice(dice=1)"))
    solver.evaluate_and_update_policy()
    # One's own die, and which of the twelve bids have been made.
    assert len(solver.tabular_average_policy().policy_table()) == 6 * 2**12
