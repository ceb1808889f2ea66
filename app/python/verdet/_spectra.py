"""Checks the caller's arrays against the HDF5 layout, and lays them out for the core without copying them."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from ._errors import UsageError

FLUXES = ("q", "u", "i", "v", "dq", "du", "di", "dv")
OF_SOURCES = {"ra_deg": "deg", "dec_deg": "deg", "leakage": ""}
NAMES = (*FLUXES, *OF_SOURCES, "name", "channel_width_hz")


def _reals(key: str, value: Any) -> NDArray[Any]:
    """Native floats or doubles, with NaN where the value is masked."""
    array = np.asarray(value)
    if array.dtype.kind not in "fiu":
        raise UsageError(f"{key} must hold real numbers, not {array.dtype}.")
    array = np.require(array, np.float32 if array.dtype.kind == "f" and array.itemsize <= 4 else np.float64, "A")
    mask = getattr(value, "mask", None)
    return np.where(mask, np.nan, array) if isinstance(mask, np.ndarray) and mask.any() else array


def _listed(key: str, value: Any, unit: str, length: int) -> list[float]:
    """One value or `length` of them, in `unit` if it has one of Astropy's."""
    if value is None:
        return []
    array = _reals(key, value).astype(np.float64).ravel()
    if array.size not in (1, length):
        raise UsageError(f"{key} has {array.size} values, where {length} are expected.")
    if (stated := getattr(value, "unit", None)) is not None:
        if not stated.is_equivalent(unit):
            raise UsageError(f"{key} is in {stated}, which cannot be converted to {unit or 'a fraction'}.")
        array = stated.to(unit, array)
    return list(np.broadcast_to(array, length).tolist())


def _flux(key: str, value: Any, sources: int, channels: int) -> NDArray[Any]:
    array = _reals(key, value)
    given = array.shape
    if array.ndim == 1 and 1 < sources == channels == array.size:
        raise UsageError(f"{key} could be by source or by channel. Give it the shape ({sources}, 1) or (1, {sources}).")
    if array.ndim < 2:
        array = array.reshape((1, -1) if array.size == channels else (-1, 1))
    shapes = [(sources, channels)] + ([] if key in ("q", "u") else [(sources, 1), (1, channels), (1, 1)])
    if array.shape not in shapes:
        raise UsageError(
            f"{key} has the shape {given}, where ({sources}, {channels}) is expected. "
            "Give each source a row, and each frequency in freq_hz a column."
        )
    return np.broadcast_to(array, (sources, channels))


def _names(value: Any, sources: int) -> list[str]:
    if value is None:
        return []
    names = [name.decode(errors="replace") if isinstance(name, bytes) else str(name) for name in np.ravel(value)]
    if len(names) != sources:
        raise UsageError(f"name has {len(names)} values, where {sources} are expected.")
    return names


def spectra_of(freq_hz: Any, arrays: dict[str, Any]) -> dict[str, Any]:
    """What `_core.run` takes. `arrays` has keys from NAMES."""
    if "q" not in arrays or "u" not in arrays:
        raise UsageError("Give either files, or freq_hz with both q and u.")
    channels = int(np.size(freq_hz))
    if channels == 0 or channels != max(np.shape(freq_hz), default=1):
        raise UsageError(f"freq_hz has the shape {np.shape(freq_hz)}. Give one frequency for each channel.")
    sources = np.shape(arrays["q"])[0] if np.ndim(arrays["q"]) == 2 else 1
    fluxes = {key: arrays[key] for key in FLUXES if key in arrays}
    return {
        "rows": sources,
        "freq_hz": _listed("freq_hz", freq_hz, "Hz", channels),
        "channel_width_hz": _listed("channel_width_hz", arrays.get("channel_width_hz"), "Hz", channels),
        "fluxes": {key: _flux(key, value, sources, channels) for key, value in fluxes.items()},
        "units": {key: str(getattr(value, "unit", None) or "") for key, value in fluxes.items()},
        "name": _names(arrays.get("name"), sources),
        **{key: _listed(key, arrays.get(key), unit, sources) for key, unit in OF_SOURCES.items()},
    }
