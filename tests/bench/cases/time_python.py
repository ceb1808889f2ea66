"""Prints the seconds that a call of the module takes, at best of three, or of fewer when they are slow.

The arguments are the module's folder, the function, its keywords as JSON, and a file. Spectra are passed as arrays.
"""

import importlib
import json
import sys
import timeit

import h5py

module_folder, function_name, keywords_json, path = sys.argv[1:]
sys.path.insert(0, module_folder)
function = getattr(importlib.import_module("verdet"), function_name)
keywords = json.loads(keywords_json)
if function_name == "export":
    keywords["project"] = path
else:
    keys = ["freq_hz", "q", "u", "dq", "du"] + ([] if function_name == "synthesise" else ["i", "di"])
    with h5py.File(path) as file:
        keywords |= {key: file[key][:] for key in keys}

times_s: list[float] = []
while len(times_s) < 3 and sum(times_s) < 1.5:
    times_s.append(timeit.timeit(lambda: function(**keywords), number=1))
print(min(times_s))
