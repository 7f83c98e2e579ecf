from playwright.sync_api import expect


def back_a_card(phone):
    if any(bet["seat"] == phone.view["seat"] for bet in phone.view["bets"]):
        phone.press("monte.move.listo")
    else:
        phone.tap(".spot button")
        phone.press("table.amount.less")
        phone.tap('[data-move^="apostar"]')


def test_a_whole_match_with_the_bank_going_round(party):
    # With one round a bank, the bots could finish Ana's own bank before she read the last result.
    [ana] = party.match("monte", bots=2, options={"rounds_per_bank": 2, "chips": 2000})
    party.play(back_a_card, until=lambda: ana.stage == "turn")
    ana.check_accessibility()
    party.play(back_a_card, until=lambda: ana.stage == "result")
    last = ana.view["last"]
    assert [bet["stake"] for bet in last["bets"] if bet["seat"] == ana.view["seat"]] == [16]
    expect(ana.page.locator(".result .run .card")).to_have_count(len(last["shown"]))
    ana.check_accessibility()
    party.play(back_a_card)
    assert (ana.view["hand_number"], sum(ana.view["scores"])) == (6, 6000)
