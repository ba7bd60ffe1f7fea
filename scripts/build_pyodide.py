"""Build tarse for a browser: Pyodide's own files, and tarse.zip to unpack into its site-packages.

The archive holds the library with its engine in WebAssembly, as byte code so that it starts sooner.
"""

import argparse
import gzip
import io
import os
import shutil
import subprocess
import sys
import tempfile
import zipfile
from importlib.metadata import version
from pathlib import Path

from cross_build import CHECKOUT, TOOLCHAINS, browser, build, need, run

NODE_PROJECT = CHECKOUT / "scripts" / "pyodide"
RUNTIME = (
    "pyodide.mjs",
    "pyodide.asm.js",
    "pyodide.asm.wasm",
    "pyodide-lock.json",
    "python_stdlib.zip",
)
NOT_FOR_A_BROWSER = ("cli", "display", "server", "daily/gcp")
DEPENDENCIES = ("chardet",)  # the others serve the terminal, the disk or the network
FIXED_TIME = (2020, 1, 1, 0, 0, 0)  # so that the same sources give the same archive

# Later releases of Hypothesis have compiled code.
TEST_PACKAGES = ("hypothesis==6.140.0", "pytest")
# The others start threads.
TESTS = ("kernels", "search_oracle", "search_reference", "boards_endgame")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--output", type=Path, default=CHECKOUT / "dist/pyodide", metavar="FOLDER")
    parser.add_argument("--wheel", type=Path, help="of cross_build.py, instead of building one")
    parser.add_argument(
        "--test", action="store_true", help="then run the engine's tests on it, in Node"
    )
    args, for_pytest = parser.parse_known_args()
    if for_pytest and not args.test:
        parser.error(f"arguments for pytest need --test: {' '.join(for_pytest)}")
    need("npm", "install Node")
    run("npm", "--prefix", NODE_PROJECT, "ci", "--no-audit", "--no-fund")
    args.output.mkdir(parents=True, exist_ok=True)
    for name in RUNTIME:
        shutil.copy(NODE_PROJECT / "node_modules" / "pyodide" / name, args.output)
    with tempfile.TemporaryDirectory(prefix="tarse-pyodide-") as scratch:
        wheel = args.wheel or build("browser", Path(scratch))
        pack(wheel, Path(scratch, "unpacked"), args.output / "tarse.zip")
    for name in (*RUNTIME, "tarse.zip"):
        size = len(gzip.compress((args.output / name).read_bytes()))
        print(f"{args.output / name}: {size / 1000:,.0f} kB gzipped", flush=True)
    return test(args.output.resolve(), for_pytest) if args.test else 0


def pack(wheel: Path, folder: Path, archive: Path) -> None:
    shutil.unpack_archive(wheel, folder, "zip")
    for package in NOT_FOR_A_BROWSER:
        shutil.rmtree(folder / "tarse" / package)
    pure = ["--no-deps", "--no-compile", "--platform", "any", "--only-binary", ":all:"]
    wanted = [f"{name}=={version(name)}" for name in DEPENDENCIES]
    run(browser().python, "-m", "pip", "install", *pure, "--target", folder, *wanted)
    shutil.rmtree(folder / "bin")
    compile_python(folder, "-o", "2")  # without docstrings
    archive.write_bytes(archived(folder, zipfile.ZIP_DEFLATED))


def compile_python(folder: Path, *more: str) -> None:
    options = ["-q", "-b", "-s", folder, "--invalidation-mode", "unchecked-hash", *more]
    # The columns of tracebacks would be a sixth of the download.
    run(browser().python, "-m", "compileall", *options, folder, PYTHONNODEBUGRANGES="1")


def archived(folder: Path, compression: int) -> bytes:
    """A zip of a folder, without the sources of its byte code."""
    with io.BytesIO() as content:
        with zipfile.ZipFile(content, "w") as target:
            for path in sorted(folder.rglob("*")):
                # The package reads its public names from its stub.
                source = path.suffix in (".py", ".pyi") and not path.match("tarse/__init__.pyi")
                if path.is_file() and not source:
                    entry = zipfile.ZipInfo(path.relative_to(folder).as_posix(), FIXED_TIME)
                    target.writestr(entry, path.read_bytes(), compression, 9)
        return content.getvalue()


def test(package: Path, for_pytest: list[str]) -> int:
    libraries = TOOLCHAINS / "pyodide-tests"
    pip = [browser().python, "-m", "pip", "install", "--upgrade", "--target", libraries]
    run(*pip, *TEST_PACKAGES)
    files = [f"tests/engine/test_{name}.py" for name in TESTS]
    pytest = ["-m", "pytest", "-q", "--capture=sys", "-p", "no:faulthandler", *files, *for_pytest]
    environment = os.environ | {"PYTHONPATH": str(libraries)}
    command = ["node", NODE_PROJECT / "run.mjs", package, *pytest]
    return subprocess.call(command, cwd=CHECKOUT, env=environment)


if __name__ == "__main__":
    sys.exit(main())
