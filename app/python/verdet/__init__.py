"""Tells which polarised radio sources are Faraday complex, and why.

The first argument of a function that reads spectra is one of two things:

- A file or a folder, or several.
- `freq_hz`, the frequencies of C channels. Then `q` and `u` have the shape (N, C) for N sources, or (C,) for one.
  `i`, `v`, `di`, `dq`, `du` and `dv` may also be (N, 1), (1, C) or one number. `name`, `ra_deg`, `dec_deg` and
  `leakage` have N values, and `channel_width_hz` has C or one. NaN or a mask flags a channel, and Astropy's units
  are heeded.

Other keywords are the options of the `verdet-cli` command of the same name, with `_` for `-`: `phi_max=500`,
`as_given=True`, `exclude_depths=(-5, 5)`.
"""

import os
from collections.abc import Iterable
from typing import Any, TypeAlias

from numpy.typing import ArrayLike

from . import _core
from ._calls import Arrays, Output, call, command
from ._errors import Error, FileError, Note, UsageError

__all__ = [
    "Arrays",
    "Error",
    "FileError",
    "Note",
    "UsageError",
    "classify",
    "curves",
    "explain",
    "export",
    "fit",
    "instrument",
    "measure",
    "synthesise",
]
__version__: str = _core.version

_Path: TypeAlias = str | os.PathLike[str]
_Input: TypeAlias = ArrayLike | _Path | Iterable[_Path]
_Values: TypeAlias = ArrayLike | None


@command("classify")
def classify(
    freq_hz: _Input,
    q: _Values = None,
    u: _Values = None,
    i: _Values = None,
    dq: _Values = None,
    du: _Values = None,
    di: _Values = None,
    **options: Any,
) -> Arrays:
    """The table of verdicts and measurements, with a row for each source in the order of the input.

    `astropy.table.Table` and `pandas.DataFrame` accept it. An undefined number is NaN.
    """
    arrays = {"q": q, "u": u, "i": i, "dq": dq, "du": du, "di": di}
    return call("classify", freq_hz, arrays | options, lambda output: output.arrays)


@command("synthesise")
def synthesise(freq_hz: _Input, q: _Values = None, u: _Values = None, **options: Any) -> Arrays:
    """RM synthesis alone, of Q + iU as they are: Stokes I is not divided out, and no outlier is masked.

    Gives `depth_rad_m2` (D), the complex `fdf` (N, D), and `lambda0_sq_m2` (N), the weighted mean of the squared
    wavelengths, from which each FDF's phases are measured.
    """
    return call("synthesise", freq_hz, {"q": q, "u": u} | options, lambda output: output.arrays)


@command("measure")
def measure(freq_hz: _Input, q: _Values = None, u: _Values = None, **options: Any) -> list[dict[str, Any]]:
    """What RM-Tools' rmsynth1d and rmclean1d report, under their keys, for each source.

    With `output`, every source's curves go to that HDF5 file instead, and the list is empty.
    """
    return call("measure", freq_hz, {"q": q, "u": u} | options, lambda output: output.lines)


@command("curves")
def curves(freq_hz: _Input, q: _Values = None, u: _Values = None, **options: Any) -> dict[str, Any]:
    """One source's FDF, RMSF, RM-CLEAN and cleaned spectrum: its row of each dataset that `measure -o` writes."""

    def first_row(output: Output) -> dict[str, Any]:
        return {key: array if key == "depth_rad_m2" else array[0] for key, array in output.arrays.items()}

    return call("curves", freq_hz, {"q": q, "u": u} | options, first_row)


@command("explain")
def explain(freq_hz: _Input, q: _Values = None, u: _Values = None, **options: Any) -> dict[str, Any]:
    """Why one source got its verdict: the sentences in `summary`, and each feature's share in `contributions`."""
    return call("explain", freq_hz, {"q": q, "u": u} | options, lambda output: output.lines[0])


@command("instrument")
def instrument(freq_hz: _Input, q: _Values = None, u: _Values = None, **options: Any) -> dict[str, Any]:
    """The levels of the telescope's errors that the sources reveal, and the share of them that is complex."""
    return call("instrument", freq_hz, {"q": q, "u": u} | options, lambda output: output.lines[0])


@command("fit")
def fit(freq_hz: _Input, q: _Values = None, u: _Values = None, **options: Any) -> list[dict[str, Any]]:
    """Models of q and u, fitted to each source. `best_model` is a key of its `models`."""
    return call("fit", freq_hz, {"q": q, "u": u} | options, lambda output: output.lines)


@command("export")
def export(project: _Path, **options: Any) -> Arrays:
    """A project's table, with its labels and notes. The project is only read, so a window may have it open."""
    return call("export", project, options, lambda output: output.arrays)
