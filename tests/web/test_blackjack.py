def test_a_whole_match(party):
    [ana] = party.match("blackjack", bots=2, options={"rounds": 3, "surrender": True})
    stakes = []

    def take_turn(phone):
        view, legal = phone.view, phone.legal
        if view["phase"] == "betting":
            phone.page.get_by_role("button", name="50", exact=True).tap()
            phone.press("table.amount.more")
            phone.tap_move("bet 52")
            return
        stakes.append(view["bets"][view["seat"]])
        if len(stakes) == 1:
            phone.check_accessibility()
        low = view["hands"][view["seat"]][0]["total"] < 12
        wishes = ["insurance", "split", *(["double", "hit"] if low else []), "stand"]
        phone.tap_move(next(move for move in wishes if move in legal))

    party.play(take_turn, until=lambda: ana.stage == "result")
    ana.check_accessibility()
    party.play(take_turn)
    assert ana.view["is_over"]
    assert set(stakes) == {52}
