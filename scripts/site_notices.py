"""The licences of what a site's `engine` folder holds, from the packages that it is built with."""

import json
from pathlib import Path

from build_pyodide import NODE_PROJECT
from cross_build import PYODIDE_EMSCRIPTEN, PYODIDE_PYTHON, emscripten


def notices(packages: Path) -> str:
    """The sections to add to the page's own. `packages` is tarse.zip, unpacked."""
    pyodide = json.loads((NODE_PROJECT / "package.json").read_bytes())["dependencies"]["pyodide"]
    compiler = emscripten() / "lib" / f"emscripten-{PYODIDE_EMSCRIPTEN}"
    sections = [
        _section(
            f"Pyodide {pyodide} (MPL-2.0)",
            "The files in engine/ hold it compiled, less some unused modules. Its source is at "
            f"https://github.com/pyodide/pyodide/tree/{pyodide}",
            NODE_PROJECT / "LICENSE-pyodide.txt",
        ),
        _section(
            f"CPython {PYODIDE_PYTHON} (PSF-2.0)",
            "It is part of Pyodide. The notices of the software that it incorporates are at "
            f"https://docs.python.org/{PYODIDE_PYTHON}/license.html",
            emscripten() / "lib" / f"python{PYODIDE_PYTHON}" / "LICENSE.txt",
        ),
        _section(
            f"Emscripten {PYODIDE_EMSCRIPTEN} (MIT or NCSA)",
            "Its runtime is part of Pyodide.",
            compiler / "LICENSE",
        ),
        _section(
            "musl (MIT)",
            "It is Emscripten's C library.",
            compiler / "system/lib/libc/musl/COPYRIGHT",
        ),
    ]
    for package in sorted(packages.glob("*.dist-info")):
        files = sorted(filter(Path.is_file, (package / "licenses").rglob("*")))
        sections.append(_section(package.stem.replace("-", " "), "It is in engine/.", *files))
    return "".join(sections)


def _section(title: str, remark: str, *licences: Path) -> str:
    texts = (file.read_text(encoding="utf-8").rstrip() for file in licences)
    return "\n\n".join([f"\n## {title}", remark, *texts]) + "\n"
