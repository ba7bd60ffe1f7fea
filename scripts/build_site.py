"""Build the static site: the page, the engine and the service worker.

Its `data` folder is left as it is. `python -m tarse.site` fills that.
"""

import argparse
import base64
import gzip
import hashlib
import json
import re
import shutil
import sys
import tempfile
import zipfile
from collections import defaultdict
from pathlib import Path
from typing import Any

from build_pyodide import RUNTIME, archived, compile_python
from cross_build import CHECKOUT, run
from site_notices import notices

from tarse.site.refresh import BUILD, library_digest

WEB = CHECKOUT / "web"
PAGE, SERVICE_WORKER = "index.html", "sw.js"
Packed = dict[str, dict[str, Any]]  # the path and the size of each file, by its name
# The larger parts of Python's own library that nothing in the site imports.
UNUSED_MODULES = [
    "_markupbase", "_pydatetime", "_pyio", "_pyrepl", "argparse", "bdb", "cProfile", "cmd",
    "compileall", "configparser", "ctypes", "difflib", "doctest", "email", "filecmp", "fileinput",
    "ftplib", "gettext", "html/parser", "http/client", "http/cookie*", "http/server", "imaplib",
    "logging/config", "logging/handlers", "mailbox", "mimetypes", "modulefinder", "multiprocessing",
    "netrc", "optparse", "pdb", "pickle", "pickletools", "plistlib", "poplib", "profile", "pstats",
    "pyclbr", "pydoc", "shelve", "smtplib", "socketserver", "stringprep", "symtable", "tabnanny",
    "tarfile", "timeit", "tomllib", "trace", "tracemalloc", "unittest", "urllib/request",
    "urllib/robotparser", "uuid", "wave", "wsgiref", "xml", "xmlrpc", "zipapp", "zoneinfo",
    "encodings/cp[578]??", "encodings/cp1[01]??", "encodings/cp125[03-8]", "encodings/iso8859_*",
    "encodings/koi8_*", "encodings/mac_*",
]  # fmt: skip
# What few players use is fetched when Python misses it, by the name of the module or the file.
ON_DEMAND = re.compile(r"^chardet|english-\d+\.txt\.gz$")
# Pyodide's code, with the extension and the media subtype that a host knows it by.
CODE = {
    "pyodide.mjs": ("js", "javascript"),
    "pyodide.asm.js": ("js", "javascript"),
    "pyodide.asm.wasm": ("wasm", "wasm"),
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--output", type=Path, default=CHECKOUT / "dist/site", metavar="FOLDER")
    parser.add_argument(
        "--pyodide",
        type=Path,
        default=CHECKOUT / "dist/pyodide",
        metavar="FOLDER",
        help="as build_pyodide.py made it from this checkout",
    )
    args = parser.parse_args()
    if args.output.exists() and any(args.output.iterdir()) and not (args.output / BUILD).exists():
        sys.exit(f"{args.output} holds something other than a site: name an empty folder")
    with tempfile.TemporaryDirectory(prefix="tarse-site-") as scratch:
        site = Path(scratch, "site")
        vite = ["--config", "vite.site.config.ts", "--outDir", site]
        run("npm", "--prefix", WEB, "run", "build", "--", *vite)
        shutil.copytree(WEB / "site", site, dirs_exist_ok=True)
        packages = Path(scratch, "packages")
        shutil.unpack_archive(args.pyodide / "tarse.zip", packages)
        with (site / "licenses.txt").open("a", encoding="utf-8") as licenses:
            licenses.write(notices(packages))
        extras = bundles(packages)
        engine = runtime(args.pyodide, Path(scratch, "standard")) | {"tarse": extras.pop("tarse")}
        seal(site, packed(engine, site), packed(extras, site))
        for folder in ("assets", "engine"):
            shutil.rmtree(args.output / folder, ignore_errors=True)
        shutil.copytree(site, args.output, dirs_exist_ok=True)
    print(f"Built {args.output}")


def runtime(pyodide: Path, standard: Path) -> dict[str, bytes]:
    """Pyodide, less what the site has no use for."""
    files = {name: (pyodide / name).read_bytes() for name in RUNTIME}
    lock = json.loads(files["pyodide-lock.json"]) | {"packages": {}}
    files["pyodide-lock.json"] = json.dumps(lock).encode()

    shutil.unpack_archive(pyodide / "python_stdlib.zip", standard)
    for name in UNUSED_MODULES:
        for path in (*standard.glob(name), *standard.glob(f"{name}.py")):
            shutil.rmtree(path) if path.is_dir() else path.unlink(missing_ok=True)
    compile_python(standard, "-o", "2")  # without docstrings, which only Pyodide's own code reads
    compile_python(standard, "-f", "-x", "^(?!.*/_?pyodide/)")
    # Gzip does better on a whole archive than zip does on each file.
    return files | {"python_stdlib.zip": archived(standard, zipfile.ZIP_STORED)}


def bundles(packages: Path) -> dict[str, bytes]:
    """`tarse`, and each part that is fetched on demand. The worker unpacks them without Python.

    A bundle is a line of JSON with the size of each file by its path, and then the files.
    """
    parts = defaultdict[str, dict[str, bytes]](dict)
    for path in sorted(filter(Path.is_file, packages.rglob("*"))):
        if ".dist-info/" not in (name := path.relative_to(packages).as_posix()):
            part = ON_DEMAND.search(name)
            parts[part[0] if part else "tarse"][name] = path.read_bytes()
    return {part: _bundle(files) for part, files in parts.items()}


def _bundle(files: dict[str, bytes]) -> bytes:
    sizes = json.dumps({name: len(content) for name, content in files.items()})
    return b"".join([sizes.encode(), b"\n", *files.values()])


def packed(files: dict[str, bytes], site: Path) -> Packed:
    """Gzipped here, as many hosts compress no WebAssembly. One might unpack a name in `.gz`.

    Code is also there as it is, for the hosts that do: see `EngineFile` in web/src/site/build.ts.
    """
    (site / "engine").mkdir(exist_ok=True)
    listed: Packed = {}
    for name, content in files.items():
        stem = f"engine/{name.removesuffix('.gz')}-{hashlib.sha256(content).hexdigest()[:12]}"
        path = f"{stem}.bin"
        size = (site / path).write_bytes(gzip.compress(content, mtime=0))
        listed[name] = {"path": path, "bytes": size}
        if name in CODE:
            extension, subtype = CODE[name]
            size = (site / (path := f"{stem}.{extension}")).write_bytes(content)
            listed[name]["plain"] = {"path": path, "bytes": size, "subtype": subtype}
    return listed


def seal(site: Path, engine: Packed, extras: Packed) -> None:
    """Name the build by all of its files, and tell the page and the service worker of them."""
    files = {
        path.relative_to(site).as_posix(): _integrity(path)
        for path in sorted(site.rglob("*"))
        if path.is_file()
    }
    name = hashlib.sha256(json.dumps(files).encode()).hexdigest()[:12]
    kept_if_used = [file["path"] for file in extras.values()]
    kept_plain = [file["path"] for file in engine.values() if "plain" in file]
    for path in (SERVICE_WORKER, *kept_if_used, *kept_plain):
        del files[path]
    named = {"version": 1, "id": name, "library": library_digest()}
    build = json.dumps(named | {"engine": engine, "extras": extras})
    (site / BUILD).write_text(build)
    tag = f'  <script id="build" type="application/json">{build}</script>\n  </head>'
    (site / PAGE).write_bytes((site / PAGE).read_bytes().replace(b"</head>", tag.encode()))
    listed = f"const BUILD = {json.dumps({'id': name, 'files': files, 'extras': kept_if_used})};\n"
    (site / SERVICE_WORKER).write_bytes(listed.encode() + (site / SERVICE_WORKER).read_bytes())


def _integrity(file: Path) -> str:
    return f"sha256-{base64.b64encode(hashlib.sha256(file.read_bytes()).digest()).decode()}"


if __name__ == "__main__":
    main()
