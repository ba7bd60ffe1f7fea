"""A day's result as a page that stands alone: no script, and nothing fetched."""

from html import escape

from tarse.daily.result import AVERAGE_BITS, GOOD_BITS, DailyResult, rating
from tarse.history.answers import behind_message
from tarse.rules.calendar import puzzle_number

_STYLE = """
:root { color-scheme: light dark; --ink: #1c1f1d; --soft: #555c57; --paper: #fafaf7;
  --card: #fff; --line: #dcdfd9; --tile: #2f7442; }
@media (prefers-color-scheme: dark) { :root { --ink: #eef0ec; --soft: #aab2ab; --paper: #141715;
  --card: #1d211e; --line: #333934; } }
body { margin: 0; background: var(--paper); color: var(--ink);
  font: 1.05rem/1.55 system-ui, sans-serif; }
main { max-width: 36rem; margin: 0 auto; padding: 2rem 1rem 3rem; }
h1 { margin: 0; font-size: 1.7rem; line-height: 1.2; }
h2 { margin: 0 0 .6rem; font-size: 1.1rem; }
section { margin-top: 1.2rem; padding: 1.2rem; background: var(--card);
  border: 1px solid var(--line); border-radius: .8rem; }
p { margin: .6rem 0 0; }
.soft { color: var(--soft); }
.word { display: flex; gap: .35rem; }
.word span { width: 3rem; line-height: 3rem; border-radius: .35rem; background: var(--tile);
  color: #fff; font-size: 1.6rem; font-weight: 700; text-align: center; }
"""


def daily_page(result: DailyResult) -> str:
    day, best = result.day, result.costs[0]
    word = escape(result.entropy_word.upper())
    proof = (
        "It is proven that no opener does better."
        if result.proven
        else "It is the best that the search found in its time, and is not proven best."
    )
    behind = f"<p>{behind_message(result.days_behind)}</p>" if result.days_behind else ""
    return f"""<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
<title>{word}: the best Wordle opener for {day}</title>
<style>{_STYLE}</style>
</head>
<body>
<main>
<h1>The best Wordle opener</h1>
<p class="soft">Puzzle {puzzle_number(day):,}, {day:%A} {day.day} {day:%B %Y}. No spoilers.</p>
{behind}
<section>
<h2>To learn the most</h2>
{_tiles(result.entropy_word)}
<p>{word} scores <strong>{result.bits:.4f} bits</strong>, which is rated
<strong>{rating(result.bits)}</strong>, on the {result.pool:,} words of the game's list that are
not known to have been used.</p>
</section>
<section>
<h2>To win soonest</h2>
{_tiles(best.word)}
<p>With best play after it, {escape(best.word.upper())} takes
<strong>{best.expected_guesses:.2f} expected guesses</strong>. That allows for repeats and for
words from off the list. {proof}</p>
</section>
<section>
<h2>What is entropy?</h2>
<p>The colours that a guess gets rule out every word that would have been coloured otherwise. A
good guess sorts the possible answers into many small groups, so that few are left whichever
colours come up.</p>
<p>Entropy measures that in bits. One bit halves the possible answers, two bits leave a quarter,
and so on. At {result.bits:.2f} bits, {word} typically leaves one word in {2**result.bits:.0f}.</p>
<p class="soft">From {GOOD_BITS} bits a score is good, from {AVERAGE_BITS} average, and below that
bad.</p>
</section>
</main>
</body>
</html>
"""


def _tiles(word: str) -> str:
    tiles = "".join(f"<span>{escape(letter)}</span>" for letter in word.upper())
    return f'<div class="word" role="img" aria-label="{escape(word)}">{tiles}</div>'
