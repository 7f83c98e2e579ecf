from playwright.sync_api import expect


def test_a_raise_by_shortcut_and_slider_then_a_whole_match(party):
    ana, beto = party.match("holdem", people=2, bots=0, options={"hands": 2})
    party.play(None, until=lambda: "turn" in (ana.stage, beto.stage))
    opener, caller = (ana, beto) if ana.stage == "turn" else (beto, ana)
    opener.tap("[data-raise]")
    opener.press("holdem.ui.size.pot")
    expect(opener.page.locator('[data-move="raise 30"]')).to_be_visible()
    opener.check_accessibility()
    opener.page.get_by_role("slider").fill("5")
    opener.tap_move("raise 45")
    caller.sees("holdem.ui.to_call", amount=35)
    secret = opener.view["holes"][opener.view["seat"]][0]
    expect(caller.page.locator(f'[data-card="{secret}"]')).to_have_count(0)

    def stay_in(phone):
        phone.tap_move("call" if "call" in phone.legal else "check")

    party.play(stay_in, until=lambda: ana.stage == "result")
    last = ana.view["last"]
    best = last["shown"][-1]["best"]
    first, second = [*best["ranks"], ""][:2]
    ana.sees(f"holdem.hand.{best['kind']}", first=first, second=second)
    ana.check_accessibility()
    party.play(stay_in)
    assert (ana.view["is_over"], sum(ana.view["scores"])) == (True, 2000)
