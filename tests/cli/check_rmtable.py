"""Checks, with Astropy, that each file named is a valid RMTable."""

import sys

import astropy.units as u
import numpy as np
from astropy.coordinates import SkyCoord
from astropy.table import Table

UNITS = {"ra": u.deg, "b": u.deg, "rm": u.rad / u.m**2, "polint": u.Jy, "minfreq": u.Hz}

for path in sys.argv[1:]:
    text = path.endswith(".tsv")
    table = Table.read(path, format="ascii.tab") if text else Table.read(path)
    table.convert_bytestring_to_unicode()
    assert text or all(table[name].unit == unit for name, unit in UNITS.items()), path
    assert {"Y", "N"} <= set(table["complex_flag"]) <= {"Y", "N", "U"}, path
    assert all(table["catalog_name"]) and list(table["cat_id"]) == list(table["name"]), path

    ra, dec, lon, lat = (np.array(table[name]) * u.deg for name in ("ra", "dec", "l", "b"))
    assert SkyCoord(ra, dec).separation(SkyCoord(lon, lat, frame="galactic")).max() < 0.1 * u.arcsec, path
