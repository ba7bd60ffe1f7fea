"""Patterns: the colours that a guess gets, written as `B` (grey), `Y` and `G`."""

from tarse.calls.errors import BadMoveError
from tarse.rules.spelling import letters

GREY, YELLOW, GREEN = COLORS = "BYG"

_SYMBOLS = {GREEN: "Gg2🟩🟧", YELLOW: "Yy1🟨🟦", GREY: "Bb0Xx.-_⬛⬜"}
_COLOR_OF = {symbol: color for color, symbols in _SYMBOLS.items() for symbol in symbols}
_EMOJI_SELECTOR = "\ufe0f"
_TO_DIGITS = str.maketrans(COLORS, "012")


def color(answer: str, guess: str) -> str:
    """Colour `guess`: greens first, then yellows left to right while unmatched copies remain."""
    pairs = list(zip(letters(answer), letters(guess), strict=True))
    unmatched = [a for a, g in pairs if a != g]
    colors = []
    for a, g in pairs:
        if a == g:
            colors.append(GREEN)
        elif g in unmatched:
            unmatched.remove(g)
            colors.append(YELLOW)
        else:
            colors.append(GREY)
    return "".join(colors)


def is_win(pattern: str) -> bool:
    return pattern.count(GREEN) == len(pattern)


def is_tile(text: str) -> bool:
    """Whether `text` is one colour, in any accepted notation."""
    return text.replace(_EMOJI_SELECTOR, "") in _COLOR_OF


def parse_pattern(text: str) -> str:
    """Read a pattern in any accepted notation, and return it as `BYG`."""
    symbols = text.replace(_EMOJI_SELECTOR, "")
    if not symbols:
        raise BadMoveError("the pattern is empty: use G for green, Y for yellow and B for grey")
    for symbol in symbols:
        if symbol not in _COLOR_OF:
            raise BadMoveError(
                f"{symbol!r} in {text!r} is not a colour: "
                "use G for green, Y for yellow and B for grey"
            )
    return "".join(_COLOR_OF[symbol] for symbol in symbols)


def pattern_code(pattern: str) -> int:
    """The pattern as the kernels number it: base 3, first tile highest, B=0, Y=1, G=2."""
    return int(pattern.translate(_TO_DIGITS), 3)


def pattern_text(code: int, length: int) -> str:
    """The inverse of `pattern_code`."""
    return "".join([COLORS[code // 3**place % 3] for place in range(length - 1, -1, -1)])
