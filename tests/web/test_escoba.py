from playwright.sync_api import expect

from tests.web.melds import on_turn, stacked


def pick(phone, card):
    phone.tap(f'.spread [data-card="{card}"]')


def tap_out(phone, move):
    card, *taken = move.split()
    phone.tap_card(card)
    for each in taken:
        pick(phone, each)
    phone.tap_move(move)


def test_a_whole_match_in_teams(party):
    [ana] = party.match("escoba", bots=5, options={"target": 1})

    def take_turn(phone):
        tap_out(phone, phone.legal[-1])

    party.play(take_turn, until=lambda: ana.stage == "result")
    result = ana.view["last"]
    awarded = sum(side is not None for side in result["items"].values())
    expect(ana.page.locator(".result .claim .tag")).to_have_count(awarded)
    ana.check_accessibility()
    party.play(take_turn)
    assert len(ana.view["winners"]) == 3


def test_the_player_picks_the_capture_and_watches_it_add_up(browser, tmp_path, monkeypatch):
    with stacked(browser, tmp_path, monkeypatch, "10c 1c 1e  12e 12b 11e  7b 4e 3o 12o") as party:
        ana, beto = party.match("escoba", people=2, bots=0)
        total, take = ana.page.locator(".sum b"), ana.page.locator(".play-card")
        on_turn(ana).tap_card("10c")
        pick(ana, "4e")
        expect(total).to_have_text("8+4 = 12")
        pick(ana, "7b")
        ana.sees("escoba.ui.too_much")
        expect(take).to_be_disabled()
        ana.check_accessibility()
        pick(ana, "7b")
        pick(ana, "3o")
        expect(total).to_have_text("8+4+3 = 15")
        take.tap()
        expect(beto.page.locator(".last-capture .card")).to_have_count(3)
        assert beto.view["table"] == ["7b", "12o"]


def test_each_of_sixteen_table_cards_can_be_tapped(browser, tmp_path, monkeypatch):
    evens = "2o 2c 2e 4o 4c 4e 6o 6c 6e 10o 10c 10e 12o 12c 12e 2b"
    with stacked(browser, tmp_path, monkeypatch, f"{evens} 1o 1c 3o") as party:
        phones = party.match("escoba", people=2, bots=0)
        for turn in range(12):
            phone = on_turn(phones[turn % 2])
            phone.send_move(phone.legal[0])
        ana = on_turn(phones[0])
        ana.screenshot("escoba-crowded")
        cards = ana.page.locator(".spread .card")
        expect(cards).to_have_count(16)
        for card in cards.all():
            expect(card).to_be_in_viewport(ratio=1)
            assert card.bounding_box()["width"] >= 40
