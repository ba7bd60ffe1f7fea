"""Proving the best N openers, partners or pairs, or ranking them all."""

from collections.abc import Generator, Iterable, Iterator, Sequence
from contextlib import closing, suppress
from typing import NamedTuple

from tarse.analysis.openers.checkpoint import Checkpoint
from tarse.analysis.openers.examiners import Examiner, PartnerExaminer, examiner_for
from tarse.analysis.openers.job import Finding, Job, Task, job_for
from tarse.analysis.openers.ordering import by_parts, promising_first
from tarse.analysis.openers.standings import Opener, Openers, Standings
from tarse.analysis.openers.unchecked import vetted
from tarse.calls.cancel import Deadline
from tarse.calls.errors import BadOptionError, TooLargeError
from tarse.calls.progress import report
from tarse.engine.fallback import play_seconds
from tarse.engine.results import Cost
from tarse.engine.search import DEFAULT_MEMORY_MB, Stopped
from tarse.play.book import book_entry
from tarse.settings import WEIGHTED_SECONDS, Settings
from tarse.words.word_set import WordSet

# How many places of a ranking that is cut short are filled with quick, unproven play.
_MOST_GUESSED = 20
_GRACE_SECONDS = 0.15  # past the time limit, for filling them
_MOST_PAIRS = 100_000  # in one ranking


class Request(NamedTuple):
    """Which openers to rank, and where."""

    top: int | None = None  # None is all of them
    only: tuple[str, ...] = ()  # none is every valid guess
    cluster: str | None = None
    restart: bool = False  # discard the checkpoint
    after: tuple[str, ...] = ()  # the fixed guesses that come first
    pairs: bool = False
    checkpoint: bool = True
    exact_only: bool = False  # leave empty the places that there was no time to search


def rank_openers(settings: Settings, word_set: WordSet, request: Request) -> Openers:
    """Rank by the objective, within the time limit in all."""
    clock = Deadline(settings.seconds(None if word_set.uniform else WEIGHTED_SECONDS))
    if settings.objective != "average" and not word_set.uniform:
        raise BadOptionError("ranking openers by the worst case needs a uniform word set")
    job = job_for(settings, word_set)._replace(after=request.after)
    words = _words(job, request)
    count = len(words)
    if request.pairs:
        count = count * (count - 1) // (2 if job.mode == "normal" else 1)
    if (top := min(request.top or count, count)) > _MOST_PAIRS and request.pairs:
        raise TooLargeError(f"{top:,} pairs are past the limit of {_MOST_PAIRS:,} in a ranking")
    if request.pairs:
        words = by_parts(job.opening(), words, settings.threads)
        job = job._replace(paired=words)
    driver = _Driver(settings._replace(objective="average"), request, words, top, clock)
    ranking = (driver.by_average if settings.objective == "average" else driver.by_longest)(job)
    if ranking.proven and request.only:
        driver.remove_checkpoints()
    return ranking


def _words(job: Job, request: Request) -> Sequence[str]:
    """The words to rank, or to make pairs of."""
    after, option = request.after, "pairs" if request.pairs else "after"
    if after and request.pairs:
        raise BadOptionError("`pairs` cannot go with `after`")
    if len(set(after)) < len(after):
        raise BadOptionError(f"`after` has {max(after, key=after.count)!r} twice")
    if both := set(after).intersection(request.only):
        raise BadOptionError(f"{min(both)!r} is in both `after` and `only`")
    if (fixed := len(after) + request.pairs + 1) > job.max_guesses:
        message = f"`{option}` makes {fixed} fixed guesses, but the game has {job.max_guesses}"
        raise BadOptionError(message).about(option=option)
    words = request.only or [word for word in job.opening().guesses if word not in after]
    if len(words) <= request.pairs:
        raise BadOptionError(f"there are too few words to rank with `{option}`")
    return words


