"""From settings to the word set that they name, and what a player should know about it."""

from typing import TYPE_CHECKING

from tarse.calls.records import Notice
from tarse.rules.spelling import Spelling
from tarse.settings import Settings
from tarse.words.bundled import FIXED_SETS, WORDLE_LENGTH, english_set, fixed_set, lenient_original
from tarse.words.word_set import WordSet

if TYPE_CHECKING:
    from tarse.history.answers import History

LIST_OPTIONS = ("words", "answers", "guesses", "length", "fold_accents", "encoding")


def history_for(settings: Settings) -> "History":
    from tarse.history.stored import load_history

    return load_history(settings.history, settings.encoding)


def word_set_for(settings: Settings, history: "History | None" = None) -> WordSet:
    """The named set, with the user's own lists and length. `history` is the settings', if read."""

    def bundled() -> WordSet:
        if settings.length and settings.length != WORDLE_LENGTH:
            return english_set(settings.length)
        if settings.word_set_name in FIXED_SETS:
            return fixed_set(settings.words) if settings.words else lenient_original()
        from tarse.forecast.word_sets import daily_set

        past = history_for(settings) if history is None else history
        return daily_set(settings.word_set_name, past, settings.day)

    if settings.own_lists:
        from tarse.importing.lists import read_lists
        from tarse.words.custom import custom_set

        sources = {name: getattr(settings, name) for name in ("answers", "guesses")}
        lists = read_lists(sources, settings.length, settings.fold_accents, settings.encoding)
        return custom_set(settings.words or "nyt", bundled, lists, settings.length)
    if settings.fold_accents:
        return bundled().replace(spelling=Spelling(fold_accents=True))
    return bundled()


def notices_for(settings: Settings, word_set: WordSet, history: "History | None") -> list[Notice]:
    notices = [Notice("word_list", note) for note in word_set.notes]
    if word_set.name == "known":
        spoiler = "Spoiler: this word set can give away a new answer a day early."
        notices.append(Notice("spoiler", spoiler))
    if history is not None:
        from tarse.history.answers import behind_notices

        notices += history.notices
        notices += behind_notices(history, settings.day, stored=settings.history is None)
    return notices
