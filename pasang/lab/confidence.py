"""Confidence intervals, all at 95%."""

import math

Z = 1.96


def share_interval(share: float, trials: float) -> tuple[float, float]:
    """Wilson's interval, which stays sensible near 0 and 1."""
    pull = Z * Z / trials
    centre = (share + pull / 2) / (1 + pull)
    reach = math.sqrt(pull * share * (1 - share) + pull * pull / 4) / (1 + pull)
    return (centre - reach if share > 0 else 0.0, centre + reach if share < 1 else 1.0)
