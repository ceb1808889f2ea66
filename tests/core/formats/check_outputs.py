"""Opens what table_test.cpp wrote into the folder that is named, with Astropy, h5py and STILTS."""

import csv
import subprocess
import sys
import warnings
from pathlib import Path

import h5py
import numpy as np
from astropy import units
from astropy.io import fits, votable
from astropy.table import Table

ROOT = Path(sys.argv[1])
NAMES = ["J0001+02", 'a, "b" <c> & d', "=1+1"]
warnings.simplefilter("error")

for suffix in ["csv", "tsv", "fits", "xml", "h5"]:
    is_text = suffix in ("csv", "tsv")
    table = Table.read(ROOT / f"out.{suffix}", **({"format": "ascii.tab"} if suffix == "tsv" else {}))
    table.convert_bytestring_to_unicode()
    assert table.colnames == ["name", "ra", "dec", "rm", "Nchan"], table.colnames
    assert list(table["name"]) == NAMES[:2] + ["'=1+1" if is_text else "=1+1"], table["name"]
    assert list(table["ra"]) == [0.1, 1 / 3, 359.5]
    np.testing.assert_array_equal(np.ma.filled(table["rm"].astype("f4"), np.nan), np.float32([0.1, np.nan, -1e-20]))
    np.testing.assert_array_equal(np.ma.filled(table["Nchan"].astype(float), np.nan), [288, np.nan, 100000])
    if not is_text:
        assert table["rm"].unit == units.rad / units.m**2 and table["ra"].unit == units.deg, suffix

with fits.open(ROOT / "out.fits") as file:
    file.verify("exception")
    assert file[1].header["PROV1"] == "model=evidence"
assert votable.parse(ROOT / "out.xml", verify="exception").get_first_table().params[1].value == "evidence"
with h5py.File(ROOT / "out.h5") as file:
    assert file.attrs["model"] == "evidence"

for suffix in ["fits", "xml"]:
    assert list(Table.read(ROOT / f"accents.{suffix}")["name"]) == ["Ñandú 星", "next", "last"], suffix

with h5py.File(ROOT / "spectra.h5") as file:
    assert all(file[key].shape == (2, 12) and file[key].dtype == "f4" for key in ["i", "q", "u", "di", "dq", "du"])
    assert file["freq_hz"][1] == 804e6 and file["u"][1, 0] == 3.125 and file["dec_deg"][1] == -21
    assert list(file["name"].asstr()) == ["src0", "src1"] and list(file["is_complex"]) == [0, 1]

# One run reads them all, since Java starts slowly.
inputs = [f"in{k}={ROOT}/out.{suffix}" for k, suffix in enumerate(["fits", "xml", "csv"], 1)]
inputs += [f"in4={ROOT}/accents.fits", f"in5={ROOT}/accents.xml"]
run = subprocess.run(
    ["stilts", "tjoin", "nin=5", *inputs, "ifmt3=csv", "ofmt=csv"], capture_output=True, errors="replace", check=True
)
rows = list(csv.DictReader(run.stdout.splitlines()))
assert rows[1]["name_4"] == rows[1]["name_5"] == "next", rows
for k in "123":
    assert [row[f"name_{k}"] for row in rows][:2] == NAMES[:2], rows
    assert [row[f"Nchan_{k}"] for row in rows] == ["288", "", "100000"], rows
    assert float(rows[2][f"ra_{k}"]) == 359.5
