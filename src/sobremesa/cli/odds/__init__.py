"""`sobremesa odds`: exact figures, each computed by a game's own code."""

import typer

from sobremesa.cli.odds import cards, dice

app = typer.Typer(no_args_is_help=True, help="Exact odds and best plays, from the games' own code.")
app.command("dudo")(dice.dudo)
app.command("350")(dice.trescincuenta)
app.command("cacho")(dice.cacho)
app.command("craps")(dice.craps)
app.command("blackjack")(cards.blackjack)
app.command("holdem")(cards.holdem)
