"""Runs the program that was installed with this package, wherever pip has put it."""

import os
import sys

# `python -m` puts the user's folder first, and a learner's has files such as random.py.
if sys.path and sys.path[0] == os.getcwd():
    del sys.path[0]

import signal
import subprocess
from importlib import metadata

NAME = "gridstep.exe" if sys.platform == "win32" else "gridstep"


def find_program() -> str:
    installed = metadata.files("gridstep") or []
    recorded = [str(file.locate()) for file in installed if file.name == NAME]
    # `pip install --target` moves the program after it has recorded its place.
    moved = os.path.join(os.path.dirname(__file__), os.pardir, "bin", NAME)
    for path in (moved, *recorded):
        if os.path.isfile(path):
            return os.path.normpath(path)
    print(f"error: {NAME} is missing; install the wheel again", file=sys.stderr)
    print(f"오류: {NAME} 파일이 없습니다. wheel을 다시 설치하세요", file=sys.stderr)
    sys.exit(2)


def main() -> None:
    command = [find_program(), *sys.argv[1:]]
    # If no Python is on the PATH, this one can still run the user's solution.
    folders = [*os.get_exec_path(), os.path.dirname(sys.executable)]
    os.environ["PATH"] = os.pathsep.join(folders)
    if sys.platform != "win32":
        os.execv(command[0], command)
    # Ctrl-C reaches the program too, which must be waited for while it cleans up.
    signal.signal(signal.SIGINT, lambda *_: None)
    sys.exit(subprocess.call(command))


if __name__ == "__main__":
    main()
