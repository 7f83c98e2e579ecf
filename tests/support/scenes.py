"""Taking the luck out of an embedded server's next match."""

from types import SimpleNamespace

import sobremesa
from sobremesa.server.features import matches


def first_seat_is_the_hosts(monkeypatch):
    monkeypatch.setattr(matches, "secrets", SimpleNamespace(randbelow=lambda _: 0))


def deal_next(monkeypatch, **chance):
    """Matches start with this `deal=` or `seed=`, which no client can ask for."""

    def deal(table, players):
        rules = {"preset": table.preset, **table.options}
        return sobremesa.new(table.game, players=players, **rules, **chance)

    monkeypatch.setattr(matches, "deal", deal)
