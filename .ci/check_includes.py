"""Checks that includes point one way, which linking static libraries does not. Run it at the top of the tree."""

import posixpath
import re
import sys
from collections.abc import Iterator
from pathlib import Path

WORKSPACES = [f"app/gui/{name}" for name in ("vet", "explain", "model", "demix", "learn")]

# The earlier folders of core that a folder may still not use.
KEPT_APART = {
    "core/ml": {"core/spectra", "core/image", "core/faraday"},
    "core/demix": {"core/faraday"},
    "core/formats": {"core/faraday", "core/ml", "core/demix"},
    "core/project": {"core/models"},
}
WITHOUT_QT = {"core/common", "core/spectra", "core/image", "core/faraday", "core/ml", "core/demix"}

QT = re.compile(r"Q[A-Zt]\w*(/.*)?|q[a-z_]+\.h")
FILE_LIBRARY = re.compile(r"(cfitsio|wcslib|hdf5|casacore)/.*|(fitsio|wcs|hdf5|H5|sqlite)\w*\.h")
INCLUDE = re.compile(r'\s*#\s*include\s*[<"]([^>"]+)[>"]')


def folder_of(path: str) -> str:
    """The part of the tree that the rules speak of, such as core/ml, widgets or app/gui/vet."""
    parts = path.split("/")[:-1]
    depth = 3 if parts[:2] == ["app", "gui"] else 2 if parts[0] in ("core", "app") else 1
    return "/".join(parts[:depth])


def allowed_folders(core: list[str]) -> dict[str, set[str]]:
    """What each folder may include besides itself, given core's folders in order."""
    allowed = {folder: set(core[:index]) - KEPT_APART.get(folder, set()) for index, folder in enumerate(core)}
    allowed["translations"] = set(core)
    allowed["widgets"] = allowed["app/cli"] = {*core, "translations"}
    allowed["app/python"] = {*core, "app/cli"}
    allowed["app/gui/document"] = {*core, "translations", "widgets"}
    for workspace in [*WORKSPACES, "app/gui/samp"]:
        allowed[workspace] = allowed["app/gui/document"] | {"app/gui/document"}
    allowed["app/gui/window"] = allowed["app/gui/vet"] | {*WORKSPACES, "app/gui/samp"}
    allowed["app/gui"] = allowed["app/gui/window"] | {"app/gui/window", "app/cli"}
    return allowed


def library_fault(folder: str, header: str, qt_core: set[str]) -> str | None:
    if FILE_LIBRARY.fullmatch(header):
        return None if folder == "core/formats" else "only core/formats may use a file format's library"
    if header == "qcustomplot.h":
        return None if folder == "widgets" else "only widgets may use QCustomPlot"
    if QT.fullmatch(header) and folder in WITHOUT_QT:
        return f"{folder} may not use Qt"
    if QT.fullmatch(header) and folder.startswith(("core/", "app/cli", "app/python")):
        return None if header.removeprefix("QtCore/") in qt_core else f"{folder} may use no more of Qt than Qt Core"
    return None


def faults(root: Path, qt_core: set[str]) -> Iterator[str]:
    """`qt_core` holds the names of Qt Core's headers."""
    order = (root / "core/CMakeLists.txt").read_text().split("set(core_folders", 1)[1].split(")")[0]
    allowed = allowed_folders([f"core/{name}" for name in order.split()])
    tops = ("core", "widgets", "app", "translations")
    for file in sorted(file for top in tops for kind in ("*.h", "*.cpp") for file in (root / top).rglob(kind)):
        path = file.relative_to(root).as_posix()
        folder = folder_of(path)
        if folder not in allowed:
            yield f"{path}: no rule says what {folder} may include"
            continue
        for number, line in enumerate(file.read_text(encoding="utf-8").splitlines(), 1):
            if not (match := INCLUDE.match(line)):
                continue
            header = match[1]
            if (file.parent / header).is_file():
                header = posixpath.normpath(posixpath.join(posixpath.dirname(path), header))
            if header.startswith(tuple(f"{top}/" for top in (*tops, "tests"))):
                used = folder_of(header)
                fault = None if used == folder or used in allowed[folder] else f"{folder} may not use {used}"
            else:
                fault = library_fault(folder, header, qt_core)
            if fault:
                yield f"{path}:{number}: {header}: {fault}"


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit("Usage: check_includes.py FOLDER_OF_QT_CORE_HEADERS")
    found = list(faults(Path.cwd(), {header.name for header in Path(sys.argv[1]).iterdir()}))
    sys.exit("\n".join(found) or None)
