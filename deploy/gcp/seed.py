"""Put the three lists in a bucket. Whatever it already has is kept."""

import argparse
import sys

from tarse import load_history
from tarse.calls.errors import InputError, TarseError
from tarse.daily.gcp.store import CloudStore


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("project")
    parser.add_argument("bucket")
    parser.add_argument("--history", metavar="FILE", help="instead of the stored history")
    args = parser.parse_args()
    try:
        history = load_history(args.history)
        store = CloudStore.connect(args.project, args.bucket)
        store.seed(history)
        print(f"gs://{args.bucket} has both lists and {len(store.history()):,} past answers")
    except TarseError as error:
        print(f"seed.py: error: {error}", file=sys.stderr)
        return 2 if isinstance(error, InputError) else 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
