import json
import os
import re
import shutil
import signal
import subprocess
import sys
import threading
import tracemalloc
from pathlib import Path

import astropy.units as units
import h5py
import numpy as np
import pytest
import verdet
from astropy.table import Table

FLUXES = ("q", "u", "i", "dq", "du", "di")


def cli(*arguments):
    return subprocess.run([os.environ["VERDET_CLI"], *map(str, arguments)], capture_output=True, check=True).stdout


@pytest.fixture(scope="module")
def survey(tmp_path_factory):
    path = tmp_path_factory.mktemp("survey") / "demo.h5"
    cli("simulate", "--preset", "demo", "-n", 270, "-o", path)
    return path


@pytest.fixture(scope="module")
def arrays(survey):
    with h5py.File(survey) as file:
        wanted = ("freq_hz", "channel_width_hz", "name", "ra_deg", "dec_deg", "leakage", *FLUXES)
        return {key: file[key][:] for key in wanted if key in file}


@pytest.fixture(scope="module")
def few(arrays):
    return {"freq_hz": arrays["freq_hz"]} | {key: arrays[key][:6] for key in FLUXES}


def assert_same(ours, theirs, but=()):
    for key in ours.keys() - set(but):
        np.testing.assert_array_equal(ours[key], theirs[key], err_msg=key)


def test_classify_gives_the_command_lines_table(survey, arrays, tmp_path):
    cli("classify", survey, "--prior", 0.2, "--exclude-depths", "-5,5", "--as-given", "-o", tmp_path / "t.fits")
    options = {"prior": 0.2, "exclude_depths": (-5, 5), "as_given": True, "phi_max": None}
    ours = verdet.classify(survey, **options)
    assert list(ours["name"]) == [name.decode() for name in arrays["name"]]

    theirs = Table.read(tmp_path / "t.fits", mask_invalid=False, character_as_bytes=False)
    assert list(ours) == theirs.colnames
    theirs = theirs[np.argsort(theirs["name"])[np.argsort(np.argsort(ours["name"]))]]
    for key in theirs.colnames:
        column = np.ma.array(theirs[key])
        if column.dtype.kind == "U":
            assert [text.rstrip() for text in column.filled("")] == list(ours[key]), key
        else:
            np.testing.assert_array_equal(ours[key], column.astype(float).filled(np.nan), err_msg=key)
    assert_same(verdet.classify(**arrays, **options), ours, but=["file"])
    assert Table(ours, units=ours.units)["rm"].unit == units.rad / units.m**2


def test_every_option_of_a_command_is_a_keyword():
    for function in (verdet.classify, verdet.measure, verdet.fit, verdet.explain, verdet.export):
        names = set(re.findall(r"^  (?:-\w,)?--([a-z-]+)", cli(function.__name__, "--help").decode(), re.M)) - {"help"}
        assert "threads" in names
        assert names == {key.replace("_", "-") for key in re.findall(r"^    (\w+)=", function.__doc__, re.M)}


def test_any_layout_of_the_same_numbers_gives_the_same_table(few):
    expected = verdet.classify(**few)
    order = np.random.default_rng(1).permutation(len(few["freq_hz"]))
    layouts = [
        lambda array: array.astype(np.float64),
        lambda array: array.astype(array.dtype.newbyteorder()),
        lambda array: array[..., ::-1],
        lambda array: array[..., order],
        np.asfortranarray,
        lambda array: array.tolist(),
        lambda array: np.ma.array(np.nan_to_num(array, nan=7), mask=np.isnan(array)),
    ]
    for layout in layouts:
        assert_same(verdet.classify(**{key: layout(array) for key, array in few.items()}), expected)


def test_errors_may_be_shared_and_one_source_may_be_flat(few):
    freq_hz, q, u = few["freq_hz"], few["q"], few["u"]
    expected = verdet.classify(freq_hz, q, u, dq=np.full(q.shape, 0.25), du=np.full(q.shape, 0.25))
    for shape in ((), (len(q),), (len(q), 1), (len(freq_hz),), (1, len(freq_hz))):
        assert_same(verdet.classify(freq_hz, q, u, dq=np.full(shape, 0.25), du=0.25), expected)
    one = verdet.classify(freq_hz, q[2], u[2], dq=0.25, du=0.25, name="Süd ★")
    assert one["name"] == ["Süd ★"] and one["rm"] == expected["rm"][2]
    assert len(verdet.classify(freq_hz, q[:0], u[:0])["rm"]) == 0


def test_units_are_heeded(few):
    fluxes = {key: few[key] * 1000 * units.mJy / units.beam for key in FLUXES} | {"i": few["i"] * units.Jy}
    shares = {key: 100 * few[key] / few["i"] * units.percent for key in ("q", "u", "dq", "du")}
    expected = verdet.classify(**few)
    for stated in (fluxes, shares):
        ours = verdet.classify(**few | stated | {"freq_hz": (few["freq_hz"] * units.Hz).to("MHz")})
        for key in ("rm", "polint", "fracpol"):
            np.testing.assert_allclose(ours[key], expected[key], rtol=1e-3)


def test_a_filler_is_a_blank_as_in_a_file_and_stays_in_the_array(few):
    filled = {key: few[key].copy() for key in FLUXES}
    for array in filled.values():
        array[:, 20:70] = -999
    blank = {key: np.where(array == -999, np.nan, array) for key, array in filled.items()}
    assert_same(verdet.classify(**few | filled), verdet.classify(**few | blank))
    assert (filled["q"][:, 20:70] == -999).all()


def test_arrays_are_not_copied(few):
    q = np.tile(few["q"], (200, 1))
    for array in (q, q.astype(np.float64)):
        tracemalloc.start()
        verdet.synthesise(few["freq_hz"], array, array, dq=1.0, phi_max=100)
        assert tracemalloc.get_traced_memory()[1] < q.nbytes / 10
        tracemalloc.stop()


