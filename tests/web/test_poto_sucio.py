from playwright.sync_api import expect


def draw(phone):
    fan = phone.page.locator(".fan button")
    expect(fan).to_have_count(len(phone.legal))
    expect(phone.page.locator(".fan [data-card], .fan [data-piece]")).to_have_count(0)
    fan.last.tap()


def test_a_whole_match_drawing_from_fans_that_name_no_card(party):
    ana, _ = party.match("poto-sucio", people=2, bots=1, options={"deck": "spanish"})
    party.play(draw, until=lambda: ana.stage in ("turn", "result"))
    ana.check_accessibility()
    party.play(draw, until=lambda: ana.stage == "result")
    expect(ana.page.locator('.result [data-card="*"]')).to_be_visible()
    ana.check_accessibility()
    party.play(draw)
    assert len(ana.view["winners"]) == 2
