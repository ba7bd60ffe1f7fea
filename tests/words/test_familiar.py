import codecs

from tarse.words.bundled import (
    BUNDLED_LENGTHS,
    FIXED_SETS,
    bundled_list,
    english_for,
    familiar_words,
    offensive_words,
)


def test_familiar_words_are_guesses_that_hold_every_plausible_answer():
    words = familiar_words()
    assert {*bundled_list("extended"), *bundled_list("past-answers")} < set(words)
    assert set(words) < set(bundled_list("guesses"))


def test_everyday_forms_are_familiar_and_dictionary_words_are_not():
    assert {"tales", "coins", "dorms", "kefir"} <= set(familiar_words())
    assert set(familiar_words()).isdisjoint(["slipt", "stilb", "doilt", "tarse", "umiak", "direr"])


def test_offensive_words_are_guesses_of_every_length_and_never_familiar():
    lists = (english_for(name, length).guesses for name in FIXED_SETS for length in BUNDLED_LENGTHS)
    assert offensive_words() <= set().union(*lists)
    assert {len(word) for word in offensive_words()} == set(BUNDLED_LENGTHS)
    assert offensive_words().isdisjoint(familiar_words())


def test_forms_of_an_offensive_word_are_offensive_and_look_alikes_are_not():
    assert set(codecs.decode("fuvg fuvgf fuvggl fuvggvrfg xvxrf", "rot13").split()) <= (
        offensive_words()
    )
    assert offensive_words().isdisjoint(["spicy", "cocked", "dicker", "titter", "shitake", "jewel"])
