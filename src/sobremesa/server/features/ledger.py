"""The night's standings and stakes. It is only arithmetic: no money is handled.

Accounts go by name, so a result from real cards counts with those played online.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Final, NamedTuple

from msgspec import Struct, field

from sobremesa.server import limits
from sobremesa.server.change import Change, Command
from sobremesa.server.frames import part
from sobremesa.server.log import Section
from sobremesa.server.refusal import Refusal
from sobremesa.server.text import fold_name

if TYPE_CHECKING:
    from sobremesa.server.room import Room

EXACT_UP_TO: Final = 10
"""Debtors and creditors for whom the fewest transfers are found by trying every grouping."""


class Account(Struct):
    name: str
    played: int = 0
    won: int = 0
    balance: int = 0


class Ledger(Section):
    stored_as = "ledger"

    accounts: list[Account] = field(default_factory=list)

    def find(self, name: str) -> Account | None:
        folded = fold_name(name)
        return next((a for a in self.accounts if fold_name(a.name) == folded), None)

    def account(self, name: str) -> Account:
        if (account := self.find(name)) is None:
            self.accounts.append(account := Account(name))
        return account

    def standings(self) -> list[Account]:
        return sorted(self.accounts, key=lambda a: (-a.won, -a.balance, a.played))


class Outcome(NamedTuple):
    name: str
    won: bool
    bets: bool = True
    """Bots neither pay nor collect."""


def enter_result(change: Change, outcomes: list[Outcome], stake: int, *, times: int = 1) -> None:
    """Each loser pays the stake and the winners share it. `times=-1` takes a result back."""
    ledger = change.edit(Ledger)
    for outcome in outcomes:
        account = ledger.account(outcome.name)
        # A result may be taken back from a name that has since made way.
        account.played = max(0, account.played + times)
        account.won = max(0, account.won + times * outcome.won)
    winners = [outcome.name for outcome in outcomes if outcome.bets and outcome.won]
    losers = [outcome.name for outcome in outcomes if outcome.bets and not outcome.won]
    if winners:
        share, odd = divmod(stake * len(losers), len(winners))
        for name in losers:
            ledger.account(name).balance -= times * stake
        for place, name in enumerate(winners):
            ledger.account(name).balance += times * (share + (place < odd))
    kept = [account for account in ledger.accounts if account.played or account.balance]
    # Past the limit, the oldest names that owe nothing make way. A debt is never dropped.
    spare = [account for account in kept if not account.balance]
    dropped = spare[: max(0, len(kept) - limits.ACCOUNTS)]
    ledger.accounts = [account for account in kept if account not in dropped]


def rename_account(change: Change, old: str, new: str) -> None:
    ledger = change.edit(Ledger)
    if (account := ledger.find(old)) is None:
        return
    if ledger.find(new) not in (None, account):
        raise Refusal("name_in_ledger", name=new)
    account.name = new


def transfers(balances: dict[str, int]) -> list[dict[str, Any]]:
    """Who pays whom. A group whose debts cancel needs one transfer fewer than it has people."""
    unsettled = {name: balance for name, balance in balances.items() if balance}
    groups = _groups_that_cancel(unsettled) if len(unsettled) <= EXACT_UP_TO else [unsettled]
    payments = []
    for group in groups:
        while any(group.values()):
            debtor, creditor = min(group, key=group.__getitem__), max(group, key=group.__getitem__)
            amount = min(-group[debtor], group[creditor])
            group[debtor] += amount
            group[creditor] -= amount
            payments.append({"from": debtor, "to": creditor, "amount": amount})
    return payments


def _groups_that_cancel(balances: dict[str, int]) -> list[dict[str, int]]:
    """Split people into as many groups that sum to zero as there can be. Sets are bit masks."""
    names = list(balances)
    sums = [0]
    for name in names:
        sums += [total + balances[name] for total in sums]
    best: dict[int, list[int]] = {0: []}
    for people in (people for people, total in enumerate(sums) if people and total == 0):
        inside = max((part for part in best if part & people == part), key=lambda p: len(best[p]))
        best[people] = [*best[inside], people ^ inside]
    return [
        {name: balances[name] for index, name in enumerate(names) if group >> index & 1}
        for group in best[len(sums) - 1]
    ]


@part("ledger", Ledger)
def ledger_part(room: Room) -> dict[str, Any]:
    ledger = room.get(Ledger)
    balances = {account.name: account.balance for account in ledger.accounts}
    return {"standings": ledger.standings(), "transfers": transfers(balances)}


class Settle(Command, tag="settle"):
    def run(self, change: Change) -> None:
        host = change.require_host()
        for account in change.edit(Ledger).accounts:
            account.balance = 0
        change.notice("settled", name=host.name)
