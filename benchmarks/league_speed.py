"""How long a league takes: twenty players over five years, among 200,000 other messages.

    python benchmarks/league_speed.py

Each run is the whole `league` call on a made-up WhatsApp export, in a process of its own, by CPU
time. It is measured against a pass that only decodes the file and splits its lines. Then the chat
is made ten times as large, with ten times the players and the other messages, which are kept short
so that it stays within the limit. Last come a file and a zip that are past the limit.
"""

import datetime
import random
import resource
import sys
import time
import zipfile
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import harness

import tarse
from tarse.calls.limits import MAX_CHAT_BYTES
from tarse.rules.share import score_text, squares

CHATTER = "ok", "wow", "ha", "hard one", "so close", "Wordle?", "😂"
GAMES_A_DAY = 12  # that the players choose from


def main() -> int:
    args = harness.parse(harness.argument_parser(__doc__))
    report = harness.Report(args.tiny)
    players, days, others = (2, 20, 100) if args.tiny else (20, 1826, 200_000)
    folder, history = harness.scratch_folder(), harness.made_up_history()
    costs = []
    for scale in 1, 10:
        chat = folder / f"chat-{scale}.txt"
        with open(chat, "w", encoding="utf-8") as file:
            file.writelines(made_up_chat(history, players * scale, days, others * scale))
        seconds, games, megabytes = in_own_process(chat, history)
        size = chat.stat().st_size / 1e6
        print(f"{size:.1f} MB, {games:,} games: {seconds:.2f} s, and {megabytes:,.0f} MB of memory")
        report.check(games == players * scale * days, f"{games:,} games were counted")
        costs.append((seconds, size))
    (seconds, size), (more_seconds, more_size) = costs
    passes = seconds / splitting_seconds(folder / "chat-1.txt")
    report.at_most("The league, in passes that split its lines", passes, 60)
    growth = more_seconds / seconds / (more_size / size)
    report.at_most("Time for each byte at ten times the size, as a ratio", growth, 1.1, 1)
    for chat in past_the_limit(folder):
        refusal, games, _ = in_own_process(chat, history)
        report.check(games is None, f"{chat.name} was not refused")
        report.at_most(f"Refusing {chat.name}, as a share of the league", refusal / seconds, 0.1)
    return report.finish()


def made_up_chat(history: Path, players: int, days: int, others: int) -> Iterator[str]:
    dice, words = random.Random(1), tarse.Solver(words="classic").word_set.answers
    for row in harness.read_rows(history)[-days:]:
        day, answer = datetime.date.fromisoformat(row["date"]), row["word"]
        stamp = f"{day.day}/{day.month}/{day:%y} 9:00 -"
        games = [
            share(day, answer, dice.sample(words, dice.randint(1, 4))) for _ in range(GAMES_A_DAY)
        ]
        texts = [(player, dice.choice(games)) for player in range(players)]
        texts += [
            (dice.randrange(players), dice.choice(CHATTER)) for _ in range(-(-others // days))
        ]
        dice.shuffle(texts)
        yield from (f"{stamp} P{player}: {text}\n" for player, text in texts)


def share(day: datetime.date, answer: str, guesses: list[str]) -> str:
    guesses = [*(guess for guess in guesses if guess != answer), answer]
    rows = "\n".join(squares(tarse.color(answer, guess)) for guess in guesses)
    return f"Wordle {tarse.puzzle_number(day):,} {score_text(len(guesses), 6, False)}\n\n{rows}"


def past_the_limit(folder: Path) -> list[Path]:
    with open(plain := folder / "large.txt", "wb") as file:
        file.truncate(MAX_CHAT_BYTES + 1)
    with zipfile.ZipFile(packed := folder / "large.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.write(plain, "_chat.txt")
    return [plain, packed]


def in_own_process(chat: Path, history: Path) -> tuple[float, int | None, float]:
    with ProcessPoolExecutor(1, max_tasks_per_child=1) as process:
        return process.submit(timed_league, chat, history).result()


def timed_league(chat: Path, history: Path) -> tuple[float, int | None, float]:
    """The CPU seconds, the games counted unless the chat was refused, and the peak memory in MB."""
    solver, games = tarse.Solver(history=history), None
    start = time.process_time()
    try:
        league = solver.league(chat, today=harness.LAST_MADE_UP_DAY + datetime.timedelta(days=1))
        games = sum(player.games for player in league.players)
    except tarse.TooLargeError:
        pass
    seconds = time.process_time() - start
    return seconds, games, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024


def splitting_seconds(chat: Path) -> float:
    def once() -> float:
        start = time.process_time()
        chat.read_text(encoding="utf-8").splitlines()
        return time.process_time() - start

    return max(min(once() for _ in range(5)), 1e-6)


if __name__ == "__main__":
    sys.exit(main())
