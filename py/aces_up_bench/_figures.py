"""The statistics and the tables that all benchmarks share. Every interval is at 95%."""

import math
import statistics
from collections.abc import Iterable, Sequence

SPREAD = ["Sample", "Median", "95th percentile", "Worst"]

_Z = statistics.NormalDist().inv_cdf(0.975)


def wilson(hits: int, trials: int) -> tuple[float, float]:
    """The Wilson score interval of a proportion."""
    if not trials:
        return 0.0, 1.0
    weight = trials + _Z**2
    centre = (hits + _Z**2 / 2) / weight
    reach = _Z * math.sqrt(hits * (trials - hits) / trials + _Z**2 / 4) / weight
    return max(0.0, centre - reach), min(1.0, centre + reach)


def share(hits: int, trials: int, digits: int = 1) -> str:
    """A proportion with its interval: `48.7% (48.0 to 49.4)`."""
    if not trials:
        return "no sample"
    low, high = wilson(hits, trials)
    return f"{hits / trials:.{digits}%} ({100 * low:.{digits}f} to {100 * high:.{digits}f})"


def mean(values: Sequence[float], digits: int = 2) -> str:
    """The mean of two or more values with its interval: `34.12 ± 0.05`."""
    reach = _Z * statistics.stdev(values) / math.sqrt(len(values))
    return f"{statistics.fmean(values):.{digits}f} ± {reach:.{digits}f}"


def mean_share(shares: Sequence[float]) -> str:
    """The mean of shares with its interval, in percent: `34.1% ± 0.5`."""
    return mean([100 * each for each in shares], digits=1).replace(" ±", "% ±")


def paired_gain(without: bytes, with_it: bytes, digits: int = 3) -> str:
    """The difference of two win rates in points, given 1 or 0 for each of the same deals."""
    games = len(without)
    gain = (sum(with_it) - sum(without)) / games
    differing = (int.from_bytes(without) ^ int.from_bytes(with_it)).bit_count() / games
    reach = _Z * math.sqrt((differing - gain**2) / games)
    return f"{100 * gain:+.{digits}f} ± {100 * reach:.{digits}f}"


def percentile(values: Iterable[float], percent: float) -> float:
    """The smallest value that at least `percent` in 100 of the values do not exceed."""
    ranked = sorted(values)
    return ranked[max(0, math.ceil(len(ranked) * percent / 100) - 1)]


def spread(times: Sequence[float]) -> list[str]:
    """The table cells that go under the headings in SPREAD."""
    if not times:
        return ["0", "", "", ""]
    figures = (statistics.median(times), percentile(times, 95), max(times))
    return [f"{len(times):,}", *(f"{figure:,.0f} ms" for figure in figures)]


def ratio(times: Sequence[float], others: Sequence[float]) -> str:
    """The geometric mean of paired times' ratios, with its interval: `1.02 (0.97 to 1.07)`."""
    logs = [math.log(time / other) for time, other in zip(times, others, strict=True)]
    centre = statistics.fmean(logs)
    reach = _Z * statistics.stdev(logs) / math.sqrt(len(logs))
    return (
        f"{math.exp(centre):.2f} ({math.exp(centre - reach):.2f} to {math.exp(centre + reach):.2f})"
    )


def median_and_range(times: Sequence[float]) -> str:
    return f"{statistics.median(times):,.0f} ms ({min(times):,.0f} to {max(times):,.0f})"


def print_table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """Print a Markdown table whose columns also line up as plain text, then a blank line."""
    lines = [list(header), *([str(cell) for cell in row] for row in rows)]
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    lines.insert(1, ["-" * width for width in widths])
    for line in lines:
        print("|", " | ".join(map(str.ljust, line, widths)), "|")
    print(flush=True)
