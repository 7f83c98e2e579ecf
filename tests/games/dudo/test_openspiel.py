"""The `liars-dice` preset is OpenSpiel's `liars_dice`, whose wild face is the six."""

from random import Random

import pytest

import sobremesa
from sobremesa.games.dudo.solve import solve

pyspiel = pytest.importorskip("pyspiel", reason="needs OpenSpiel: pip install open-spiel")


def our_face(their_face):
    return their_face % 6 + 1


def our_move(state, action):
    name = state.action_to_string(0, action)
    if name == "Liar":
        return "dudo"
    quantity, face = name.split("-")
    return f"{quantity}x{our_face(int(face))}"


@pytest.mark.parametrize("dice", [1, 2, 5])
def test_legal_moves_and_winners_agree_over_random_games(dice):
    game, random = pyspiel.load_game("liars_dice", {"numdice": dice}), Random(dice)
    for _ in range(500):
        state, deal = game.new_initial_state(), ""
        while state.is_chance_node():
            outcome = random.randrange(6)
            state.apply_action(outcome)
            deal += str(our_face(outcome + 1))
        match = sobremesa.new("dudo", preset="liars-dice", dice=dice, deal=deal)
        while not state.is_terminal():
            theirs = {our_move(state, action): action for action in state.legal_actions()}
            assert sorted(match.legal_moves()) == sorted(theirs)
            assert match.to_move == [state.current_player()]
            # Mostly small raises, so that doubts fall on close counts too.
            move = random.choice([*list(theirs)[:8], list(theirs)[-1]])
            state.apply_action(theirs[move])
            match.play(move)
        assert match.winners == [state.returns().index(1.0)]


def test_openspiel_confirms_the_exploitability_of_the_solved_policy():
    solution, game = solve(preset="liars-dice", within=1e-3), pyspiel.load_game("liars_dice")
    table = {}

    def fill(state, calls):
        if state.is_chance_node():
            for action in state.legal_actions():
                fill(state.child(action), calls)
        elif not state.is_terminal():
            moves = {action: our_move(state, action) for action in state.legal_actions()}
            if (key := state.information_state_string()) not in table:
                die = our_face(state.history()[state.current_player()] + 1)
                chances = solution.policy([die], calls)
                table[key] = [(action, chances[move]) for action, move in moves.items()]
            for action, move in moves.items():
                fill(state.child(action), [*calls, move])

    fill(game.new_initial_state(), [])
    assert pyspiel.exploitability(game, table) == pytest.approx(solution.exploitability, abs=1e-9)
