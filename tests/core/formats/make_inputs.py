"""Writes the tests' inputs with Astropy and h5py, into the folder that is named.

Every file under three/ holds the sources of reference_spectrum() in files.cpp, and every file under one/ the first.
"""

import gzip
import sys
from pathlib import Path

import h5py
import numpy as np
from astropy import units
from astropy.coordinates import FK5
from astropy.io import fits
from astropy.table import MaskedColumn, Table
from astropy.wcs import WCS

ROOT = Path(sys.argv[1])
FREQ = 800e6 + 4e6 * np.arange(12)
KEYS = ["i", "q", "u", "di", "dq", "du"]
POLSPECTRA = ["stokesI", "stokesQ", "stokesU", "stokesI_error", "stokesQ_error", "stokesU_error"]
FLUX = {key: k + 1 + np.arange(3)[:, None] / 8 + np.arange(12) / 256 for k, key in enumerate(KEYS)}
FLUX["q"][:, 5] = np.nan
NAMES = ["src0", "src1", "src2"]
RA, DEC = 10.0 + np.arange(3), -20.0 - np.arange(3)
SHUFFLE = np.random.default_rng(1).permutation(12)
GAIA = 4295806720000000001 + np.arange(3)


def place(name):
    (ROOT / name).parent.mkdir(parents=True, exist_ok=True)
    return ROOT / name


def hdf5(name, dtype="f4", order=slice(None), names="S", file_options=None, changes=None, **options):
    datasets = {"freq_hz": FREQ[order], "ra_deg": RA, "dec_deg": DEC, "is_complex": np.array([True, False, True])}
    datasets |= {key: FLUX[key][:, order].astype(dtype) for key in KEYS}
    datasets |= {"name": np.array(NAMES, dtype=names), "gaia": GAIA} | (changes or {})
    with h5py.File(place(name), "w", **(file_options or {})) as file:
        for key, values in datasets.items():
            if isinstance(values, np.ndarray):
                file.create_dataset(key, data=values, **options)
            elif values is not None:
                file[key] = values


def make_hdf5():
    hdf5("three/plain.h5")
    hdf5("three/double.h5", "f8", names=h5py.string_dtype())
    hdf5("three/big_endian.h5", ">f4")
    hdf5("three/shuffled.h5", order=SHUFFLE)
    hdf5("three/deflated.h5", order=SHUFFLE, compression="gzip", shuffle=True)
    hdf5("three/user_block.h5", file_options={"userblock_size": 1024})
    hdf5("three/latest.h5", file_options={"libver": "latest"}, chunks=True)
    hdf5("three/millijansky.h5", changes={key: FLUX[key] * 1000 for key in KEYS} | {"freq_hz": FREQ / 1e6})
    with h5py.File(place("three/millijansky.h5"), "a") as file:
        file["q"].attrs["unit"] = "mJy"
    hdf5("broadcast.h5", changes={"i": FLUX["i"][:1], "di": None, "dq": FLUX["dq"][:, :1], "du": np.array(0.5)})
    hdf5("bare.h5", changes=dict.fromkeys(["i", "di", "dq", "du", "name", "ra_deg", "dec_deg", "is_complex", "gaia"]))
    alone = {key: FLUX[key][0] for key in "qu"}
    alone |= {"name": "solo", "ra_deg": 10.0, "dec_deg": -20.0, "dQ": FLUX["dq"][0]}
    hdf5("scalars.h5", changes=dict.fromkeys([*KEYS, "is_complex", "gaia"]) | alone)
    hdf5("bad/transposed.h5", changes={"q": FLUX["q"].T})
    hdf5("bad/no_u.h5", changes={"u": None})
    hdf5("bad/short_names.h5", changes={"name": np.array(NAMES[:2], dtype="S")})
    hdf5("bad/lzf.h5", compression="lzf")
    other = str(place("three/plain.h5"))
    hdf5("bad/link.h5", changes={"q": h5py.ExternalLink(other, "q")})
    hdf5("bad/soft_link.h5", changes={"other": h5py.ExternalLink(other, "/"), "q": h5py.SoftLink("/other/q")})
    for name in ["virtual", "external", "hollow", "newer"]:
        hdf5(f"bad/{name}.h5", changes={"q": None})
        with h5py.File(place(f"bad/{name}.h5"), "a") as file:
            if name == "virtual":
                layout = h5py.VirtualLayout((3, 12), "f4")
                layout[:] = h5py.VirtualSource(other, "q", (3, 12))
                file.create_virtual_dataset("q", layout)
            elif name == "external":
                file.create_dataset("q", (3, 12), "f4", external=[(other, 0, 144)])
            elif name == "hollow":
                file.create_dataset("q", (10**8, 12), "f4", chunks=True)
            else:
                file.attrs["verdet_format_version"] = 99


