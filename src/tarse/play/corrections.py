"""Slips in colouring: the recolourings that would make the moves fit better."""

from collections.abc import Iterator, Sequence
from functools import reduce
from typing import NamedTuple

from tarse.calls.errors import ContradictionError, Correction
from tarse.engine.position import IndexedPosition, position_after
from tarse.engine.scoring import heavy_parts
from tarse.rules.modes import broken_rule
from tarse.rules.moves import BOARD_SEPARATOR, Move
from tarse.rules.patterns import color, is_win
from tarse.rules.spelling import letters

# One slip is suspected where mending it makes the moves this many times likelier.
# docs/usage.md has the rates of false alarms and of catches that this gives.
FAR_LIKELIER = 300


class _Recoloring(NamedTuple):
    slips: int
    weight: int  # of the candidates that it leaves
    correction: Correction


def slips(word: str, given: str, actual: str) -> int:
    """The tiles that differ, where colouring the wrong copy of a letter counts once, not twice."""
    count = 0
    unpaired: list[tuple[str, str, str]] = []
    for letter, was, now in zip(letters(word), given, actual, strict=True):
        if (letter, now, was) in unpaired:
            unpaired.remove((letter, now, was))
        elif was != now:
            unpaired.append((letter, was, now))
            count += 1
    return count


def smallest_corrections(opening: IndexedPosition, moves: Sequence[Move]) -> tuple[Correction, ...]:
    """The recolourings of one row that leave a candidate with the fewest slips, likeliest first."""
    found = list(_recolorings(opening, moves))
    fewest = min((recoloring.slips for recoloring in found), default=0)
    return _likeliest_first([recoloring for recoloring in found if recoloring.slips == fewest])


def likelier_corrections(
    opening: IndexedPosition,
    moves: Sequence[Move],
    position: IndexedPosition,
    factor: float = FAR_LIKELIER,
) -> tuple[Correction, ...]:
    """The single slips whose mending leaves `factor` times the weight of `position`."""
    needed = factor * sum(position.weights)
    if needed > sum(opening.weights):
        return ()
    return _likeliest_first(
        [
            recoloring
            for recoloring in _recolorings(opening, moves, needed)
            # Nobody overlooks that they have won.
            if recoloring.slips == 1 and not is_win(recoloring.correction.pattern)
        ]
    )


def excusing_corrections(
    opening: IndexedPosition, moves: Sequence[Move], guess: str
) -> tuple[Correction, ...]:
    """The single slips whose mending makes an illegal `guess` legal, likeliest first."""

    def excuses(correction: Correction) -> bool:
        mended = list(moves)
        mended[correction.row - 1] = Move(correction.word, correction.pattern)
        return not is_win(correction.pattern) and not broken_rule(guess, mended, opening.mode)

    found = _recolorings(opening, moves)
    return _likeliest_first(
        [each for each in found if each.slips == 1 and excuses(each.correction)]
    )


def contradiction(
    opening: IndexedPosition, widest: IndexedPosition, moves: Sequence[Move]
) -> ContradictionError:
    """The error for moves that no valid word fits. `widest` has every valid word as a candidate."""
    corrections = smallest_corrections(opening, moves) or smallest_corrections(widest, moves)
    if corrections:
        hint = did_you_mean(corrections[0], moves)
    else:
        nearest = " and ".join(
            f"row {row} as {word}:{pattern}" for row, word, pattern, _ in _nearest(opening, moves)
        )
        hint = f"more than one row is miscoloured; did you mean {nearest}?"
    return ContradictionError(f"no word fits these moves: {hint}", corrections)


def did_you_mean(correction: Correction, moves: Sequence[Move]) -> str:
    """A question that names the suspect tiles."""
    row, word, pattern, board = correction
    boards = zip(moves[row - 1].patterns, pattern.split(BOARD_SEPARATOR), strict=True)
    tiles = [
        f"{letter!r} (tile {place})"
        for before, after in boards
        for place, (letter, was, now) in enumerate(
            zip(letters(word), before, after, strict=True), 1
        )
        if was != now
    ]
    listed = " and ".join(tiles) if len(tiles) <= 2 else "the colours"
    where = f"row {row}" if board is None else f"row {row} of board {board}"
    return f"check {listed} in {where}; did you mean {word}:{pattern}?"


def _recolorings(
    opening: IndexedPosition, moves: Sequence[Move], least_weight: float = 1
) -> Iterator[_Recoloring]:
    """Every other pattern of one row that leaves candidates, and the later rows playable."""
    before = opening
    for index, move in enumerate(moves):
        later = moves[index + 1 :]
        without = reduce(position_after, later, before)
        if sum(without.weights) >= least_weight:
            for pattern, weight in heavy_parts(without, move.word, least_weight).items():
                mended = [Move(move.word, pattern)]
                if (
                    pattern != move.pattern
                    and not (later and is_win(pattern))
                    and not any(broken_rule(word, mended, opening.mode) for word, _ in later)
                ):
                    correction = Correction(index + 1, move.word, pattern)
                    yield _Recoloring(slips(move.word, move.pattern, pattern), weight, correction)
        before = position_after(before, move)


def _likeliest_first(found: list[_Recoloring]) -> tuple[Correction, ...]:
    # Between equals, suspect the later row: the earlier ones have been looked at for longer.
    found.sort(key=lambda recoloring: (-recoloring.weight, -recoloring.correction.row))
    return tuple(recoloring.correction for recoloring in found)


def _nearest(opening: IndexedPosition, moves: Sequence[Move]) -> list[Correction]:
    """The recolourings, in any number of rows, of the candidate that needs the fewest slips."""
    totals = dict.fromkeys(opening.candidates, 0)
    for move in moves:
        for pattern, part in opening.split(move.word).items():
            count = slips(move.word, move.pattern, pattern)
            for word in part.candidates:
                totals[word] += count
    answer = min(totals, key=totals.__getitem__)
    return [
        Correction(row, move.word, pattern)
        for row, move in enumerate(moves, 1)
        if (pattern := color(answer, move.word)) != move.pattern
    ]
