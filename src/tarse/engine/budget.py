"""Every share of a search's time limit."""

from enum import Enum

from tarse.calls.cancel import Deadline

# Work that a proof does not need, such as a runner-up's exact cost, gets this many nodes at each
# step for each second of the time limit, within bounds. A second searches about 500,000.
_SPARE_NODES_PER_SECOND, _LEAST_SPARE_SECONDS, _MOST_SPARE_SECONDS = 1500, 2, 10
_MOST_RESERVED = 0.75  # of the time limit
_THOROUGH_SECONDS = 4  # with less, finishing small rounds beats starting large ones
HARD_PROOF_RATIO = 20  # the day's proof in hard mode takes over so many times normal mode's


class Step(Enum):
    """The share of the time limit that a step leaves for those after it."""

    FIRST_LEADERS = 0.75
    ROUND = 0.33  # of the time that the leaders have left
    LEADERS = 0.3
    PLAY = 0.08
    PROOF = 0.03
    PROOF_BEFORE_PLAY = 0.2
    SHORTLIST = 0.75  # of a very large position
    QUICK_RUNNERS_UP = 0.5  # a player may be waiting
    ENDGAME = 0.45  # this and the next two are for several boards
    SAMPLES = 0.19
    LAST_ENDGAME = 0.05
    HARD_OPENERS = 0.9  # of the day's


class Budget(Deadline):
    """`reserve` is the seconds that the work after the steps takes, however little is left."""

    reserve = 0.0

    def until(self, step: Step) -> "Budget":
        if self.seconds is None:
            return self
        kept = self.seconds * step.value + self.reserve * (1 - step.value)
        return Budget(self.left(min(kept, self.seconds * max(_MOST_RESERVED, step.value))))

    @property
    def spare_nodes(self) -> int:
        seconds = _MOST_SPARE_SECONDS if self.seconds is None else self.seconds
        seconds = min(max(seconds, _LEAST_SPARE_SECONDS), _MOST_SPARE_SECONDS)
        return int(seconds * _SPARE_NODES_PER_SECOND)

    @property
    def thorough(self) -> bool:
        return self.seconds is None or self.seconds >= _THOROUGH_SECONDS
