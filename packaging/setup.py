"""Has CMake build the Python module for pip. The compiler and the libraries are the system's."""

import re
import subprocess
import sys
from pathlib import Path

from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext

ROOT = Path(__file__).resolve().parent.parent


class BuildWithCMake(build_ext):
    def run(self) -> None:
        folder = ROOT / "build" / "pip"
        settings = {
            "Python_EXECUTABLE": sys.executable,
            "VERDET_PYTHON_DIR": ".",
            "VERDET_WINDOW": "OFF",
            "CMAKE_COMPILE_WARNING_AS_ERROR": "OFF",
        }
        for arguments in (
            ["--preset", "release", "-B", folder, *(f"-D{name}={value}" for name, value in settings.items())],
            ["--build", folder, "--target", "verdet_python"],
            ["--install", folder, "--component", "python", "--strip", "--prefix", Path(self.build_lib).resolve()],
        ):
            subprocess.run(["cmake", *map(str, arguments)], cwd=ROOT, check=True)


setup(
    version=re.findall(r"project\(verdet VERSION (\S+)", (ROOT / "CMakeLists.txt").read_text())[0],
    packages=[],
    ext_modules=[Extension("verdet._core", sources=[])],
    cmdclass={"build_ext": BuildWithCMake},
)
