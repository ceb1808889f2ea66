"""Prints the seconds that one of the module's functions takes on spectra in memory, at best of three."""

import importlib
import sys
import timeit

import h5py

module_folder, function_name, path = sys.argv[1:]
sys.path.insert(0, module_folder)
function = getattr(importlib.import_module("verdet"), function_name)
keys = ["freq_hz", "q", "u", "dq", "du"] + ([] if function_name == "synthesise" else ["i", "di"])
with h5py.File(path) as file:
    arrays = {key: file[key][:] for key in keys}
print(min(timeit.repeat(lambda: function(**arrays), number=1, repeat=3)))
