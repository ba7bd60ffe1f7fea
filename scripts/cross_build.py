"""Build a wheel for another platform, on x86-64 Linux, into dist/.

The toolchains come from PyPI and, through micromamba, from conda-forge. They are kept in
build/toolchains, or in the folder that TARSE_TOOLCHAINS names.
"""

import argparse
import os
import re
import shlex
import shutil
import subprocess
import sys
import tomllib
from collections.abc import Callable
from importlib.metadata import version
from pathlib import Path
from typing import NamedTuple

CHECKOUT = Path(__file__).resolve().parent.parent
TOOLCHAINS = Path(os.environ.get("TARSE_TOOLCHAINS", CHECKOUT / "build" / "toolchains")).resolve()
PYTHON = f"{sys.version_info.major}.{sys.version_info.minor}"
ABI = PYTHON.replace(".", "")
GLIBC = "2.28"

# These three are fixed by the version of Pyodide in scripts/pyodide/package.json.
PYODIDE_PYTHON, PYODIDE_EMSCRIPTEN, PYODIDE_ABI = "3.13", "4.0.9", "2025_0"


class Toolchain(NamedTuple):
    python: Path  # runs setup.py
    environment: dict[str, str]
    with_page: bool = True


def windows() -> Toolchain:
    """setup.py picks the compiler itself, as it does on Windows."""
    return Toolchain(
        tools() / "python",
        {
            "_PYTHON_HOST_PLATFORM": "win-amd64",
            "SETUPTOOLS_EXT_SUFFIX": f".cp{ABI}-win_amd64.pyd",
            "TARSE_WINDOWS_PYTHON": str(windows_python()),
        },
    )


def arm() -> Toolchain:
    return _manylinux("aarch64", f"-I{arm_python()}/include/python{PYTHON}")


def linux() -> Toolchain:
    return _manylinux("x86_64", "")


def browser() -> Toolchain:
    """Side modules for Pyodide. A site brings its own page."""
    prefix = emscripten()
    python = _venv(f"build-{PYODIDE_PYTHON}", prefix / "bin" / "python") / "python"
    suffix = f".cpython-{PYODIDE_PYTHON.replace('.', '')}-wasm32-emscripten.so"
    environment = {
        "_PYTHON_HOST_PLATFORM": f"pyodide_{PYODIDE_ABI}_wasm32",
        "SETUPTOOLS_EXT_SUFFIX": suffix,
        "PATH": f"{prefix / 'bin'}{os.pathsep}{os.environ['PATH']}",
        "CC": "emcc",
        "CFLAGS": shlex.join(["-DNDEBUG", f"-I{_wasm32_headers(prefix)}"]),
        "CPPFLAGS": "",
        # From -O2 on, linking needs a newer wasm-opt than conda-forge pairs with this Emscripten.
        "LDSHARED": "emcc -O1 -sSIDE_MODULE=1 -sWASM_BIGINT -Wl,--strip-all",
    }
    return Toolchain(python, environment, with_page=False)


TARGETS: dict[str, Callable[[], Toolchain]] = {
    target.__name__: target for target in (windows, arm, linux, browser)
}


def build(target: str, folder: Path) -> Path:
    """Build from a copy of the working tree, as the build's own files differ by platform."""
    toolchain = TARGETS[target]()
    left_out = ["*.so", "__pycache__", "node_modules", *([] if toolchain.with_page else ["static"])]
    # Always the same path, so that Zig's cache spares it the files that have not changed.
    copy = CHECKOUT / "build" / f"wheel-{target}"
    shutil.rmtree(copy, ignore_errors=True)
    for tree in ("scripts", "src/tarse"):
        shutil.copytree(CHECKOUT / tree, copy / tree, ignore=shutil.ignore_patterns(*left_out))
    for file in ("setup.py", "pyproject.toml", "README.md", "LICENSE"):
        shutil.copy(CHECKOUT / file, copy)
    pip = [toolchain.python, "-m", "pip", "wheel", "--no-deps", "--no-build-isolation"]
    run(*pip, "--wheel-dir", copy / "dist", copy, **toolchain.environment)
    (wheel,) = (copy / "dist").glob("*.whl")
    folder.mkdir(parents=True, exist_ok=True)
    return Path(shutil.copy(wheel, folder))


def emscripten() -> Path:
    packages = f"emscripten={PYODIDE_EMSCRIPTEN}", f"python={PYODIDE_PYTHON}"
    return conda("emscripten", "linux-64", *packages)


