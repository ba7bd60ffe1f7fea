"""The name by which the compiled modules import `check_cancelled`."""

from tarse.calls.cancel import check_cancelled

__all__ = ["check_cancelled"]
