import tempfile
import unittest
from pathlib import Path

from check_includes import faults

RIGHT = """
    core/demix core/ml/a.h, core/table core/formats/fits/a.h, core/formats/fits fitsio.h, core/table QString,
    core/ml queue, app/cli QtCore/QString, widgets/plot qcustomplot.h, widgets/vet widgets/plot/a.h,
    app/gui/vet app/gui/document/a.h, app/gui/window app/gui/vet/a.h, app/gui app/gui/window/a.h"""
WRONG = """
    core/table core/models/a.h, core/ml core/spectra/a.h, core/demix core/faraday/a.h, core/formats core/ml/a.h,
    core/project core/models/a.h, core/faraday/steps QString, core/table QColor, app/cli QtWidgets/QWidget,
    core/table widgets/a.h, core/project sqlite3.h, app/cli hdf5.h, core/demix casacore/tables/Tables.h,
    widgets wcshdr.h, app/gui/vet qcustomplot.h, widgets/vet app/gui/document/a.h, app/cli app/gui/document/a.h,
    app/gui/document app/gui/vet/a.h, app/gui/vet app/gui/window/a.h, app/gui/vet app/gui/learn/a.h,
    app/gui/window app/cli/a.h, core/table tests/support/a.h, core/unlisted vector, core/table ../models/a.h"""


def faults_of(folder, header):
    with tempfile.TemporaryDirectory() as name:
        root = Path(name)
        for path, text in {
            "core/CMakeLists.txt": "set(core_folders common spectra faraday ml demix formats table models project)",
            "core/models/a.h": "",
            f"{folder}/b.cpp": f'#include "{header}"\n',
        }.items():
            (root / path).parent.mkdir(parents=True, exist_ok=True)
            (root / path).write_text(text)
        return list(faults(root, {"QString"}))


class Includes(unittest.TestCase):
    def test_right_ones_pass(self):
        for case in RIGHT.split(","):
            self.assertEqual(faults_of(*case.split()), [])

    def test_wrong_ones_are_caught(self):
        for case in WRONG.split(","):
            self.assertEqual(len(faults_of(*case.split())), 1, case)


if __name__ == "__main__":
    unittest.main()