class _Driver:
    """One request. It may take a race under each of several jobs, which share its time."""

    def __init__(
        self, settings: Settings, request: Request, words: Sequence[str], top: int, clock: Deadline
    ) -> None:
        self._settings, self._request, self._clock = settings, request, clock
        self._words, self._top = words, top
        self._checkpoints: list[Checkpoint] = []

    def by_longest(self, job: Job) -> Openers:
        """Rank under ever larger guess limits. A plan's place is under the first that it meets."""
        proven, proven_places = True, 0
        placed: dict[str, Opener] = {}
        for limit in range(job.plan_length, job.max_guesses + 1):
            last = limit == job.max_guesses
            ranking = (self.by_average if last else self._race)(job._replace(max_guesses=limit))
            for opener in ranking.openers:
                if opener.winnable:
                    placed.setdefault(opener.word, opener._replace(longest_game=limit))
                elif last:
                    placed.setdefault(opener.word, opener)
            best = tuple(placed.values())[: self._top]
            if proven := proven and ranking.proven:
                proven_places = len(best)
            if len(best) == self._top:
                break
        return Openers(best, proven, proven_places)

    def by_average(self, job: Job) -> Openers:
        """Counting losses is far slower than finding one, so it waits until a place needs it."""
        ranking = self._race(job)
        winners = {each.word: each for each in ranking.openers if each.winnable}
        if not ranking.proven or len(winners) == self._top:
            return ranking
        lenient = job.counting_losses()
        known = [Finding.of(Cost(word, each.mean or 0.0)) for word, each in winners.items()]
        by_losses = self._race(lenient, () if job.paired else known)
        places = dict(winners)
        for word, _, mean, _, exact, *_ in sorted(by_losses.openers, key=lambda o: not o.exact):
            losses = lenient.losses(mean) if mean and exact else None
            places.setdefault(word, Opener(word, None, None, False, exact, losses=losses))
        for opener in ranking.openers:
            places.setdefault(opener.word, opener)
        proven_places = max(by_losses.proven_places, len(winners))
        return Openers(tuple(places.values())[: self._top], by_losses.proven, proven_places)

    def remove_checkpoints(self) -> None:
        for checkpoint in self._checkpoints:
            checkpoint.remove()

    def _race(self, job: Job, known: Iterable[Finding] = ()) -> Openers:
        """The best plans by their expected guesses, and then words that cannot win every game."""
        request, clock = self._request, self._clock
        examiner = examiner_for(job, self._settings.threads, self._settings.memory)
        standings = Standings(examiner.opening, self._words, self._top)
        for finding in known:
            standings.add(finding)
        checkpoint = self._resume(examiner, standings)
        if job.plan_length == 1 and not request.only:
            _open_book(self._settings._replace(max_guesses=job.max_guesses), job, standings)

        # What follows a time-out takes a while on a large list.
        reserve = 0 if request.exact_only else 2 * play_seconds(examiner.opening, 1)
        waiting = self._in_order(examiner, standings, (left := clock.left(reserve)) and left / 4)
        if waiting and clock.left(reserve) != 0:
            self._settle(examiner, standings, waiting, checkpoint, Deadline(clock.left(reserve)))

        places = standings.proven_places()
        proven = places == self._top
        guessed = [] if proven or request.exact_only else self._guess(examiner, standings, waiting)
        hopeless = () if job.paired else standings.hopeless
        return Openers(standings.openers(guessed, hopeless), proven, places)

    def _resume(self, examiner: Examiner, standings: Standings) -> Checkpoint | None:
        """A chosen few have a checkpoint of their own, and only until they are all settled."""
        request = self._request
        if len(request.only) == 1 or not request.checkpoint:
            return None
        checkpoint = Checkpoint(examiner.job, request.only)
        self._checkpoints.append(checkpoint)
        if request.restart:
            checkpoint.remove()
        findings, unchecked = checkpoint.load()
        if unchecked:
            findings += vetted(unchecked, examiner.opening, examiner.search, self._top, self._clock)
        for finding in findings:
            standings.add(finding)
        return checkpoint

    def _in_order(
        self, examiner: Examiner, standings: Standings, seconds: float | None
    ) -> list[str]:
        """The unsettled words, the most promising first."""
        words = standings.unsettled()
        if len(words) < 2 or examiner.job.paired:
            return words
        report("Ordering the openers")
        if not isinstance(examiner, PartnerExaminer):
            threads = self._settings.threads
            return promising_first(examiner.opening, words, threads, examiner.search, seconds)
        # These bounds are quicker to find again than to read, so no checkpoint has them.
        clock = Deadline(None if seconds is None else max(2 * seconds, _GRACE_SECONDS))
        bounds = examiner.bounds(words, clock)
        for finding in bounds:
            standings.add(finding)
        ceiling = standings.ceiling
        return [each.word for each in bounds if not standings.is_settled(each.word, ceiling)]

    def _settle(
        self,
        examiner: Examiner,
        standings: Standings,
        waiting: Sequence[str],
        checkpoint: Checkpoint | None,
        clock: Deadline,
    ) -> None:
        done = len(self._words) - len(waiting)

        def step(steps: int = 1) -> None:
            nonlocal done
            done, best = done + steps, standings.leader
            note = f"best {best.word} {examiner.job.figure(best.expected_guesses)}" if best else ""
            report("Ranking openers", done, len(self._words), note)

        def tasks() -> Iterator[Task]:
            for word in waiting:
                if standings.is_settled(word, standings.ceiling):
                    step()
                else:
                    yield Task(word, standings.ceiling, self._top)

        step(0)
        findings = self._findings(examiner, tasks(), len(waiting), clock)
        with closing(findings), suppress(Stopped):
            for finding in findings:
                standings.add(finding)
                if checkpoint:
                    checkpoint.add(finding)
                step()

    def _findings(
        self, examiner: Examiner, tasks: Iterator[Task], count: int, clock: Deadline
    ) -> Generator[Finding, None, None]:
        settings, job = self._settings, examiner.job
        if self._request.cluster:
            from tarse.analysis.openers.cluster import on_cluster

            return on_cluster(job, self._request.cluster, settings.memory, tasks, clock)

        # Searches of different words never wait for each other, as the threads of one search do.
        cores = settings.thread_count
        examiners, memory = [examiner], (settings.memory or DEFAULT_MEMORY_MB) / cores
        if count >= 2 * cores > 2:
            examiners = [examiner_for(job, 1, memory) for _ in range(cores)]
        elif clock.seconds is None or job.after:
            # A partner's search watches the clock itself, as it must in a browser, with no threads.
            return (examiner.examine(task, clock) for task in tasks)
        from tarse.analysis.openers.workers import on_threads

        return on_threads(examiners, tasks, clock)

    def _guess(
        self, examiner: Examiner, standings: Standings, waiting: Sequence[str]
    ) -> list[Cost]:
        """Real but unproven costs, for the places that the search had no time to fill."""
        chosen = self._request.only and self._request.top is None
        wanted = (self._top if chosen else min(self._top, _MOST_GUESSED)) - standings.exact_count()
        costs: list[Cost] = []
        for word in waiting:
            late = costs and not chosen and self._clock.left(-_GRACE_SECONDS) == 0
            if late or len(costs) >= wanted:
                break
            if not (standings.is_settled(word, None) or standings.has_costs(word)):
                costs += filter(None, [examiner.played(word)])
        return costs


def _open_book(settings: Settings, job: Job, standings: Standings) -> None:
    """Take in the book's costs, and what its proof says about the openers that it leaves out."""
    if entry := book_entry(settings, job.word_set):
        for cost in entry.costs(len(job.word_set.answers)):
            standings.add(Finding.of(cost))
        if entry.proven >= standings.top:
            # An opener that only ties with the last place comes after it, so it is out too.
            for word in job.word_set.guesses:
                standings.add(Finding(word, (), standings.ceiling))
