"""The command line: one module a command."""

import sys

import typer

from sobremesa.cli.serve import serve

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)
app.command()(serve)


@app.callback()
def _about() -> None:
    """Chilean card and dice games. With no command, `serve` opens the table."""


def main() -> None:
    arguments = sys.argv[1:]
    if not arguments or (arguments[0].startswith("-") and arguments[0] != "--help"):
        arguments = ["serve", *arguments]
    app(arguments, prog_name="sobremesa")
