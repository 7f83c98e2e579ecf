from playwright.sync_api import expect

from tests.support.browser import Party
from tests.support.server import Server

# Taps as the screen offers it, without the test's own round trips, which would outlast a race.
# Once somebody has no cards it slaps anything, which brings the end.
KEEP_PLAYING = """() => {
  const tap = () => {
    const find = (selector) => document.querySelector(selector);
    const pad = find('.slap-pad[aria-disabled="false"]');
    const rank = "A23456789TJQK".indexOf(find(".middle .card")?.dataset.card[0]) + 1;
    const matches = rank === Number(find(".middle .called b").textContent);
    if (pad && (matches || wiretap.parts.play.view.piles.includes(0))) {
      pad.dispatchEvent(new PointerEvent("pointerdown"));
    }
    if (wiretap.parts.play.view.is_over) return;
    (find(".result .primary") ?? find(".flip")).click();
  };
  setInterval(tap, 10);
}"""


def test_a_slap_is_timed_and_a_wrong_one_takes_the_pile(browser, tmp_path):
    patient = Server(tmp_path, "--pace", "0", "--race-ms", "2500")
    with patient as server, Party(browser, server) as party:
        phones = party.match("nervioso", people=2, bots=0)
        first, second = sorted(phones, key=lambda phone: phone.view["seat"])
        first.check_accessibility()
        first.tap_move("tirar")
        second.tap('.slap-pad[aria-disabled="false"]')
        expect(first.page.locator(".result")).to_be_visible()
        last = first.view["last"]
        assert last["taker"] == (0 if last["matched"] else 1)
        first.sees("nervioso.ui.ms", ms=last["reactions"][1])
        first.check_accessibility()


def test_a_whole_match_at_the_largest_table(browser, tmp_path):
    brisk = Server(tmp_path, "--pace", "0", "--race-ms", "100")
    with brisk as server, Party(browser, server) as party:
        [ana] = party.match("nervioso", bots=9, options={"end": "first_wins"})
        ana.page.evaluate(KEEP_PLAYING)
        ana.until(lambda: ana.view["is_over"])
        names = [player["name"] for player in ana.part("match")["players"]]
        ana.sees("nervioso.ui.saved", seat=ana.view["winners"][0], names=names)
        assert ana.view["winners"] == ana.view["last"]["saved"]
