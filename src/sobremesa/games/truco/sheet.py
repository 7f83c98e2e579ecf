"""Truco's score sheet: malas and buenas, a row for each deal."""

from sobremesa.games.sheets import Paper, Phrase, Round, Row, house_rules, phrase
from sobremesa.games.truco import GAME
from sobremesa.games.truco.rules import PICA_PICA_MARGIN, TrucoHouse


class Sheet(Paper):
    options = house_rules(GAME.options, "target", "games_to_win", "pica_pica")
    seats = GAME.seats

    def teams(self) -> list[int]:
        house = GAME.house(self.players, None, self.rules)
        assert isinstance(house, TrucoHouse)
        self.house = house
        return list(house.sides)

    def begin(self) -> None:
        self.games = [0, 0]
        self.game_won = self.in_duels = False

    def heading(self, number: int) -> Round:
        if self.game_won:
            self.totals, self.game_won, self.in_duels = [0, 0], False, False
        midway = PICA_PICA_MARGIN <= max(self.totals) < self.house.target - PICA_PICA_MARGIN
        self.in_duels = self.house.pica_pica and midway and not self.in_duels
        label = phrase("pica_pica" if self.in_duels else "hand", number=number + 1)
        return Round(label, choices=list(range(8)))

    def add(self, number: int, row: Row) -> None:
        super().add(number, row)
        best = max(self.totals)
        if all(row) and best >= self.house.target and self.totals.count(best) == 1:
            self.games[self.totals.index(best)] += 1
            self.game_won = True

    def ends_with(self, number: int) -> bool:
        return max(self.games) >= self.house.games_to_win

    def merit(self, column: int) -> tuple[int, ...]:
        return self.games[column], self.totals[column]

    def goal(self) -> Phrase:
        return phrase("goal.target", target=self.house.target)

    def caption(self, column: int) -> Phrase:
        points, malas = self.totals[column], self.house.target // 2
        half, count = ("malas", points) if points <= malas else ("buenas", points - malas)
        games = "_and_games" if self.house.games_to_win > 1 else ""
        return phrase(f"caption.{half}{games}", count=count, games=self.games[column])
