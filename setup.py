"""Builds the Python extension with the library inside it. The rest is in pyproject.toml."""
from __future__ import annotations

import os
import re
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext
from setuptools.errors import PlatformError

VERSION = re.findall(r"AC_INIT\(\[onag\], \[(.*?)\]", Path("configure.ac").read_text())[0]

ADVICE = """
onag cannot be built, since {} is missing or cannot be linked. Install:

    Debian 12     apt install gcc python3-dev libgmp-dev libmpfr-dev libflint-dev \\
                      libcalcium-dev libflint-arb-dev libantic-dev
    with FLINT 3  apt install gcc python3-dev libgmp-dev libmpfr-dev libflint-dev
    conda-forge   conda install c-compiler gmp mpfr libflint

For libraries elsewhere, set CPPFLAGS=-IDIR/include and LDFLAGS='-LDIR/lib -Wl,-rpath,DIR/lib'.
"""


def listed_files(variable: str) -> list[str]:
    """The files that the fragments of Makefile.am add to a variable."""
    fragments = re.findall(r"^include (\S+)", Path("Makefile.am").read_text(), re.M)
    text = "".join(Path(path).read_text() for path in fragments if Path(path).exists())
    lists = re.findall(rf"^{variable} \+?=(.*)", text.replace("\\\n", " "), re.M)
    return " ".join(lists).split()


class BuildWithLibrary(build_ext):  # type: ignore[misc]
    def links(self, header: str, function: str, libraries: list[str]) -> bool:
        with tempfile.TemporaryDirectory() as folder:
            source = Path(folder, "probe.c")
            source.write_text(f"#include <{header}>\nvoid *volatile probe = (void *){function};\n")
            command = [*self.compiler.linker_so, "-fPIC", source, "-o", source.with_suffix(".so")]
            command += [f"-I{path}" for path in self.compiler.include_dirs]
            command += [f"-L{path}" for path in self.compiler.library_dirs]
            command += [f"-l{library}" for library in libraries]
            try:
                return subprocess.run(command, capture_output=True).returncode == 0
            except FileNotFoundError:
                return False

    def require(self, name: str, header: str, function: str, *choices: list[str]) -> list[str]:
        for libraries in choices:
            if self.links(header, function, libraries):
                return libraries
        raise PlatformError(ADVICE.format(name))

    def configure(self, extension: Extension) -> None:
        """Finds what configure.ac finds."""
        self.require("a C compiler", "stdlib.h", "free", [])
        self.require("Python.h", "Python.h", "0", [])
        libraries = self.require("GMP", "gmp.h", "mpz_init", ["gmp"])
        libraries += self.require("MPFR", "mpfr.h", "mpfr_init2", ["mpfr"])
        libraries += self.require("FLINT", "flint/fmpz.h", "fmpz_set", ["flint"])
        if not self.links("flint/ca.h", "ca_init", []):
            choices = [["calcium", "antic", arb] for arb in ("flint-arb", "arb")]
            libraries += self.require("Calcium", "calcium/ca.h", "ca_init", *choices)
            extension.define_macros.append(("SEPARATE_CALCIUM", "1"))
        if self.links("pthread.h", "pthread_getattr_np", []):
            extension.define_macros.append(("HAVE_PTHREAD_GETATTR_NP", "1"))
        if self.links("iconv.h", "iconv_open", ["iconv"]):
            libraries.append("iconv")
        extension.libraries = [*reversed(libraries), "m"]

    def build_extension(self, extension: Extension) -> None:
        self.compiler.linker_so.append("-D_GNU_SOURCE")
        self.configure(extension)
        compile_in_turn = self.compiler.compile

        def compile_at_once(sources: list[str], **options: Any) -> list[str]:
            with ThreadPoolExecutor(os.cpu_count()) as pool:
                jobs = [pool.submit(compile_in_turn, [source], **options) for source in sources]
                return [path for job in jobs for path in job.result()]

        self.compiler.compile = compile_at_once
        super().build_extension(extension)

    def run(self) -> None:
        super().run()
        folder = Path(self.get_ext_fullpath("onag._core")).parents[1]
        script = "import onag; onag.catalogue.write_stubs()"
        subprocess.run([sys.executable, "-B", "-c", script], cwd=folder, check=True)


FILES = listed_files("libonag_la_SOURCES") + listed_files("python_extension_files")

setup(
    version=VERSION,
    ext_modules=[
        Extension(
            "onag._core",
            sources=[path for path in FILES if path.endswith(".c")],
            depends=[path for path in FILES if not path.endswith(".c")],
            include_dirs=[".", "include"],
            define_macros=[
                ("Py_LIMITED_API", "0x03090000"),
                ("_GNU_SOURCE", "1"),
                ("NDEBUG", "1"),
                ("PACKAGE_VERSION", f'"{VERSION}"'),
            ],
            extra_compile_args=["-std=c11", "-pthread", "-fvisibility=hidden", "-g0"],
            # Calls within the module must not go to a libonag that the process has loaded too.
            extra_link_args=["-pthread", *["-Wl,-Bsymbolic"] * (sys.platform == "linux")],
            py_limited_api=True,
        )
    ],
    cmdclass={"build_ext": BuildWithLibrary},
    options={"build": {"build_base": "build/pip"}, "bdist_wheel": {"py_limited_api": "cp39"}},
)
