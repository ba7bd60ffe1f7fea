"""Every share of a search's time limit."""

from enum import Enum

from tarse.calls.cancel import Deadline

# Work that a proof does not need, such as a runner-up's exact cost, gets this many nodes at each
# step for each second of the time limit. That is about a two-hundredth of what a second can search.
_SPARE_NODES_PER_SECOND = 1500
_MOST_RESERVED = 0.75  # of the time limit
_THOROUGH_SECONDS = 4  # with less, finishing small rounds beats starting large ones


class Step(float, Enum):
    """The share of the time limit by which a step has ended."""

    OPENING_LEADERS = 0.25
    LEADERS = 0.5
    ESTIMATE = 0.75  # the leaders, where no proof follows
    ROUND = 2 / 3  # of what the rounds have left
    PROOF_BY_GOALS = 0.8  # nothing has been played out by then
    PROOF = 0.95
    ENDGAME = 0.55  # this and the next two are for several boards
    SAMPLES = 0.81
    LAST_ENDGAME = 0.96
    HARD_OPENERS = 0.1  # this and the next are for the day's openers
    NORMAL_OPENER = 0.94


class Budget(Deadline):
    """`reserve` is the seconds that work after the search takes, however little is left."""

    reserve = 0.0

    def until(self, step: Step) -> Deadline:
        if self.seconds is None:
            return self
        kept = self.reserve * step + self.seconds * (1 - step)
        return Deadline(self.left(min(kept, self.seconds * max(_MOST_RESERVED, 1 - step))))

    @property
    def spare_nodes(self) -> int:
        """With no time limit this is 0, which stands for any number."""
        return 0 if self.seconds is None else int(self.seconds * _SPARE_NODES_PER_SECOND) + 1

    @property
    def thorough(self) -> bool:
        return self.seconds is None or self.seconds >= _THOROUGH_SECONDS
