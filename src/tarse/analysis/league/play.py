"""What takes a search: tarse's own games, and what the players' openers are worth.

Both are on fixed word sets, as a forecast and a search for each day of five years would take
minutes. So, like most players, tarse here remembers no past answer.
"""

from collections.abc import Collection, Mapping

from tarse.analysis.league.records import LOST, Player
from tarse.analysis.league.usual_opener import UsualOpener
from tarse.analysis.playing import play
from tarse.analysis.review.given import allowing
from tarse.analysis.review.luck import combined_luck, luck_percentiles
from tarse.calls.cancel import Deadline
from tarse.calls.progress import report
from tarse.engine.results import Cost
from tarse.play.game import Game
from tarse.play.vocabulary import hidden_words, masked
from tarse.settings import Settings

OPENER_WORDS = "classic"  # the set of the published figures, and quick to prove
_SOLVER_WORDS = "extended"  # it has nearly every real answer
_SOLVER_OPENER = "tarse"
_OPENER_SECONDS = 3.0  # for all the openers together


def league_game(game: Game) -> Game:
    """The daily game's rules, whatever else a solver plays, on that solver's table."""
    kept = {name: getattr(game.settings, name) for name in ("polite", "threads", "time_limit")}
    return Game(Settings(OPENER_WORDS, **kept), search=game.search)


def solver_guesses(game: Game, answers: Collection[str]) -> dict[str, int]:
    """tarse's guesses for each answer. No time limit applies, so they are the same everywhere."""
    if not answers:
        return {}
    report("Playing")
    game = game.replace(words=_SOLVER_WORDS, time_limit=None)
    games = game.search.plan(game.opening, _SOLVER_OPENER).games
    if unlisted := [answer for answer in answers if answer not in games]:
        wider, _ = allowing(game, unlisted)
        games = games | {
            answer: tuple(play(wider, [answer], [_SOLVER_OPENER])[0]) for answer in unlisted
        }
    return {answer: len(games[answer]) if answer in games[answer] else LOST for answer in answers}


def with_openers(
    game: Game, players: Collection[Player], openers: Mapping[str, UsualOpener]
) -> tuple[Player, ...]:
    costs = _costs(game, {opener.word for opener in openers.values()})

    def with_opener(player: Player) -> Player:
        if (opener := openers.get(player.name)) is None:
            return player
        # A 0 stands for a pattern that no listed answer gives, which says nothing of luck.
        luck = [*filter(None, luck_percentiles(game.opening, opener.word, opener.patterns))]
        return player._replace(
            opener=masked(opener.word, hidden_words(game.settings)),
            opener_games=len(opener.patterns),
            opener_expected_guesses=costs[opener.word].expected_guesses,
            opener_exact=costs[opener.word].exact,
            opener_luck_percentile=combined_luck(luck),
        )

    return tuple(map(with_opener, players))


def _costs(game: Game, words: Collection[str]) -> dict[str, Cost]:
    deadline, costs = Deadline(game.settings.seconds(_OPENER_SECONDS)), dict[str, Cost]()
    for word in sorted(words):
        report("Rating openers", len(costs), len(words))
        costs[word] = game.search.cost(game.opening, word, deadline.part(len(words) - len(costs)))
    return costs