def polspectra_fits(name, form, rows=(slice(None),) * 3, unit="Jy/beam", scale=1, short=None):
    def column(key, cells, unit):
        return fits.Column(key, form, unit, array=[np.array(cell) for cell in cells])

    arrays = [column("freq", [FREQ[row] for row in rows], "Hz")]
    for key, title in zip(KEYS, POLSPECTRA, strict=True):
        cells = [FLUX[key][k, row] * scale for k, row in enumerate(rows)]
        if title == short:
            cells[1] = cells[1][:7]
        arrays.append(column(title, cells, unit))
    columns = [
        fits.Column("source_number", "K", array=np.arange(3)),
        fits.Column("ra", "D", "deg", array=RA),
        fits.Column("dec", "D", "deg", array=DEC),
        fits.Column("bits", "11X", array=np.ones((3, 11), bool)),
        *arrays,
        fits.Column("FDF_Q_dirty", "QD()", "Jy/beam/RMSF", array=[np.zeros(40)] * 3),
        fits.Column("beam_maj", "PD()", "deg", array=[np.array([0.01])] * 3),
        fits.Column("leakage", "PE()", array=[np.full(12, 0.25, "f4")] * 3),
        fits.Column("channel_width", "PD()", "MHz", array=[np.array([4.0])] * 3),
        fits.Column("cat_id", "PA()" if form == "PD()" else "9A", array=NAMES),
        fits.Column("is_complex", "L", array=[True, False, True]),
        fits.Column("gaia", "K", array=GAIA),
        fits.Column("count", "I", bzero=32768, array=np.array([1, 2, 60000], "u2")),
    ]
    fits.HDUList([fits.PrimaryHDU(np.zeros((1, 1))), fits.BinTableHDU.from_columns(columns)]).writeto(place(name))


def make_polspectra():
    for form in ["QD()", "PD()", "PE()", "12E", "12D"]:
        polspectra_fits(f"three/{form.strip('()')}.fits", form)
    polspectra_fits("three/shuffled.fits", "QE()", (SHUFFLE, slice(None, None, -1), slice(None)))
    polspectra_fits("three/millijansky.fits", "QD()", unit="beam-1 mJy", scale=1000)
    polspectra_fits("ragged.fits", "QD()", (slice(12), slice(4), slice(0)))
    polspectra_fits("short_row.fits", "QD()", short="stokesU")
    for name in ["QD.fits", "plain.h5"]:
        place(f"three/{name}.gz").write_bytes(gzip.compress(place(f"three/{name}").read_bytes()))
    place("three/a[1][col freq].fits").write_bytes(place("three/QD.fits").read_bytes())

    table = Table({"cat_id": NAMES, "ra": RA, "dec": DEC, "is_complex": [True, False, True], "gaia": GAIA})
    for key, values in zip(["freq", *POLSPECTRA], [np.tile(FREQ, (3, 1)), *FLUX.values()], strict=True):
        table[key] = values
    table.write(place("three/fixed.ecsv"))
    table.write(place("three/fixed.xml"), format="votable", tabledata_format="binary2")
    for key in ["freq", *POLSPECTRA]:
        cells = np.empty(3, object)
        for k, cell in enumerate(np.array(table[key])):
            cells[k] = np.ma.masked_invalid(cell)
        table[key] = cells
    for encoding in ["tabledata", "binary", "binary2"]:
        table.write(place(f"three/{encoding}.xml"), format="votable", tabledata_format=encoding)


