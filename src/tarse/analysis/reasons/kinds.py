"""The reasons by their codes. A fault that keeps coming back is a habit."""

from typing import Literal, NamedTuple

Reason = Literal[
    "best",
    "good",
    "unlucky",
    "opener",
    "ignored_clue",
    "passed_win",
    "unlikely_word",
    "wasted_guess",
    "family",
    "risk",
    "early_try",
    "double_letter",
    "weaker_word",
]


class Fault(NamedTuple):
    habit: str  # its name, which may have the move's `{word}`
    remedy: str  # what to do instead


FAULTS: dict[Reason, Fault] = {
    "opener": Fault("Opening with {word}", "open with a stronger word"),
    "ignored_clue": Fault("Overlooking a clue", "check your word against every colour so far"),
    "passed_win": Fault("Passing up a chance to win", "play a word that could be the answer"),
    "unlikely_word": Fault("Trying an unlikely word", "try the likeliest word first"),
    "wasted_guess": Fault("Wasting a guess", "test letters that you have not tried"),
    "family": Fault("Walking into a family", "test several letters of a word family at once"),
    "risk": Fault("Risking a loss", "rule out more words before the guesses run short"),
    "early_try": Fault("Going for the answer too soon", "narrow the words down before you try one"),
    "double_letter": Fault("Doubling a letter", "use different letters while many words are left"),
    "weaker_word": Fault("Picking a weaker word", "pick letters that tell the words left apart"),
}
