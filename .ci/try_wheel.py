"""Installs this system's wheel and archive as a new user would, and judges with each.

Usage: python .ci/try_wheel.py FOLDER. It happens outside the checkout, with no Rust.
"""

import json
import os
import shutil
import subprocess
import sys
import tempfile
import venv
from pathlib import Path

REPOSITORY = Path(__file__).resolve().parent.parent
MOST_WHEEL_BYTES = 8 << 20
# What stands in the name of this system's wheel, and in that of its archive.
WHEEL, ARCHIVE = {
    "linux": ("*manylinux*.whl", "*linux*.tar.gz"),
    "darwin": ("*macosx*.whl", "*darwin.tar.gz"),
    "win32": ("*win_*.whl", "*windows*.zip"),
}[sys.platform]


def check_judging(command: list[str], path: list[str]) -> None:
    ran = subprocess.run(
        [*command, "judge", "bomberman", "내 풀이.py", "--json"],
        env=os.environ | {"PATH": os.pathsep.join(path)},
        stdin=subprocess.DEVNULL,
        capture_output=True,
        encoding="utf-8",
        errors="replace",
        check=False,
    )
    assert ran.returncode == 1 and ran.stdout, ran
    report = json.loads(ran.stdout)
    assert [it["id"] for it in report["mistakes"]] == ["blast-in-place"], report
    assert len(report["counterexample"]["input"]) < 20, report
    print("judged with", ascii(command[1:] or Path(command[0]).parent.name))


def try_in(home: Path, wheel: Path, archive: Path) -> None:
    os.environ["GRIDSTEP_CACHE"] = str(home / "cache")
    shutil.copy(REPOSITORY / "examples/solutions/bomberman.py", "내 풀이.py")
    path = [it for it in os.get_exec_path() if not shutil.which("cargo", path=it)]

    venv.create(home / "env", with_pip=True)
    scripts = home / "env" / ("Scripts" if sys.platform == "win32" else "bin")
    python = str(scripts / "python")
    install = [python, "-m", "pip", "install", "--quiet", "--no-index", str(wheel)]
    environment = os.environ | {"PATH": os.pathsep.join(path)}
    subprocess.run(install, env=environment, stdin=subprocess.DEVNULL, check=True)
    check_judging([str(scripts / "gridstep")], [str(scripts), *path])

    Path("csv.py").write_text("raise SystemExit('a file of the user was imported')")
    # Neither the scripts nor Python is on the PATH, as is usual on Windows.
    without_python = [it for it in path if not shutil.which("python3", path=it)]
    check_judging([python, "-m", "gridstep"], without_python)

    shutil.unpack_archive(archive, home / "unpacked")
    (unpacked,) = (home / "unpacked").iterdir()
    check_judging([str(unpacked / "gridstep")], [str(scripts), *path])


def main() -> None:
    folder = Path(sys.argv[1]).resolve()
    (wheel,), (archive,) = folder.glob(WHEEL), folder.glob(ARCHIVE)
    assert wheel.stat().st_size < MOST_WHEEL_BYTES, wheel.stat()
    with tempfile.TemporaryDirectory() as home:
        os.chdir(home)
        try:
            try_in(Path(home), wheel, archive)
        finally:
            # Windows cannot remove the folder that a process is in.
            os.chdir(folder)


main()