def make_channel_rows():
    long = Table({"Source": np.repeat(NAMES, 12), "RA": np.repeat(RA, 12), "Dec": np.repeat(DEC, 12)})
    long["is_complex"], long["gaia"] = np.repeat([1, 0, 1], 12), np.repeat(GAIA, 12)
    long["Frequency"] = MaskedColumn(np.tile(FREQ, 3) / 1e9, unit="GHz")
    for key, title in zip(KEYS, ["I", "Q", "U", "I_err", "Q_err", "U_err"], strict=True):
        long[title] = MaskedColumn(FLUX[key].ravel() * 1000, mask=np.isnan(FLUX[key].ravel()), unit="mJy")
    interleaved = long[np.argsort(long["Frequency"], kind="stable")]
    for suffix, form in [("fits", "fits"), ("ecsv", "ascii.ecsv"), ("xml", "votable")]:
        interleaved.write(place(f"three/long.{suffix}"), format=form)
        long[long.colnames[5:]][:12].write(place(f"one/channels.{suffix}"), format=form)
    long[long.colnames[5:]][:12].write(place("one/commas.ecsv"), delimiter=",")
    columns = [fits.Column(key, "E20.12", array=FLUX[key][0]) for key in KEYS]
    fits.TableHDU.from_columns([fits.Column("freq", "E20.12", array=FREQ), *columns]).writeto(place("one/ascii.fits"))


def make_cubes():
    """A source at two pixels, in noise that grows with the channel and differs between Stokes parameters."""
    wcs = WCS(naxis=4)
    wcs.wcs.ctype = ["RA---SIN", "DEC--SIN", "FREQ", "STOKES"]
    wcs.wcs.crval, wcs.wcs.crpix, wcs.wcs.cdelt = [10, -20, FREQ[0], 1], [30, 25, 1, 1], [-0.001, 0.001, 4e6, 1]
    sigma = 0.01 * np.arange(1, 5)[:, None] * (1 + np.arange(12) / 12)
    data = (np.random.default_rng(2).normal(size=(4, 12, 50, 60)) * sigma[..., None, None]).astype("f4")
    pixels = [(29, 24), (3, 40)]
    for source, (x, y) in enumerate(pixels):
        data[:3, :, y, x] = [FLUX[key][source] for key in "iqu"]
    sky = wcs.celestial.pixel_to_world(*np.transpose([*pixels, (500, 3)]))
    Table({"name": NAMES, "ra": sky.ra.deg, "dec": sky.dec.deg, "z": [1, 2, 3]}).write(place("positions.csv"))
    place("positions.txt").write_text("\n".join(sky.to_string("hmsdms", sep=":")))

    def write(name, values, system, packed=False, **keys):
        header = system.to_header()
        header.update(keys)
        if packed:
            fits.CompImageHDU(values, header, compression_type="GZIP_1", quantize_level=0).writeto(place(name))
        else:
            fits.PrimaryHDU(values, header).writeto(place(name))

    write("cubes/iquv/all.fits", data, wcs)
    write("cubes/swapped/all.fits", data.swapaxes(0, 1) * 1000, wcs.sub([1, 2, 4, 3]), BUNIT="mJy/beam")
    for k, letter in enumerate("IQU"):
        descending = {"CRVAL3": FREQ[-1] / 1e6, "CDELT3": -4, "CUNIT3": "MHz"}
        write(f"cubes/named/field_{letter}.fits", data[k, ::-1], wcs.sub(3), **descending)
        write(f"cubes/packed/Stokes{letter}.fits.fz", data[k], wcs.sub(3), packed=True)
        write(f"cubes/numbered/part{k}.fits", data[k : k + 1], wcs, CRVAL4=k + 1)
    make_pipeline_cubes(data, wcs, write)
    make_converted_cubes(data, wcs, sky[0], write)


