"""What all results share: their JSON form, their repr, and the notices that come with them."""

from typing import Any, NamedTuple

Document = dict[str, Any]


class Notice(NamedTuple):
    """Something to know about a result, such as a stale history. The code never changes."""

    code: str
    message: str


def document(record: Any, without: tuple[str, ...] = ()) -> Document:
    """The JSON form of a named tuple: its fields, and then its properties."""
    kind, without = type(record), (*without, "presentation")
    names = [*kind._fields, *(name for name, each in vars(kind).items() if type(each) is property)]
    return {name: _plain(getattr(record, name)) for name in names if name not in without}


def _plain(value: Any) -> Any:
    if hasattr(value, "_fields"):
        return value.to_dict() if hasattr(value, "to_dict") else document(value)
    if isinstance(value, tuple | list):
        return list(map(_plain, value))
    if isinstance(value, dict):
        return {str(key): _plain(each) for key, each in value.items()}
    return value.isoformat() if hasattr(value, "isoformat") else value


def brief(record: Any, *names: str) -> str:
    """A repr of some fields, in which a long sequence is only counted."""

    def shown(value: Any) -> str:
        if type(value) is tuple and len(value) > 1:
            return f"<{len(value):,} items>"
        return f"{value:.6g}" if isinstance(value, float) else repr(value)

    fields = " ".join(f"{name}={shown(getattr(record, name))}" for name in names)
    return f"<{type(record).__name__} {fields}>"


def percent(share: float) -> str:
    """Only none and all are a round 0% and 100%."""
    if share in (0, 1):
        return f"{share:.0%}"
    return "<0.1%" if share < 0.001 else ">99.9%" if share > 0.999 else f"{share:.1%}"


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'s' * (count != 1)}"
