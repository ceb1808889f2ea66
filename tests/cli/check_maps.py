"""Checks, with Astropy, that the maps in one folder lie on the sky as the simulated field in another does."""

import sys
from pathlib import Path

import numpy as np
from astropy.coordinates import SkyCoord
from astropy.io import fits
from astropy.table import Table
from astropy.wcs import WCS

maps, field = (Path(name) for name in sys.argv[1:])
truth = Table.read(field / "sources.csv")
truth = truth[(truth["true_kind"] == "thin") & (truth["true_snr"] > 40)]
assert len(truth) >= 3
positions = SkyCoord(truth["ra"], truth["dec"], unit="deg")
sources = Table.read(maps / "sources.fits")
peaks = SkyCoord(sources["ra"], sources["dec"], unit="deg")
assert all(peaks.separation(position).min().arcsec < 1 for position in positions)

detected = np.isfinite(fits.getdata(maps / "rm.fits"))
assert 0.01 < detected.mean() < 0.5
for name in ("rm", "rm_err", "polint", "fracpol", "derot_polangle", "snr", "p_complex", "kind"):
    with fits.open(maps / f"{name}.fits") as file:
        file.verify("exception")
        values, wcs = file[0].data, WCS(file[0].header)
        assert wcs.wcs.compare(WCS(fits.getheader(field / "field_Q.fits")).celestial.wcs, cmp=1, tolerance=1e-12)
        assert not np.isfinite(values[~detected]).any()
        assert np.isfinite(values[wcs.world_to_array_index(peaks)]).all() or name == "fracpol"
        if name == "rm":
            assert np.median(abs(values[wcs.world_to_array_index(positions)] - truth["true_rm"])) < 3
