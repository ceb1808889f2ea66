"""Checks, with h5py and NumPy, what `measure -o` wrote against the definitions. Prints each group's names."""

import sys

import h5py
import numpy as np

CURVES = ("fdf", "rmsf", "clean_fdf", "components")


def check_source(group, row):
    depths = group["depth_rad_m2"][:]
    fdf, rmsf, clean, components = (group[name][row] for name in CURVES)
    used = group["mask"][row] == 0
    assert np.array_equal(group["mask"][row] == 255, np.isnan(group["channel_freq_hz"][row]))
    if np.isnan(group["lambda0_sq_m2"][row]):
        assert all(np.isnan(curve).all() for curve in (fdf, rmsf, clean, components))
        return
    offset_m2 = (299792458.0 / group["channel_freq_hz"][row][used]) ** 2 - group["lambda0_sq_m2"][row]
    errors = group["polarisation_err"][row][used]
    weights = (errors.real + errors.imag) ** -2.0
    kernel = np.exp(-2j * np.outer(depths, offset_m2)) * weights / weights.sum()
    assert abs(rmsf - kernel.sum(axis=1)).max() < 1e-4

    # The FDF is in units of flux, so the two differ by Stokes I at the reference frequency.
    fractional = kernel @ group["polarisation"][row][used]
    flux = abs(fdf).max() / abs(fractional).max()
    assert abs(fdf - flux * fractional).max() < 1e-4 * abs(fdf).max()
    assert group["divisor"][row][used].min() * 0.99 <= flux <= group["divisor"][row][used].max() * 1.01
    assert components.any() == (abs(fdf).max() > 8 * group["fdf_noise"][row])
    assert components.any() or np.array_equal(clean, fdf)


with h5py.File(sys.argv[1]) as file:
    for group in [file, *(item for item in file.values() if isinstance(item, h5py.Group))]:
        shape = (len(group["name"]), len(group["depth_rad_m2"]))
        assert all(group[name].shape == shape and group[name].dtype == np.complex64 for name in CURVES)
        assert (np.diff(group["row"]) > 0).all()
        rows = range(shape[0]) if shape[0] < 8 else [*range(0, shape[0], 67), shape[0] - 1]
        for row in rows:
            check_source(group, row)
        print(group.name, shape[0], group["name"].asstr()[0], group["row"][-1])