@pytest.mark.parametrize("weights", ["variance", "uniform"])
def test_synthesis_is_the_direct_sum(few, weights):
    q = few["q"].copy()
    q[0] = np.nan
    ours = verdet.synthesise(**few | {"q": q}, weights=weights, phi_max=900, phi_step=3)
    np.testing.assert_allclose(ours["depth_rad_m2"], np.arange(-900, 901, 3))
    assert np.isnan(ours["fdf"][0]).all() and np.isnan(ours["lambda0_sq_m2"][0])
    lambda2_m2 = (299792458 / few["freq_hz"]) ** 2
    for row in range(1, len(q)):
        used = np.isfinite(q[row])
        weight = (few["dq"][row, used] + few["du"][row, used]) ** (-2.0 if weights == "variance" else 0.0)
        reference_m2 = np.average(lambda2_m2[used], weights=weight)
        turns = np.exp(-2j * np.outer(ours["depth_rad_m2"], lambda2_m2[used] - reference_m2))
        direct = turns @ (weight * (q[row] + 1j * few["u"][row])[used]) / weight.sum()
        assert abs(ours["fdf"][row] - direct).max() < 1e-4 * abs(direct).max()
        assert ours["lambda0_sq_m2"][row] == pytest.approx(reference_m2)


def test_curves_are_a_row_of_the_written_arrays(survey, tmp_path):
    assert verdet.measure(survey, output=tmp_path / "curves.h5") == []
    with h5py.File(tmp_path / "curves.h5") as file:
        name = file["name"].asstr()[200]
        ours = verdet.curves(survey, source=name)
        assert ours.keys() == file.keys() and ours["name"] == name
        theirs = {key: file[key][:] if key == "depth_rad_m2" else file[key][200] for key in file}
    assert_same(ours, theirs, but=["name", "flags"])


@pytest.mark.filterwarnings("ignore:.*poorly")
def test_measure_fit_and_explain_give_the_command_lines_json(tmp_path):
    path = tmp_path / "-two.h5"
    cli("simulate", "--preset", "possum", "-n", 2, "-o", path)

    def lines(*arguments):
        return [json.loads(line) for line in cli(*arguments).splitlines()]

    assert verdet.measure(tmp_path.glob("*.h5")) == lines("measure", path)
    assert verdet.fit([path], models=["m1", "m2"]) == lines("fit", path, "--models", "m1,m2")
    with pytest.warns(verdet.Note, match="the first of 2"):
        assert [verdet.explain(path)] == lines("explain", path)


def test_export_gives_a_projects_labels(tmp_path):
    project = (
        Path(shutil.copytree(Path(__file__).parent.parent / "fixtures/project_1", tmp_path / "p")) / "field.verdet"
    )
    expected = dict(line.split(",") for line in cli("export", project, "--keep", "name,label").decode().split()[1:])
    ours = verdet.export(project)
    assert dict(zip(ours["name"], ours["label"], strict=True)) == expected and any(expected.values())
    for name, masked in zip(ours["name"], ours["user_mask"], strict=True):
        assert (verdet.curves(project, source=name)["mask"] == 3).any() == bool(masked)


def test_mistakes_are_exceptions_with_verdets_messages(survey, few, tmp_path):
    for change, message in [
        ({"prior": 2}, "--prior: The value must be at most 1"),
        ({"prior": True}, "is not a number"),
        ({"as_given": "no"}, "True or False"),
        ({"filter": "snr >"}, "snr >"),
        ({"q": few["q"].T}, "Give each source a row"),
        ({"u": None}, "both q and u"),
        ({"u": few["u"] * 1j}, "real numbers"),
        ({"name": ["one"]}, "6 are expected"),
        ({"freq_hz": few["freq_hz"] / 1e9}, "in Hz"),
        ({"freq_hz": few["freq_hz"] * units.m}, "cannot be converted"),
        ({"freq_hz": survey}, "Files hold their own"),
    ]:
        with pytest.raises(verdet.UsageError, match=message):
            verdet.classify(**few | change)
    with pytest.raises(TypeError, match="phi_max"):
        verdet.classify(**few, phimax=3)
    with pytest.raises(verdet.FileError, match="missing.txt") as caught:
        verdet.classify([survey, tmp_path / "missing.txt"])
    assert len(caught.value.partial["name"]) == 270


def test_other_threads_run_meanwhile_and_ctrl_c_interrupts(few):
    # Minutes of work, were it not stopped.
    endless = {key: np.broadcast_to(few[key][0], (1_000_000, len(few["freq_hz"]))) for key in FLUXES}
    threading.Timer(0.3, os.kill, [os.getpid(), signal.SIGINT]).start()
    with pytest.raises(KeyboardInterrupt):
        verdet.fit(few["freq_hz"], **endless)
    assert len(verdet.classify(**few)["rm"]) == 6


def test_it_needs_no_display_and_may_be_imported_before_h5py(survey, tmp_path):
    script = f"""
import verdet, h5py, shutil
shutil.copy({str(survey)!r}, "-a.h5")
with h5py.File("-a.h5", "r+") as file:
    del file["name"]
    file["name"] = ["é%d" % k for k in range(270)]
with h5py.File("-a.h5") as file:
    assert list(verdet.classify("-a.h5")["name"]) == list(file["name"].asstr())
"""
    environment = {key: os.environ[key] for key in ("PYTHONPATH", "XDG_CACHE_HOME")} | {"LANG": "C.UTF-8"}
    subprocess.run([sys.executable, "-B", "-c", script], cwd=tmp_path, env=environment, check=True)
