import pytest
from hypothesis import given
from hypothesis import strategies as st

from tarse.calls.errors import BadMoveError
from tarse.rules.moves import Move, parse_moves

SYMBOLS = {
    "G": ["G", "g", "2", "🟩", "🟧"],
    "Y": ["Y", "y", "1", "🟨", "🟦"],
    "B": ["B", "b", "0", "X", "x", ".", "-", "_", "⬛", "⬜", "⬛\ufe0f", "⬜\ufe0f"],
}
patterns = st.text("BYG", min_size=2, max_size=10)
games = st.lists(
    st.builds(
        Move,
        st.text("abgxyBñж", min_size=2, max_size=10),
        st.lists(patterns, min_size=1, max_size=3).map(",".join),
    ),
    max_size=5,
)


@given(games)
def test_text_round_trips(moves):
    assert parse_moves(map(str, moves)) == moves
    assert parse_moves(moves) == moves


@given(games, st.randoms(use_true_random=False))
def test_every_notation_and_every_cut_reads_the_same(moves, random):
    text = ""
    for word, pattern in moves:
        symbols = [random.choice(SYMBOLS.get(tile, [",", ", "])) for tile in pattern]
        text += word + random.choice([":", " ", ": ", "\t"]) + "".join(symbols)
        text += random.choice([" ", "\n", "  \r\n", "\u00a0"])
    assert parse_moves([text]) == moves
    assert parse_moves(text.split(" ")) == moves


@pytest.mark.parametrize(
    ("colors", "pattern"),
    [
        *((each, "GYBBB") for each in ("G Y X X X", "G,Y,X,X,X", "g, y, x, x, x", "2 1 0 0 0")),
        ("🟩 🟨 ⬛\ufe0f ⬛ ⬛", "GYBBB"),
        *((each, "GY,BG") for each in ("G Y, X G", "G Y,X G", "G Y , X G", "GY, X G")),
    ],
)
def test_tiles_may_have_spaces_or_commas_between_them(colors, pattern):
    moves = [("crane", pattern), ("moist", "BBBBB")]
    assert parse_moves(f"crane {colors} moist BBBBB") == moves
    assert parse_moves([f"crane:{colors}", "moist:BBBBB"]) == moves
    assert parse_moves([("crane", colors), ("moist", "BBBBB")]) == moves


@given(st.lists(st.text("ab:,GY-2 🟩\ufe0f\n", max_size=12) | st.text(max_size=5), max_size=4))
def test_any_text_gives_moves_or_a_one_line_refusal(texts):
    try:
        moves, message = parse_moves(texts), ""
    except BadMoveError as error:
        moves, message = [], str(error)
    assert len(message.splitlines()) <= 1
    assert all(word and set(pattern) <= set("BYG,") for word, pattern in moves)
    assert parse_moves(map(str, moves)) == moves


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("crane", "'crane' has no pattern"),
        ("crane:", "has no pattern"),
        ("crane salet:BBBBB", "'crane' has no pattern"),
        (":BBBBB", "has no word"),
        ("crane:BBZBB", "'Z' in 'BBZBB' is not a colour"),
        ("crane:BB:BB", "':' in 'BB:BB' is not a colour"),
    ],
)
def test_a_malformed_move_names_its_cause(text, cause):
    with pytest.raises(BadMoveError, match=cause) as caught:
        parse_moves([("salet", "BBBBB"), "moist BBBBB", text])
    assert caught.value.row == 3
