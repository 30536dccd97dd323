"""The judge agrees with a naive search, in every position that a player can reach."""

from itertools import permutations

import pytest

from aces_up.analysis.puzzles import KINDS, Judge, catalogue, puzzle
from aces_up.analysis.puzzles import judge as judging
from aces_up.engine.cards import WINNING_SCORE
from aces_up.engine.moves import DEAL
from aces_up.engine.play import advance, status
from tests.analysis.puzzles.plain import Plain, some_and_all
from tests.naive import follow, reachable


def first_of(kind):
    return puzzle(next(entry.id for entry in catalogue() if entry.kind == kind))


@pytest.mark.parametrize("ids", some_and_all())
def test_every_right_move_is_accepted_and_no_other(ids):
    for id in ids:
        plain, judge = Plain(id), Judge(puzzle(id))
        assert (judge.start, judge.deck) == (plain.start, plain.deck)
        for position in plain.after:
            right = judge.right_moves(position)
            assert sorted(right) == sorted(plain.right_moves(position)), id
            for move in position.legal_moves():
                after = plain.after[position].get(move)
                solves = after.is_won() if after else move in right
                assert judge.is_solved(position, move) == solves, id
            if right:
                check_solution(plain, judge, position)


def check_solution(plain, judge, position):
    line, distance = judge.solution(position), plain.distance[position]
    assert len(line) == distance
    assert line[0] == judge.right_moves(position)[0]
    assert judge.is_solved(follow(position, line[:-1], plain.deck)[0], line[-1])


@pytest.mark.parametrize("ids", some_and_all())
def test_every_wrong_move_is_shown_failing_against_the_best_play(ids):
    for id in ids:
        plain, judge = Plain(id), Judge(puzzle(id))
        wrong = [(table, move) for table in plain.distance for move in plain.wrong_moves(table)]
        assert wrong, id
        for position, move in wrong:
            line, deck, left, wins, best_wins = judge.refutation(position, move)
            end, _ = follow(position, line, deck)
            assert (line[0], status(end), left) == (move, "lost", WINNING_SCORE - end.score), id
            if plain.is_odds:
                assert (wins, best_wins) == (plain.wins_after(position, move), plain.most), id
                table, _ = follow(position, line[: line.index(DEAL)], deck)
                assert len(plain.orders_won[table]) == wins, id
                solved, _ = follow(plain.start, judge.solution(plain.start)[:-1], deck)
                assert deck[-4:] in plain.orders_won[solved], id
                assert deck[:-4] == plain.deck[:-4]
                beyond = reachable(advance(table, DEAL, deck), deck)
            else:
                assert (deck, wins, best_wins) == (plain.deck, 0, 0)
                beyond = reachable(advance(position, move, deck), deck)
            assert end.score == max(each.score for each in beyond), id


@pytest.mark.parametrize("stride", [7, pytest.param(1, marks=pytest.mark.full)])
def test_the_real_order_of_the_last_cards_changes_no_answer_about_odds(monkeypatch, stride):
    chosen = first_of("odds")
    plain, answers = Plain(chosen.id), []
    for order in [*map(bytes, permutations(plain.deck[-4:]))][::stride]:
        monkeypatch.setattr(judging, "numbered_deck", lambda _, last=order: plain.deck[:-4] + last)
        judge = Judge(chosen)
        answers.append(
            [
                (judge.right_moves(table), judge.solution(table), judge.wins(table))
                for table in plain.after
            ]
            + [judge.refutation(plain.start, move) for move in plain.wrong_moves(plain.start)]
        )
    assert answers == answers[:1] * len(range(0, 24, stride))


def test_after_the_deal_of_an_odds_puzzle_the_game_can_be_played_out():
    judge = Judge(first_of("odds"))
    table, _ = follow(judge.start, judge.solution(judge.start)[:-1], judge.deck)
    won = 0
    for order in map(bytes, permutations(judge.deck[-4:])):
        dealt = advance(table, DEAL, order)
        end, _ = follow(dealt, judge.solution(dealt), order)
        assert status(end) != "playing"
        won += end.is_won()
    assert won == judge.wins(judge.start)


@pytest.mark.parametrize("kind", KINDS)
def test_a_puzzle_appears_without_a_search(kind, monkeypatch):
    monkeypatch.setattr(judging.Search, "outlook", None)
    assert Judge(first_of(kind)).start.gaps()
