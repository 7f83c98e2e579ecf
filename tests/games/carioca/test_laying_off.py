from tests.games.carioca.table import melds, pass_a_lap, starting, table
from tests.support.matches import play, refusal


def down(laid, holding, then="Kc Kd", **options):
    """Seat 0 went down a turn ago, and has drawn."""
    match = table(f"{laid.replace('/', '')} {holding} 2c", then=then, contract=2, **options)
    return pass_a_lap(play(match, f"bajar {laid}"), "2c")


def test_the_fourth_seven_waits_a_turn():
    match = play(table("7h 7s 7d 7c 4c 4d 4h 2c", then="Kc Kd"), "bajar 7h 7s 7d / 4c 4d 4h")
    assert refusal(match, "descargar 7c 0") == "wait_a_turn"
    assert len(play(match.clone(), "botar 2c").view(0)["hand"]) == 6
    pass_a_lap(match, "2c").play("descargar 7c 0")
    assert melds(match)[0] == "7d 7h 7s 7c"


def test_some_tables_lay_off_in_the_same_turn():
    match = table("7h 7s 7d 7c 4c 4d 4h", layoff_same_turn=True)
    assert refusal(match, "descargar 7c 0") == "go_down_first"
    assert starting(play(match, "bajar 7h 7s 7d / 4c 4d 4h"), "descargar") == ["descargar 7c 0"]


def test_an_escala_with_a_joker_grows_only_at_its_ends():
    match = down("5d 6d * 8d / 3c 3h 3h", "4d 7d 9d Td *")
    assert refusal(match, "descargar 7d 0") == "joker_stands_for_it"
    assert refusal(match, "descargar * 0 alto") == "has_a_joker"
    assert refusal(match, "descargar Td 0") == "not_next_in_escala"
    assert refusal(match, "descargar 4d 0 alto") == "other_end"
    assert refusal(match, "descargar 4d 1") == "not_its_rank"
    assert refusal(match, "descargar 4d 2") == refusal(match, "descargar 4d 99") == "no_such_meld"
    assert refusal(match, "descargar 3d 1") == "card_not_in_hand"
    assert refusal(match, "cambiar 7d 0") == "no_swaps"
    assert refusal(match, "bajar 7d 8d 9d Td") == "already_down"
    play(match, "descargar 4d 0, descargar 9d 0, descargar 10d en 0")
    assert melds(match)[0] == "4d 5d 6d * 8d 9d Td"


def test_i_choose_whether_my_joker_is_the_seven_or_the_queen():
    match = down("8s 9s Ts Js / 3c 3h 3h", "*")
    assert {"descargar * 0 alto", "descargar * 0 bajo"} <= set(match.legal_moves())
    assert refusal(match, "descargar * 0") == "which_end"
    assert play(match.clone(), "descargar * 0 bajo").view()["melds"][0]["ranks"] == "789TJ"
    assert play(match, "descargar * 0 alto").view()["melds"][0]["ranks"] == "89TJQ"


def test_i_choose_where_a_card_that_fits_two_melds_goes():
    match = down("7c 7d 7s / 3h 4h 5h 6h", "7h")
    assert {"descargar 7h 0", "descargar 7h 1"} <= set(match.legal_moves())


def test_an_escala_turns_the_corner_unless_the_ace_is_high_or_low():
    laid = "Jd Qd Kd Ad / 3c 3h 3h"
    assert melds(play(down(laid, "2d"), "descargar 2d 0"))[0] == "Jd Qd Kd Ad 2d"
    match = down(laid, "2d *", ace="high_or_low")
    assert refusal(match, "descargar 2d 0") == "not_next_in_escala"
    assert melds(play(match, "descargar * 0"))[0] == "* Jd Qd Kd Ad"


def test_an_escala_of_one_colour_takes_either_suit():
    match = down("4h 5d 6h 7h / Kc Kh Ks", "8d 3h 8c", run_match="colour")
    assert refusal(match, "descargar 8c 0") == "not_next_in_escala"
    assert melds(play(match, "descargar 8d 0, descargar 3h 0"))[0] == "3h 4h 5d 6h 7h 8d"


def test_an_escala_stops_at_thirteen_cards():
    mine = "Ad 2d 3d 4d 3c 3h 3h 5d 6d 7d 8d 2c 4c"
    theirs = "9d Td Jd Qd Kd Ad 7c 7h 7s 4s 5s 6s"
    match = table(mine, theirs, then="7s 5c 8c", contract=2, layoff_same_turn=True)
    play(match, "bajar Ad 2d 3d 4d / 3c 3h 3h")
    play(match, ",".join(f"descargar {rank}d 0" for rank in "5678") + ", botar 2c, mazo")
    play(match, "bajar 7c 7h 7s / 4s 5s 6s 7s")
    play(match, ",".join(f"descargar {rank}d 0" for rank in "9TJQK"))
    assert refusal(match, "descargar Ad 0") == "escala_is_full"


def test_an_extra_joker_never_touches_another():
    match = down("* 6d 7d 8d / 3c 3h *", "* *", extra_joker_layoff=True)
    assert refusal(match, "descargar * 0 bajo") == "jokers_side_by_side"
    play(match, "descargar * 0 alto, descargar * 1")
    assert melds(match) == ["* 6d 7d 8d *", "3c 3h * *"]


def test_a_joker_is_swapped_for_the_card_that_it_stands_for():
    match = down("5d 6d * 8d / 3c 3h *", "7d 7h 3d", joker_swap=True)
    assert refusal(match, "cambiar 7h 0") == "no_joker_for_it"
    play(match, "cambiar 7d 0, cambiar 3d 1")
    assert melds(match) == ["5d 6d 7d 8d", "3c 3h 3d"]
    assert match.view(1)["shown"][0] == ["*", "*"]


def test_laying_off_the_last_card_ends_the_round_with_no_discard():
    match = down("5d 6d 7d 8d / 3c 3h 3h", "9d Td Jd Qd 3s", then="Kc 4d")
    play(match, ",".join(f"descargar {rank}d 0" for rank in "9TJQ4") + ", descargar 3s 1")
    assert match.view()["last"]["out"] == 0
