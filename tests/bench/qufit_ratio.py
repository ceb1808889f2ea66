"""Times posteriors by Verdet and by RM-Tools' qufit on one spectrum, in CPU seconds on one thread.

Usage: qufit_ratio.py VERDET_CLI, with a Python that has RM-Tools, bilby and pymultinest.
"""

import json
import os
import resource
import subprocess
import sys
import tempfile
from pathlib import Path

import numpy as np

# Verdet's time is short enough to vary, so it is the median of this many runs.
RUNS = 5

# bilby's list of loaded modules fails on the key that qufit gives its model. Only the sampler is timed.
QUFIT = """
import sys, time, bilby
from RMtools_1D import do_QUfit_1D_mnest as qufit
bilby.core.sampler.loaded_modules_dict = dict
run_sampler = bilby.run_sampler
def timed(**options):
    start = time.process_time()
    result = run_sampler(**options | {"plot": False})
    print("TIMED", time.process_time() - start, result.log_evidence, flush=True)
    sys.exit()
bilby.run_sampler = timed
qufit.main()
"""


def write_spectrum(path: Path) -> None:
    """A screen at 50 rad/m2 and half of one at -60, at S/N 50 in 288 channels."""
    freq_hz = np.linspace(800e6, 1087e6, 288)
    lambda2_m2 = (299792458 / freq_hz) ** 2
    sky = 0.1 * np.exp(2j * (0.5 + 50 * lambda2_m2)) + 0.05 * np.exp(2j * (1.3 - 60 * lambda2_m2))
    errors = np.full((3, freq_hz.size), 0.1 * np.sqrt(freq_hz.size) / 50) * [[0.001], [1], [1]]
    stokes = np.array([np.ones(freq_hz.size), sky.real, sky.imag]) + np.random.default_rng(1).normal(0, errors)
    np.savetxt(path, np.vstack([freq_hz, stokes, errors]).T)


def run(command: list[str], folder: str) -> tuple[float, str]:
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    environment = os.environ | {"OMP_NUM_THREADS": "1", "MPLBACKEND": "Agg"}
    output = subprocess.run(command, cwd=folder, env=environment, capture_output=True, text=True, check=True).stdout
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime, output


def main(verdet_cli: str) -> None:
    with tempfile.TemporaryDirectory() as folder:
        write_spectrum(Path(folder, "pair.dat"))
        for number in ("1", "2", "11"):
            options = ["--sampler", "pymultinest", "--nlive", "1000"]
            _, output = run([sys.executable, "-c", QUFIT, "pair.dat", "-m", number, *options], folder)
            theirs_s, their_evidence = map(float, output.rpartition("TIMED")[2].split()[:2])
            print(f"m{number}: qufit's sampler {theirs_s:.1f} s, log evidence {their_evidence:.2f}")
            fit = [verdet_cli, "fit", "--threads", "1", "--posterior", "--priors", "rm-tools", "--models", f"m{number}"]
            for name, command in (("by default", fit), ("as given", [*fit, "--as-given"])):
                ours_s, output = sorted(run([*command, "pair.dat"], folder) for _ in range(RUNS))[RUNS // 2]
                evidence = json.loads(output)["models"][f"m{number}"]["log_evidence"]
                print(
                    f"  all of verdet-cli, {name}: {ours_s:.3f} s, ratio {theirs_s / ours_s:.0f}, "
                    f"log evidence {evidence:.2f}",
                    flush=True,
                )


if __name__ == "__main__":
    main(str(Path(sys.argv[1]).resolve()))
