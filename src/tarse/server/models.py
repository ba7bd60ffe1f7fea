"""Pydantic models of requests and replies, derived from the routes and the library's records."""

import datetime
import inspect
import re
import types
from functools import cache
from typing import Annotated, Any, Literal, Union, get_args, get_origin, get_type_hints

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, create_model

import tarse
from tarse import Option, Settings
from tarse.api.routes import ROUTES, Api

_OPTIONS = Settings.options()
_MOST_MOVES = _OPTIONS["max_guesses"].highest


class Body(BaseModel):
    model_config = ConfigDict(extra="forbid")


class Move(Body):
    """A guess and its colours in any notation: for each unsolved board, joined by commas."""

    word: str = Field(max_length=100, examples=["crane"])
    pattern: str = Field(max_length=1000, examples=["BBYBG"])


def request_model(name: str) -> type[BaseModel]:
    """A field that is left out or null gets the default that `GET /api/v1/game` gives."""
    fields: dict[str, Any] = {key: _field(_OPTIONS[key], False) for key in ROUTES[name].options}
    fields |= {key: _field(option, False) for key, option in ROUTES[name].fields.items()}
    for key, parameter in inspect.signature(getattr(Api, name)).parameters.items():
        for kind in (parameter.annotation, *get_args(parameter.annotation)):
            if get_origin(kind) is Annotated:
                fields[key.rstrip("_")] = _field(
                    kind.__metadata__[0], parameter.default is parameter.empty
                )
    base = Body if ROUTES[name].method == "POST" else BaseModel
    return create_model(f"{name.capitalize()}Request", __base__=base, **fields)


def _field(option: Option, required: bool) -> tuple[Any, Any]:
    word = Annotated[str, Field(max_length=100)]
    kind: Any = {
        "whole": Annotated[int, Field(ge=option.lowest, le=option.highest)],
        "seconds": Annotated[float, Field(ge=0, allow_inf_nan=False)],
        "flag": bool,
        "choice": Literal[tuple(option.choices) or None],
        "source": Literal[tuple(option.choices) or None],  # never a file
        "day": Annotated[datetime.date, BeforeValidator(_written_as_a_day)],
        "text": Annotated[str, Field(max_length=option.highest)],
        "words": Annotated[tuple[word, ...], Field(max_length=option.highest or _MOST_MOVES)],
        "steps": int | tuple[int, ...],
        "moves": Annotated[tuple[Move, ...], Field(max_length=_MOST_MOVES)],
    }[option.kind]
    if required:
        return kind, Field(description=option.help)
    default = () if option.kind == "moves" else None
    return kind if default == () else kind | None, Field(default, description=option.help)


def _written_as_a_day(value: object) -> object:
    """Pydantic would also take a count of seconds, whose day depends on the time zone."""
    if not (isinstance(value, str) and re.fullmatch(r"\d{4}-\d\d-\d\d", value, re.ASCII)):
        raise ValueError("write the day as YYYY-MM-DD")
    return value


def route_model(name: str) -> Any:
    """The model of a route's usual reply, or of either of its two."""
    route = ROUTES[name]
    usual = reply_model(route.reply, f"{name.capitalize()}Reply")
    return usual | reply_model(route.other_reply) if route.other_reply else usual


@cache
def reply_model(record: Any, name: str = "") -> type[BaseModel]:
    """A record's fields and properties. Those that default to nothing may be left out."""
    hints = get_type_hints(record)
    hints.pop("presentation", None)  # it is for notebooks, and in no document
    for key, member in vars(record).items():
        if isinstance(member, property):
            hints[key] = get_type_hints(member.fget)["return"]
    fields: dict[str, Any] = {
        key: (_modelled(kind), None if record._field_defaults.get(key, ...) in (None, ()) else ...)
        for key, kind in hints.items()
    }
    return create_model(name or record.__name__, __doc__=record.__doc__, **fields)


def _modelled(kind: Any) -> Any:
    origin, parts = get_origin(kind), get_args(kind)
    if kind is tarse.Move:
        return reply_model(kind, "PlayedMove")  # `Move` is that of a request
    if hasattr(kind, "_fields"):
        return reply_model(kind)
    if origin in (tuple, list):
        return types.GenericAlias(list, _modelled(parts[0]))
    if origin in (Union, types.UnionType):
        return Union[tuple(map(_modelled, parts))]  # noqa: UP007
    return kind
