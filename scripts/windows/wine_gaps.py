"""Steers Python's own library round two gaps in Wine 8. Windows needs neither."""

import _winapi
from multiprocessing.connection import PipeConnection

# It lacks this call, and shutil does without it.
del _winapi.CopyFile2

# It can lose an empty message on a pipe, which is how a process pool wakes its own thread.
_send = PipeConnection._send_bytes
PipeConnection._send_bytes = lambda pipe, message: _send(pipe, message or b"\0")
