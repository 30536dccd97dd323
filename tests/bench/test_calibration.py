from aces_up.analysis.players import autoplay
from aces_up.analysis.work import finish
from aces_up.engine.numbering import numbered_deck
from aces_up.engine.rules import CLASSIC
from aces_up_bench.calibration import bucket_rows, forecasts


def test_a_game_has_a_forecast_for_each_deal_and_the_coachs_result():
    for number in range(1, 6):
        found = forecasts(CLASSIC, number)
        assert len(found) == 12
        assert {won for _, won in found} == {finish(autoplay(CLASSIC, numbered_deck(number))).won}


def test_a_game_counts_once_in_a_bucket_by_its_first_forecast_there():
    games = [[(20_000, True), (90_000, True), (500_000, True)], [(40_000, False), (0, False)]]
    rows = bucket_rows(games, (0, 1, 10_000, 100_000))
    assert [(*row[:3], row[3].split()[0]) for row in rows] == [
        ("0", "1", "0.000%", "0.000%"),
        ("1 to 10%", "2", "3.000%", "50.000%"),
        ("10 to 100%", "1", "50.000%", "100.000%"),
    ]
