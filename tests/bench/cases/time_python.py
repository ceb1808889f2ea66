"""Prints the seconds that one of the module's functions takes on spectra in memory, at best of three."""

import importlib
import sys
import timeit

import h5py

module_folder, function_name, path = sys.argv[1:]
sys.path.insert(0, module_folder)
function = getattr(importlib.import_module("verdet"), function_name)
with h5py.File(path) as file:
    arrays = {key: file[key][:] for key in ("freq_hz", "i", "q", "u", "di", "dq", "du")}
print(min(timeit.repeat(lambda: function(**arrays), number=1, repeat=3)))
