"""Proving the best N openers, or ranking them all."""

import time
from collections.abc import Generator, Iterator, Sequence
from itertools import filterfalse, islice
from typing import NamedTuple

from tarse.analysis.openers.checkpoint import Checkpoint
from tarse.analysis.openers.job import Finding, Job, Task, examine, job_for
from tarse.analysis.openers.standings import Opener, Openers, Standings
from tarse.analysis.openers.unchecked import vetted
from tarse.calls.cancel import Deadline
from tarse.calls.errors import BadOptionError
from tarse.calls.progress import report
from tarse.engine.fallback import play_seconds
from tarse.engine.position import IndexedPosition, narrowed
from tarse.engine.results import Cost
from tarse.engine.scoring import Measure, best_guesses
from tarse.engine.search import DEFAULT_MEMORY_MB, Search
from tarse.play.book import book_entry
from tarse.settings import WEIGHTED_SECONDS, Settings
from tarse.words.word_set import WordSet

# How many places of a ranking that is cut short are filled with quick, unproven play.
_MOST_GUESSED = 20
_GRACE_SECONDS = 0.15  # past the time limit, for filling them
_LIKELIEST = 2_000  # of a weighted set's answers, by which the openers are put in order
_LEADERS = 10
_MOST_ORDERED = 20_000


class Request(NamedTuple):
    """Which openers to rank, and where."""

    top: int | None = None  # None is all of them
    only: tuple[str, ...] = ()  # none is every valid guess
    cluster: str | None = None
    restart: bool = False  # discard the checkpoint
    exact_only: bool = False  # leave empty the places that there was no time to search


def rank_openers(settings: Settings, word_set: WordSet, request: Request) -> Openers:
    """Rank by the objective, within the time limit in all."""
    count = len(request.only or job_for(settings, word_set).opening().legal_ids)
    request = request._replace(top=min(request.top or count, count))
    seconds = settings.seconds(None if word_set.uniform else WEIGHTED_SECONDS)
    if settings.objective == "average":
        return _by_average(settings, word_set, request, seconds)
    if not word_set.uniform:
        raise BadOptionError("ranking openers by the worst case needs a uniform word set")
    return _by_longest_game(settings._replace(objective="average"), word_set, request, seconds)


def _by_longest_game(
    settings: Settings, word_set: WordSet, request: Request, seconds: float | None
) -> Openers:
    """Rank under ever larger guess limits. An opener's place is under the first that it meets."""
    started, proven, proven_places = time.monotonic(), True, 0
    placed: dict[str, Opener] = {}
    for limit in range(1, settings.guess_limit + 1):
        left = seconds and max(seconds - (time.monotonic() - started), 0)
        ranking = _by_average(settings._replace(max_guesses=limit), word_set, request, left)
        for opener in ranking.openers:
            if opener.winnable:
                placed.setdefault(opener.word, opener._replace(longest_game=limit))
            elif limit == settings.guess_limit:
                placed.setdefault(opener.word, opener)
        best = tuple(placed.values())[: request.top]
        if proven := proven and ranking.proven:
            proven_places = len(best)
        if len(best) == request.top:
            break
    return Openers(best, proven, proven_places)


def _by_average(
    settings: Settings, word_set: WordSet, request: Request, seconds: float | None
) -> Openers:
    job, clock = job_for(settings, word_set), Deadline(seconds)
    search = Search(threads=settings.threads, memory=settings.memory, loss_cost=job.loss_cost)
    opening = job.opening()
    words = request.only or opening.guesses
    standings = Standings(opening, words, request.top or len(words))
    checkpoint = _resume(job, request, standings, search, clock)
    if not request.only:
        _open_book(settings, word_set, standings)

    # What follows a time-out takes a while on a large list.
    reserve = 0 if request.exact_only else 2 * play_seconds(opening, 1)
    waiting = standings.unsettled()
    if len(waiting) > 1:
        report("Ordering the openers")
        share = seconds and max(seconds - reserve, 0) / 4
        waiting = _promising_first(opening, waiting, settings, search, share)
    done = len(words) - len(waiting)

    def step(steps: int = 1) -> None:
        nonlocal done
        done, best = done + steps, standings.leader
        note = f"best {best.word} {best.expected_guesses:.4f}" if best else ""
        report("Ranking openers", done, len(words), note)

    def tasks() -> Iterator[Task]:
        for word in waiting:
            if standings.is_settled(word, standings.ceiling):
                step()
            else:
                yield Task(word, standings.ceiling)

    if waiting and clock.left(reserve) != 0:
        step(0)
        left = clock.left(reserve)
        deadline = None if left is None else time.monotonic() + left
        findings = _findings(
            job, opening, search, settings, request, tasks(), len(waiting), deadline
        )
        try:
            for finding in findings:
                standings.add(finding)
                if checkpoint:
                    checkpoint.add(finding)
                step()
        finally:
            findings.close()

    places = standings.proven_places()
    proven = places == standings.top
    if proven and checkpoint and request.only:
        checkpoint.remove()
    guessed: list[Cost] = []
    if not (proven or request.exact_only):
        guessed = _guess(search, opening, request, waiting, standings, clock)
    return Openers(standings.openers(guessed, word_set.uniform), proven, places)


