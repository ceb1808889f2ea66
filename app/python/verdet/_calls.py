"""Turns a function's arguments into a command's, and what the command gave into Python's values."""

import json
import os
import textwrap
import warnings
from collections.abc import Callable
from typing import Any, NamedTuple, TypeVar

import numpy as np
from numpy.typing import NDArray

from . import _core, _spectra
from ._errors import FileError, Note, UsageError

Result = TypeVar("Result")
Function = TypeVar("Function", bound=Callable[..., Any])


class Arrays(dict[str, NDArray[Any]]):
    """NumPy arrays by name. `units` has the unit of each that has one, as Astropy's `Table(units=...)` takes them."""

    units: dict[str, str]


class Output(NamedTuple):
    arrays: Arrays
    lines: list[dict[str, Any]]


_takes_value: dict[str, dict[str, bool]] = {}


def command(name: str) -> Callable[[Function], Function]:
    """Learns a command's options, and lists them in the docstring of the function that calls it."""
    options = [(key.replace("-", "_"), value, text) for key, value, text in _core.options(name)]
    _takes_value[name] = {key: bool(value) for key, value, _ in options}

    def document(function: Function) -> Function:
        lines = [
            f"{key}={value or True}\n{textwrap.indent(textwrap.fill(text), '    ')}" for key, value, text in options
        ]
        listed = textwrap.indent("\n".join(["Options", "-------", *lines]), "    ")
        function.__doc__ = f"{(function.__doc__ or '').rstrip()}\n\n{listed}"
        return function

    return document


def _word(key: str, value: Any) -> bytes:
    if isinstance(value, (str, bytes, os.PathLike)):
        if b"\0" in (word := os.fsencode(value)):
            raise UsageError(f"{key} holds a null character.")
        return word
    if np.iterable(value):
        return b",".join(_word(key, item) for item in value)
    return str(value).encode()


def _option_words(name: str, options: dict[str, Any]) -> list[bytes]:
    words = []
    for key, value in options.items():
        if key not in _takes_value[name]:
            raise TypeError(f"There is no option {key!r}. These exist: {', '.join(_takes_value[name])}.")
        flag = b"--" + key.replace("_", "-").encode()
        if value is None:
            continue
        if _takes_value[name][key]:
            words += [flag, _word(key, value)]
        elif not isinstance(value, (bool, np.bool_)):
            raise UsageError(f"{key} is True or False.")
        elif value:
            words.append(flag)
    return words


def _paths_in(given: Any) -> list[bytes]:
    """Empty unless `given` is a path, or several."""
    items = [given] if isinstance(given, (str, bytes, os.PathLike)) or not np.iterable(given) else given
    if not all(isinstance(item, (str, bytes, os.PathLike)) for item in items):
        return []
    return [_word("A path", item) for item in items]


def call(name: str, given: Any, keywords: dict[str, Any], result_of: Callable[[Output], Result]) -> Result:
    """Runs a command on `given`, which is paths or frequencies. `keywords` are arrays of spectra, and options."""
    # One leakage is the option, and several are the sources' own.
    names = {*_spectra.NAMES} - ({"leakage"} if np.ndim(keywords.get("leakage", 0)) == 0 else set())
    arrays = {key: value for key, value in keywords.items() if key in names and value is not None}
    words = _option_words(name, {key: value for key, value in keywords.items() if key not in names})
    given = list(given) if hasattr(given, "__next__") else given
    paths = _paths_in(given)
    if paths and arrays:
        raise UsageError(f"Files hold their own spectra, so leave out {', '.join(arrays)}.")
    spectra = {} if paths else _spectra.spectra_of(given, arrays)
    status, messages, printed, buffers = _core.run(
        [name.encode(), *words, *([b"--", *paths] if paths else [])], spectra
    )

    output = Output(Arrays(), [json.loads(line) for line in printed.split("\n") if line])
    output.arrays.update((key, np.ndarray(shape, dtype, memory)) for key, _, dtype, shape, memory in buffers)
    output.arrays.units = {key: unit for key, unit, *_ in buffers if unit}
    if status == 2:
        raise UsageError("\n".join(messages))
    if status != 0:
        error = FileError("\n".join(messages))
        error.partial = result_of(output) if buffers or printed else None
        raise error
    for message in messages:
        warnings.warn(message, Note, stacklevel=3)
    return result_of(output)
