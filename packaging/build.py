#!/usr/bin/env python3
"""Builds a wheel in target/wheels and an archive in target/archives for each system that is named.

It needs what packaging/requirements.txt lists, cargo-about, and Rust's standard library for each
target.
"""

import argparse
import hashlib
import os
import shutil
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
DOCUMENTS = ["README.md", "README.ko.md", "LICENSE", "LICENSE-CRATES.txt", "LICENSE-RUST.html"]
TARGETS = {
    "linux-x86_64": "x86_64-unknown-linux-gnu",
    "linux-aarch64": "aarch64-unknown-linux-gnu",
    "windows-x86_64": f"x86_64-pc-windows-{'msvc' if sys.platform == 'win32' else 'gnu'}",
    "macos-x86_64": "x86_64-apple-darwin",
    "macos-aarch64": "aarch64-apple-darwin",
}


def write_licences(system: str) -> None:
    """Those of what the binary holds, beside our own, where pyproject.toml looks for them."""
    command = ["cargo", "about", "generate", "--locked", "--fail", "--target", TARGETS[system]]
    command += ["--config", "packaging/about.toml", "--output-file", "LICENSE-CRATES.txt"]
    subprocess.run([*command, "packaging/about.hbs"], cwd=ROOT, check=True)
    sysroot = subprocess.check_output(["rustc", "--print", "sysroot"], text=True).strip()
    shutil.copy(Path(sysroot, "share/doc/rust/COPYRIGHT-library.html"), ROOT / "LICENSE-RUST.html")


def build_wheel(system: str, folder: Path) -> Path:
    target = TARGETS[system]
    command = [sys.executable, "-m", "maturin", "build", "--release"]
    command += ["--target", target, "--out", str(folder)]
    environment = dict(os.environ, CARGO_ZIGBUILD_PYTHON_PATH=sys.executable)
    if "linux" in target:
        # Zig links against glibc 2.17, whichever this machine has.
        command += ["--zig", "--compatibility", "manylinux2014"]
    elif "apple" in target and sys.platform != "darwin":
        command += ["--zig", "--", "-L", f"framework={ROOT / 'packaging/macos'}"]
    elif "msvc" in target:
        # A student's machine may lack Visual C++'s runtime.
        environment["RUSTFLAGS"] = "-C target-feature=+crt-static"
    subprocess.run(command, cwd=ROOT, env=environment, check=True)
    return next(folder.glob("*.whl"))


def build_archive(system: str, wheel: Path, folder: Path) -> Path:
    """Takes the binary from the wheel, so that the two cannot differ."""
    is_windows = system.startswith("windows")
    binary = folder / "contents" / ("yut.exe" if is_windows else "yut")
    binary.parent.mkdir()
    with zipfile.ZipFile(wheel) as contents:
        (inside,) = (name for name in contents.namelist() if "/scripts/" in name)
        binary.write_bytes(contents.read(inside))
    binary.chmod(0o755)
    for name in DOCUMENTS:
        shutil.copy(ROOT / name, binary.parent)
    name = f"yut-{wheel.name.split('-')[1]}-{system}"
    kind = "zip" if is_windows else "gztar"
    return Path(shutil.make_archive(str(folder / name), kind, binary.parent))


def keep(built: Path, folder: str) -> Path:
    kept = ROOT / "target" / folder / built.name
    kept.parent.mkdir(parents=True, exist_ok=True)
    shutil.copy(built, kept)
    print(kept)
    return kept


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("systems", nargs="+", choices=TARGETS)
    arguments = parser.parse_args()
    for system in arguments.systems:
        write_licences(system)
        with tempfile.TemporaryDirectory() as scratch:
            wheel = keep(build_wheel(system, Path(scratch)), "wheels")
            archive = keep(build_archive(system, wheel, Path(scratch)), "archives")
        digest = hashlib.sha256(archive.read_bytes()).hexdigest()
        Path(f"{archive}.sha256").write_bytes(f"{digest}  {archive.name}\n".encode())


if __name__ == "__main__":
    main()
