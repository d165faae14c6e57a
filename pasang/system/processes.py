"""What Linux, macOS and Windows each need for a process to start, listen and end cleanly."""

import contextlib
import os
import signal
import sys
from collections.abc import Callable, Iterator

if sys.platform == "win32":
    import ctypes
    import msvcrt
    from ctypes.wintypes import HANDLE

    _kernel = ctypes.WinDLL("kernel32")
    _kernel.OpenProcess.restype = HANDLE
    _STANDARD_INPUT = -10
    _THIS_PROCESS = HANDLE(-1)
    _MAY_WAIT = 0x00100000
    _FOR_EVER = -1
    _ONLY_ONCE = 8
    _BELOW_NORMAL_PRIORITY = 0x4000

_SET_PARENT_DEATH_SIGNAL = 1


def take_standard_input() -> int:
    """A private descriptor for standard input, whose usual one is left at the null device.

    On Windows, loading numpy inspects standard input, and hangs while any thread is reading it.
    """
    private = os.dup(0)
    discard(0)
    if sys.platform == "win32":  # The C library does this only in a program that has a console.
        _kernel.SetStdHandle(_STANDARD_INPUT, HANDLE(msvcrt.get_osfhandle(0)))
    return private


def discard(descriptor: int) -> None:
    """Point a descriptor, open or closed, at the null device."""
    null = os.open(os.devnull, os.O_RDWR)
    if null != descriptor:
        os.dup2(null, descriptor)
        os.close(null)
    os.set_inheritable(descriptor, True)


def end_with(parent: int) -> None:
    """Have the system kill this process when its parent ends.

    This works even while a renderer holds the interpreter's lock. macOS has no such means.
    """
    if sys.platform == "linux":
        import ctypes

        ctypes.CDLL(None).prctl(_SET_PARENT_DEATH_SIGNAL, signal.SIGKILL)
    elif sys.platform == "win32":
        _end_when_signalled(_kernel.OpenProcess(_MAY_WAIT, False, parent))


def watch_parent() -> Callable[[], bool]:
    """Make a function that says whether this process's parent has ended."""
    parent = os.getppid()
    if sys.platform == "win32":  # There, the parent's id never changes.
        handle = HANDLE(_kernel.OpenProcess(_MAY_WAIT, False, parent))
        return lambda: bool(_kernel.WaitForSingleObject(handle, 0) == 0)
    return lambda: os.getppid() != parent


def give_way() -> None:
    """Let every ordinary process run before this one."""
    if sys.platform == "win32":
        _kernel.SetPriorityClass(_THIS_PROCESS, _BELOW_NORMAL_PRIORITY)
    else:
        os.nice(10)


@contextlib.contextmanager
def shielding_children() -> Iterator[None]:
    """Keep Ctrl-C from any process that is started inside this, even while its Python loads."""
    if sys.platform == "win32":
        _kernel.SetConsoleCtrlHandler(None, True)
        try:
            yield
        finally:
            _kernel.SetConsoleCtrlHandler(None, False)
    else:
        before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
        try:
            yield
        finally:
            signal.pthread_sigmask(signal.SIG_SETMASK, before)


if sys.platform == "win32":

    def _end_when_signalled(handle: int | None) -> None:
        """Windows itself calls TerminateProcess(this process), so no Python has to run."""
        _kernel.RegisterWaitForSingleObject(
            ctypes.byref(HANDLE()),
            HANDLE(handle),
            _kernel.TerminateProcess,
            _THIS_PROCESS,
            _FOR_EVER,
            _ONLY_ONCE,
        )
