"""Write a Dudo bot in ten lines, and see where it ranks.

python rank_a_bot.py
sobremesa simulate dudo --bots rank_a_bot:Averages,normal
"""

import sobremesa


class Averages:
    """Expects a third of the unseen dice to match, and makes the bid that this covers best."""

    def choose(self, seen):
        view, moves = seen.view(), seen.legal_moves()
        cup = view["cups"][seen.seat] or []
        unseen = sum(view["dice"]) - len(cup)

        def spare(quantity, face):
            faces = {face, 1} if view["aces_wild"] else {face}
            return sum(die in faces for die in cup) + unseen * len(faces) / 6 - quantity

        bids = {move: spare(*map(int, move.split("x"))) for move in moves if "x" in move}
        standing = view["bid"] and spare(view["bid"]["quantity"], view["bid"]["face"])
        if "dudo" in moves and standing + max(bids.values(), default=-99) < -0.7:
            return "dudo"
        return max(bids, key=bids.get, default=moves[0])


if __name__ == "__main__":
    for rival in ("azar", "novato", "normal"):
        report = sobremesa.simulate("dudo", [Averages, rival], n=100, seed=1)
        print(f"against {rival}: wins {report['Averages'].win_rate:.0%}")
