"""95% intervals for matches that come in groups, one group a deal."""

from dataclasses import dataclass
from math import sqrt
from typing import Final

_Z: Final = 1.959964
_T_FOR_FEW: Final = (12.706, 4.303, 3.182, 2.776)


@dataclass(frozen=True)
class Estimate:
    """A mean and its 95% interval. One deal says nothing of the spread, and gives no interval."""

    mean: float
    low: float | None
    high: float | None

    def __format__(self, style: str) -> str:
        style = style or ".4g"
        if self.low is None or self.high is None:
            return format(self.mean, style)
        return f"{self.mean:{style}} [{self.low:{style}}, {self.high:{style}}]"

    def __str__(self) -> str:
        return format(self)


def student(freedom: int) -> float:
    """Student's t at 97.5%, by Fisher's expansion where that is good to three figures."""
    if freedom <= len(_T_FOR_FEW):
        return _T_FOR_FEW[freedom - 1]
    return _Z + 2.372272 / freedom + 2.822499 / freedom**2 + 2.555850 / freedom**3


def of_mean(mean: float, error: float, deals: int) -> Estimate:
    if deals < 2:
        return Estimate(mean, None, None)
    reach = student(deals - 1) * error
    return Estimate(mean, mean - reach, mean + reach)


def of_rate(rate: float, error: float, deals: int) -> Estimate:
    """Wilson's interval, for as many independent trials as would give this standard error.

    It stays within 0 and 1, and keeps a width when every deal came out the same.
    """
    if deals < 2:
        return Estimate(rate, None, None)
    trials = rate * (1 - rate) / error**2 if error else deals
    pull = student(deals - 1) ** 2 / trials
    centre = (rate + pull / 2) / (1 + pull)
    reach = sqrt(pull * rate * (1 - rate) + pull**2 / 4) / (1 + pull)
    return Estimate(rate, min(rate, max(centre - reach, 0.0)), max(rate, min(centre + reach, 1.0)))
