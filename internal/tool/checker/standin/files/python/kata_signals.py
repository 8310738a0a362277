"""Takes the place of sys.stdin, and tells kata check when the program is about to wait for input."""
import io
import os
import stat
import sys


def send(file, words):
    os.write(file, f"\x1b_kata:{words}\x1b\\".encode())


class Keyboard(io.RawIOBase):
    name = "<stdin>"
    bytes_read = 0

    def readable(self):
        return True

    def fileno(self):
        return 0

    def readinto(self, buffer):
        os.environ.pop("KATA_SIGNALS", None)  # a process that the program starts has an input of its own
        for stream in (sys.stdout, sys.stderr):
            stream.flush()
        # Another thread may have more to print.
        is_alone = "threading" not in sys.modules or sys.modules["threading"].active_count() == 1
        send(1, f"reading {self.bytes_read}" if is_alone else "reading-among-threads")
        data = os.read(0, len(buffer))
        buffer[: len(data)] = data
        self.bytes_read += len(data)
        return len(data)


if stat.S_ISFIFO(os.fstat(0).st_mode):
    send(2, "loaded")
    newline = None if os.name == "nt" else "\n"  # as Python's own has
    keyboard = io.TextIOWrapper(io.BufferedReader(Keyboard()), sys.stdin.encoding, sys.stdin.errors, newline)
    keyboard.mode = "r"
    sys.stdin = sys.__stdin__ = keyboard
