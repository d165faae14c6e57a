"""Run under wine: start a command without an administrator's rights, and exit as it does.

Wine makes everyone an administrator, so the command gets a token that lacks that group.
"""

import ctypes
import subprocess
import sys
from ctypes import byref, wintypes

ADMINISTRATORS = "S-1-5-32-544"
ALL_ACCESS = 0xF01FF
FOR_EVER = -1
THIS_PROCESS = wintypes.HANDLE(-1)


class Group(ctypes.Structure):
    _fields_ = (("sid", wintypes.LPVOID), ("attributes", wintypes.DWORD))


class StartupInfo(ctypes.Structure):
    _fields_ = (("size", wintypes.DWORD), ("unused", ctypes.c_byte * 100))


class Started(ctypes.Structure):
    _fields_ = (
        ("process", wintypes.HANDLE),
        ("thread", wintypes.HANDLE),
        ("ids", wintypes.DWORD * 2),
    )


def pupils_token():
    security = ctypes.windll.advapi32
    own = wintypes.HANDLE()
    assert security.OpenProcessToken(THIS_PROCESS, ALL_ACCESS, byref(own))
    sid = wintypes.LPVOID()
    assert security.ConvertStringSidToSidW(ADMINISTRATORS, byref(sid))
    dropped = Group(sid, 0)
    token = wintypes.HANDLE()
    assert security.CreateRestrictedToken(own, 0, 1, byref(dropped), 0, None, 0, None, byref(token))
    return token


def run(words):
    command = ctypes.create_unicode_buffer(subprocess.list2cmdline(words))
    startup = StartupInfo(ctypes.sizeof(StartupInfo))
    started = Started()
    assert ctypes.windll.advapi32.CreateProcessAsUserW(
        pupils_token(),
        None,
        command,
        None,
        None,
        True,
        0,
        None,
        None,
        byref(startup),
        byref(started),
    )
    process = wintypes.HANDLE(started.process)
    ctypes.windll.kernel32.WaitForSingleObject(process, FOR_EVER)
    status = wintypes.DWORD()
    assert ctypes.windll.kernel32.GetExitCodeProcess(process, byref(status))
    return status.value


if __name__ == "__main__":
    sys.exit(run(sys.argv[1:]))