def _promising_first(
    opening: IndexedPosition,
    words: list[str],
    settings: Settings,
    search: Search,
    seconds: float | None,
) -> list[str]:
    """A good opener found early lowers the ceiling for all the rest."""
    clock, threads = Deadline(seconds), settings.threads
    count, among = min(len(words), _MOST_ORDERED), tuple(words)
    if opening.uniform:
        order = best_guesses(opening, Measure.PARTS, count, among, threads, seconds)
    else:
        likeliest = narrowed(opening, list(range(min(len(opening), _LIKELIEST))))
        order = best_guesses(likeliest, Measure.ENTROPY, count, among, threads, seconds)
        if min(len(opening), len(words)) > _LIKELIEST and opening.guesses_left > 1:
            leaders = search.leaders(opening, _LEADERS, clock.left())
            order = (*dict.fromkeys([*filter(set(words).__contains__, leaders), *order]),)
    return [*order, *filterfalse(set(order).__contains__, words)]


def _resume(
    job: Job, request: Request, standings: Standings, search: Search, clock: Deadline
) -> Checkpoint | None:
    """A chosen few have a checkpoint of their own, and only until they are all settled."""
    if len(request.only) == 1:
        return None
    checkpoint = Checkpoint(job, request.only)
    if request.restart:
        checkpoint.remove()
    findings, unchecked = checkpoint.load()
    if unchecked:
        findings += vetted(unchecked, job.opening(), search, standings.top, clock)
    for finding in findings:
        standings.add(finding)
    return checkpoint


def _open_book(settings: Settings, word_set: WordSet, standings: Standings) -> None:
    """Take in the book's costs, and what its proof says about the openers that it leaves out."""
    if entry := book_entry(settings, word_set):
        costs = entry.costs(len(word_set.answers))
        for cost in costs:
            standings.add(Finding(cost.word, cost, None))
        if entry.proven >= standings.top:
            # An opener that only ties with the last place comes after it, so it is out too.
            for word in word_set.guesses:
                standings.add(Finding(word, None, standings.ceiling))


def _findings(
    job: Job,
    opening: IndexedPosition,
    search: Search,
    settings: Settings,
    request: Request,
    tasks: Iterator[Task],
    count: int,
    deadline: float | None,
) -> Generator[Finding, None, None]:
    if request.cluster:
        from tarse.analysis.openers.cluster import on_cluster

        return on_cluster(job, request.cluster, settings.memory, tasks, deadline)

    # Searches of different openers never wait for each other, as the threads of one search do.
    cores = settings.thread_count
    searches, memory = [search], (settings.memory or DEFAULT_MEMORY_MB) / cores
    if count >= 2 * cores > 2:
        searches = [Search(threads=1, memory=memory, loss_cost=job.loss_cost) for _ in range(cores)]
    elif deadline is None:
        return (examine(search, opening, task) for task in tasks)
    from tarse.analysis.openers.workers import on_threads

    return on_threads(opening, searches, tasks, deadline)


def _guess(
    search: Search,
    opening: IndexedPosition,
    request: Request,
    waiting: Sequence[str],
    standings: Standings,
    clock: Deadline,
) -> list[Cost]:
    """Real but unproven costs, for the places that the search had no time to fill."""
    wanted = standings.top if request.only else min(standings.top, _MOST_GUESSED)
    unsettled = (word for word in waiting if not standings.is_settled(word, None))
    costs: list[Cost] = []
    for word in islice(unsettled, max(wanted - standings.exact_count(), 0)):
        if costs and not request.only and clock.left(-_GRACE_SECONDS) == 0:
            break
        costs.append(search.cost(opening, word, 0))
    return costs
