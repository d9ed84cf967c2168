"""For tests that stop a process in the middle of its work."""

import os
import time

import numpy
import psutil

from support import idx_bytes, written


def endless(folder):
    """80 GB of pictures on no disk. No test waits for a pass over them to end."""
    path = written(folder / "endless-idx3-ubyte", idx_bytes(numpy.zeros(0, "u1"), (10**8, 28, 28)))
    os.truncate(path, 16 + 10**8 * 784)
    return path


def until(condition):
    deadline = time.monotonic() + 60
    while not (result := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.02)
    return result


def has_written(pid):
    return psutil.Process(pid).io_counters().write_chars > 4 << 20


def are_gone(processes):
    try:
        return all(not one.is_running() or one.status() == psutil.STATUS_ZOMBIE for one in processes)
    except psutil.NoSuchProcess:
        return False