def make_pipeline_cubes(data, wcs, write):
    write("cubes/wrong_header/all.fits", data, wcs, CDELT3=5e6)
    np.savetxt(place("cubes/wrong_header/freqs_Hz.txt"), FREQ)
    write("cubes/channel_numbers/all.fits", data[:, SHUFFLE], wcs, CTYPE3="CHAN", CRVAL3=1, CDELT3=1, CUNIT3="")
    np.savetxt(place("cubes/channel_numbers/all.specs_Hz.txt"), FREQ[SHUFFLE])
    np.savetxt(place("cubes/channel_numbers/other_freqs.txt"), 2 * FREQ)
    write("unlisted/all.fits", data[:, SHUFFLE], wcs, CTYPE3="CHAN", CRVAL3=1, CDELT3=1, CUNIT3="")
    np.savetxt(place("planes.txt"), FREQ[SHUFFLE] / 1e6)
    np.savetxt(place("fewer_planes.txt"), FREQ[1:])

    table = fits.BinTableHDU.from_columns([fits.Column("F", "12D", "Hz", dim="(1,12)", array=[FREQ[:, None]])])
    table.name = "WCS-TAB"
    write("cubes/tabulated/all.fits", data, wcs, CTYPE3="FREQ-TAB", CRVAL3=1, CDELT3=1, PS3_0="WCS-TAB", PS3_1="F")
    fits.append(place("cubes/tabulated/all.fits"), table.data, table.header)

    small = {"CTYPE1": "ra---sin", "CTYPE2": "Dec--Sin", "CTYPE3": "Frequency", "CTYPE4": "Stokes"}
    write("cubes/small_letters/all.fits", data, wcs, **small)
    write("cubes/cosmo/all.fits", data * np.float32([1, 1, -1, 1])[:, None, None, None], wcs, POLCCONV="COSMO")
    write("cubes/weighted/image.restored.fits", data, wcs, BUNIT="Jy/beam")
    write("cubes/weighted/weights.fits", data * 0 + 9, wcs, BUNIT="Jy/beam")
    write("cubes/weighted/FDF_tot_dirty.fits", data, wcs, CTYPE3="FDEP", CUNIT3="rad/m2")
    for k, letter in enumerate("IQU"):
        for channel, freq in [*enumerate(FREQ), ("MFS", FREQ.mean())]:
            plane = data[k : k + 1, 0 if channel == "MFS" else channel][:, None]
            for product, factor in (("image-pb", 1), ("image", 0.5), ("residual", 0.1)):
                name = f"cubes/wsclean/img-{channel:0>3}-{letter}-{product}.fits"
                write(name, plane * np.float32(factor), wcs, CRVAL3=freq, CRVAL4=k + 1)
    write("refused/correlations.fits", data, wcs, CRVAL4=-5, CDELT4=-1)
    write("refused/depths_Q.fits", data[0], wcs.sub(3), CTYPE3="FDEP", CUNIT3="rad/m2")
    write("refused/weights.fits", data, wcs)
    y, x = np.mgrid[:50, :60]
    beam = np.exp(-((x - 29) ** 2 + (y - 24) ** 2) / 3.2)
    write("noiseless/all.fits", (data[:, :, 24:25, 29:30] * beam).astype("f4"), wcs)


def make_converted_cubes(data, wcs, first, write):
    """Astropy's units and frames stand between these and the first source."""
    widths = (14 * FREQ[0] / FREQ) * units.arcsec
    areas = np.pi / (4 * np.log(2)) * widths * 0.8 * widths
    kelvin = (1 * units.Jy / areas).to_value(units.K, units.brightness_temperature(FREQ * units.Hz))
    write("converted/kelvin/all.fits", (data * kelvin[:, None, None]).astype("f4"), wcs, BUNIT="K")
    beams = Table({"BMAJ": widths, "BMIN": 0.8 * widths, "BPA": np.zeros(12), "CHAN": np.arange(12)})
    fits.append(place("converted/kelvin/all.fits"), beams.as_array(), fits.Header({"EXTNAME": "BEAMS"}))
    beam = {"BMAJ": 14 / 3600, "BMIN": 0.8 * 14 / 3600}
    per_sr = np.float32((1 * units.Jy / areas[0]).to_value(units.MJy / units.sr))
    write("converted/per_sr/all.fits", data * per_sr, wcs, BUNIT="MJy/sr", **beam)

    for name, frame, keys in (
        ("galactic", "galactic", {"CTYPE1": "GLON-SIN", "CTYPE2": "GLAT-SIN"}),
        ("b1950", "fk4", {"RADESYS": "FK4", "EQUINOX": 1950}),
        ("j1900", FK5(equinox="J1900"), {"RADESYS": "FK5", "EQUINOX": 1900}),
    ):
        own = first.transform_to(frame)
        north = first.position_angle(own.directional_offset_by(0, 1 * units.arcsec).icrs).rad
        polarised = (data[1] + 1j * data[2]) * np.exp(-2j * north)
        centre = {"CRVAL1": own.spherical.lon.deg, "CRVAL2": own.spherical.lat.deg}
        turned = np.float32([data[0], polarised.real, polarised.imag])
        write(f"converted/{name}/all.fits", turned, wcs, **centre, **keys)


make_hdf5()
make_polspectra()
make_channel_rows()
make_cubes()
place("bad/zeros.gz").write_bytes(gzip.compress(bytes(1 << 20)) * 500)
