"""Drives the program in a real pseudo-terminal: `python3 tests/terminal.py PROGRAM`."""

import fcntl
import os
import pty
import select
import signal
import struct
import subprocess
import sys
import termios
import time
import unittest

PROGRAM = os.path.abspath(sys.argv.pop(1))
RIGHT, LEFT, DOWN, END = "\x1b[C", "\x1b[D", "\x1b[B", "\x1b[F"
RESTORED = "\x1b[?25h\x1b[?7h\x1b[?1049l"


class Session:
    def __init__(self, *args, piped=None, **environment):
        self.outer, self.inner = pty.openpty()
        fcntl.ioctl(self.inner, termios.TIOCSWINSZ, struct.pack("4H", 24, 80, 0, 0))
        self.modes = termios.tcgetattr(self.inner)
        self.seen = b""
        self.process = subprocess.Popen(
            [PROGRAM, "--lang=en", *args],
            stdin=self.inner if piped is None else subprocess.PIPE,
            stdout=self.inner,
            stderr=self.inner,
            env={"TERM": "xterm-256color", **environment},
            start_new_session=True,
            preexec_fn=lambda: fcntl.ioctl(1, termios.TIOCSCTTY, 0),  # noqa: PLW1509 (no threads here)
        )
        if piped is not None:
            self.process.stdin.write(piped)
            self.process.stdin.close()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()
        os.close(self.outer)
        os.close(self.inner)

    def expect(self, text, after=""):
        """Types `after`, and returns all that is printed up to `text`."""
        os.write(self.outer, after.encode())
        deadline = time.monotonic() + 30
        while text.encode() not in self.seen:
            assert time.monotonic() < deadline, (text, self.seen[-2000:])
            if select.select([self.outer], [], [], 0.1)[0]:
                self.seen += os.read(self.outer, 1 << 16)
        before, _, self.seen = self.seen.partition(text.encode())
        return before.decode()

    def ending(self):
        return self.process.wait(30), termios.tcgetattr(self.inner) == self.modes


def generated(*args):
    return subprocess.check_output([PROGRAM, "generate", "--seed=1", *args])


class Terminal(unittest.TestCase):
    def test_steps_jumps_plays_and_quits(self):
        with Session("replay", "firestorm", "--example") as session:
            self.assertIn("48;5;", session.expect("step 0/7  paused"))
            self.assertIn("ice melts", session.expect("step 2/7", after=RIGHT * 2))
            session.expect("step 1/7", after=LEFT)
            session.expect("step 5/7", after="5\r")
            session.expect("playing  15/s", after="++ ")
            self.assertIn("largest lump has", session.expect("step 7/7  paused"))
            session.expect(RESTORED, after="q")
            self.assertEqual(session.ending(), (0, True))

    def test_plays_a_mistake_beside_the_right_run(self):
        with Session("replay", "bomberman", "--mistake=blast-in-place") as session:
            screen = session.expect("step 0/")
            for words in ["one blast removes a bomb", "Right", "Mistaken"]:
                self.assertIn(words, screen)
            self.assertIn("Second 3", session.expect("step 3/3", after=END))

    def test_scrolls_a_piped_board_without_colour(self):
        board = generated("bomberman", "--size=max", "--shape=sparse")
        with Session("replay", "bomberman", piped=board, NO_COLOR="1") as session:
            self.assertNotIn("48;5;", session.expect("rows 1-18, columns 1-19"))
            session.expect("rows 5-22, columns 9-27", after=DOWN + "dd")
            session.expect("Second 19", after=END)

    def test_follows_the_cell_being_read(self):
        board = generated("bombardment", "--shape=corners", "--set=N=100,M=3")
        with Session("replay", "bombardment", piped=board) as session:
            session.expect("step 0/")
            self.assertIn(
                "Row 52, column 2", session.expect("rows 45-61", after="5000\r")
            )

    def test_restores_the_terminal_when_interrupted(self):
        for by_key in [True, False]:
            with Session("replay", "garden", "--example") as session:
                session.expect("step 0/")
                if not by_key:
                    session.process.send_signal(signal.SIGTERM)
                session.expect(RESTORED, after="\x03" if by_key else "")
                self.assertEqual(session.ending(), (130, True))

    def test_ctrl_c_does_not_wait_for_a_far_step(self):
        board = generated("firestorm", "--shape=solid", "--set=N=10,Q=200000")
        with Session("replay", "firestorm", piped=board) as session:
            session.expect("step 0/")
            session.expect(RESTORED, after=END + "\x03")
            self.assertEqual(session.ending(), (130, True))

    def test_asks_for_an_input(self):
        with Session("solve", "bombardment") as session:
            session.expect("Paste an input for bombardment")
            session.expect("\n42\r\n", after="1 1\n-42\n\x04")
            self.assertEqual(session.ending(), (0, True))

    def test_long_work_shows_progress(self):
        board = generated("garden", "--set=N=200,M=200,G=8,R=7,sites=20")
        with Session("solve", "garden", piped=board) as session:
            self.assertIn("Solving [", session.expect("ETA"))


unittest.main()