def windows_python() -> Path:
    return conda(f"windows-{PYTHON}", "win-64", f"python={PYTHON}")


def arm_python() -> Path:
    packages = f"python={PYTHON}", f"sysroot_linux-aarch64={GLIBC}"
    return conda(f"arm-{PYTHON}", "linux-aarch64", *packages)


def tools() -> Path:
    """The programs of an environment with Zig's compiler, uv and auditwheel."""
    project = tomllib.loads((CHECKOUT / "pyproject.toml").read_text())
    (zig,) = (each for each in project["build-system"]["requires"] if each.startswith("ziglang"))
    return _venv(f"tools-{PYTHON}", Path(sys.executable), zig.partition(";")[0], "uv", "auditwheel")


def conda(name: str, platform: str, *packages: str) -> Path:
    def create(prefix: Path) -> None:
        need("micromamba", "see https://mamba.readthedocs.io")
        options = ["--yes", "--quiet", "--override-channels", "--channel", "conda-forge"]
        run("micromamba", "create", *options, "--prefix", prefix, "--platform", platform, *packages)

    return _provided(name, packages, create)


def need(program: str, remedy: str) -> None:
    if not shutil.which(program):
        sys.exit(f"This needs {program}: {remedy}")


def run(*command: object, **environment: str) -> str:
    """The output of a command, which is shown only if it fails."""
    words = [str(word) for word in command]
    inherited = {key: value for key, value in os.environ.items() if key != "PYTHONPATH"}
    result = subprocess.run(words, capture_output=True, text=True, env=inherited | environment)
    if result.returncode:
        sys.exit(f"{shlex.join(words)} failed:\n{result.stdout}{result.stderr}")
    return result.stdout


def _manylinux(processor: str, flags: str) -> Toolchain:
    python = tools() / "python"
    zig = shlex.join(
        [str(python), "-m", "ziglang", "cc", "-target", f"{processor}-linux-gnu.{GLIBC}"]
    )
    environment = {
        "_PYTHON_HOST_PLATFORM": f"manylinux_{GLIBC.replace('.', '_')}_{processor}",
        "SETUPTOOLS_EXT_SUFFIX": f".cpython-{ABI}-{processor}-linux-gnu.so",
        "CC": zig,
        "CFLAGS": f"-DNDEBUG {flags and shlex.quote(flags)}",
        "LDSHARED": f"{zig} -shared -s",
    }
    return Toolchain(python, environment)


def _wasm32_headers(prefix: Path) -> Path:
    """The headers of a 64-bit Python, set for 32 bits. Pyodide's own are on no package registry."""
    headers = TOOLCHAINS / "wasm32-headers"
    shutil.copytree(prefix / "include" / f"python{PYODIDE_PYTHON}", headers, dirs_exist_ok=True)
    config = (headers / "pyconfig.h").read_text()
    words = "LONG|SIZE_T|PTHREAD_T|UINTPTR_T|VOID_P"
    config = re.sub(rf"(#define (SIZEOF|ALIGNOF)_({words})) 8", r"\1 4", config)
    config = config.replace("ALIGNOF_MAX_ALIGN_T 16", "ALIGNOF_MAX_ALIGN_T 8")
    config = re.sub(r"#define HAVE_(GCC_ASM_FOR_\w+|\w*UINT128_T) 1\n", "", config)
    (headers / "pyconfig.h").write_text(config)
    return headers


def _venv(name: str, python: Path, *more: str) -> Path:
    """The programs of an environment that has this one's versions of the build's requirements."""
    packages = (*(f"{each}=={version(each)}" for each in ("Cython", "setuptools")), *more)

    def create(prefix: Path) -> None:
        run(python, "-m", "venv", prefix)
        run(prefix / "bin" / "python", "-m", "pip", "install", *packages)

    return _provided(name, packages, create) / "bin"


def _provided(name: str, packages: tuple[str, ...], create: Callable[[Path], None]) -> Path:
    prefix, wanted = TOOLCHAINS / name, "\n".join(packages)
    record = prefix / ".packages"
    if not record.exists() or record.read_text() != wanted:
        print(f"Installing {', '.join(packages)} into {prefix}", file=sys.stderr)
        shutil.rmtree(prefix, ignore_errors=True)
        create(prefix)
        record.write_text(wanted)
    return prefix


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("target", choices=TARGETS)
    parser.add_argument("--output", type=Path, default=CHECKOUT / "dist", metavar="FOLDER")
    args = parser.parse_args()
    print(build(args.target, args.output))


if __name__ == "__main__":
    main()
