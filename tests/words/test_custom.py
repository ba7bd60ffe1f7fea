from itertools import islice, product
from pathlib import Path
from string import ascii_lowercase

import pytest

from tarse.calls.errors import BadFileError, BadOptionError, TooLargeError
from tarse.play.word_sets import word_set_for
from tarse.settings import Settings
from tarse.words.bundled import fixed_set


@pytest.fixture
def word_set(tmp_path):
    """Makes a word set from the texts of lists."""

    def make(name=None, length=None, **texts):
        for half, text in texts.items():
            Path(tmp_path, half).write_text(text, encoding="utf-8")
        paths = {half: str(tmp_path / half) for half in texts}
        return word_set_for(Settings(words=name, length=length, **paths))

    return make


def test_answers_that_fit_join_the_guesses_of_the_chosen_set(word_set):
    words = word_set(answers="zzzzz\ncigar")
    assert (words.answers, len(words.guesses), words.uniform) == (("cigar", "zzzzz"), 14_856, True)
    assert len(word_set("original", answers="cigar").guesses) == 12_972
    assert len(word_set(length=6, answers="planet").guesses) == 22_478


@pytest.mark.parametrize("text", ["cigar\nseñor", "planet\nstream"])
def test_other_answers_are_their_own_guesses(word_set, text):
    assert word_set(answers=text).guesses == tuple(text.split())


def test_guesses_keep_the_answers_of_the_chosen_set_where_they_fit(word_set):
    words = word_set("classic", guesses="zzzzz\ncigar")
    assert (len(words.answers), len(words.guesses)) == (2309, 2310)
    assert word_set(guesses="книга\nслово").answers == ("книга", "слово")


SPANISH = "perro\nmundo\nplaya\nnoche\nfuego\ncalle"


def test_english_is_suggested_only_for_a_list_that_is_english(word_set):
    spanish, english = word_set(answers=SPANISH), word_set(answers="cigar\nrebut\nsissy")
    assert spanish.suggested == spanish.answers
    assert "gilds" in spanish.guesses
    assert "does not look English" in spanish.notes[0]
    assert english.suggested is None
    assert english.notes[0].startswith("14,852 English words join")


def test_guesses_that_are_not_english_are_their_own_answers(word_set):
    for text in (SPANISH, "18869\n30853\n70001"):
        words = word_set(guesses=text)
        assert words.answers == words.guesses == tuple(sorted(text.split()))


def test_a_dictionary_of_rare_words_is_english_if_it_has_the_common_ones(word_set):
    text = "\n".join([*fixed_set("classic").answers[:2000], many(3000, 5)])
    assert len(word_set("classic", guesses=text).answers) == 2309


def test_rounded_weights_are_noted(word_set):
    assert word_set(answers="dog 0.1\ncat 0.3").notes == ()
    assert "rounded" in word_set(answers="dog 1e-30\ncat 1e30").notes[0]


def test_both_lists_share_one_spelling_and_one_length(word_set):
    words = word_set(answers="KIRIK", guesses="KİRAZ")
    assert (words.answers, words.guesses) == (("kırık",), ("kiraz", "kırık"))
    with pytest.raises(BadFileError, match=r"have 5 letters, but the guesses .* have 6"):
        word_set(answers="cigar", guesses="planet")


def test_weights_keep_their_proportions(word_set):
    assert word_set(answers="dog 0.1\ncat 0.3\nhen 0.25").weights == (6, 2, 5)
    assert word_set(answers="dog 2\ncat 2").uniform
    assert word_set(answers="dog 1e-30\ncat 1e30").weights == (2**30, 1)
    words = word_set(answers="dog 0\ncat 1\nhen 2")
    assert (words.answers, words.guesses) == (("cat", "hen"), ("cat", "dog", "hen"))


@pytest.mark.parametrize(
    ("length", "guesses", "answers"),
    [(4, 5547, 2343), (6, 22478, 4548), (7, 33385, 5130), (8, 40781, 5323), (9, 41410, 5054)],
)
def test_bundled_lengths(word_set, length, guesses, answers):
    words = word_set(length=length)
    assert (len(words.guesses), len(words.answers)) == (guesses, answers)
    assert words.alphabet == tuple(ascii_lowercase)
    assert set(map(len, words.guesses)) == {length}
    assert list(words.guesses) == sorted(set(words.guesses + words.answers))
    assert set(words.answers) < set(words.suggested) < set(words.guesses)


def test_a_length_that_is_not_bundled_needs_a_list(word_set):
    with pytest.raises(BadOptionError, match="`answers`"):
        word_set(length=3)


def many(count, length):
    return "\n".join(map("".join, islice(product(ascii_lowercase, repeat=length), count)))


def test_the_limits(word_set):
    assert len(word_set(answers=many(200_000, 4)).answers) == 200_000
    for text in (many(200_001, 4), many(400_000, 9)):
        with pytest.raises(TooLargeError, match="200,000 words"):
            word_set(answers=text)
    with pytest.raises(TooLargeError, match="2 to 10 letters"):
        word_set(answers=many(3, 11))
    pairs = [chr(0x4E00 + code) * 2 for code in range(256)]
    assert len(word_set(answers="\n".join(pairs[1:])).alphabet) == 255
    with pytest.raises(TooLargeError, match="limit of 255"):
        word_set(answers="\n".join(pairs))


def test_a_list_that_the_bundled_guesses_take_past_the_limit_says_what_was_counted(word_set):
    with pytest.raises(TooLargeError, match=r"has 198,380 words, and [\d,]+ bundled ones join"):
        word_set(answers=many(198_380, 5))
