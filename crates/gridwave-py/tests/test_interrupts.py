"""Ctrl-C and the GIL.

Each call runs in a process of its own. A second thread, which can run only if the GIL is released,
sends the signal when it sees the call in native code.
"""

import subprocess
import sys
from pathlib import Path

import pytest

SCRIPT = """
import contextlib, os, signal, sys, threading, time
from concurrent.futures import ThreadPoolExecutor
import numpy as np
import gridwave
from support import endless_garden

VAST = np.broadcast_to(False, (20_000, 20_000))
ICY_ROW = b"\\n" + b"X" * 20_000

def interrupt():
    sightings = 0
    while sightings < 5:
        time.sleep(0.001)
        places = [frame.f_code.co_name for frame in sys._current_frames().values()]
        sightings = sightings + 1 if {place!r} in places else 0
    os.kill(os.getpid(), signal.SIGINT)

def is_running(thread):
    with contextlib.suppress(OSError), open("/proc/self/task/" + thread + "/stat") as stat:
        return stat.read().split()[2] == "R"
    return False

signal.signal(signal.SIGINT, signal.default_int_handler)
watcher = threading.Thread(target=interrupt, daemon=True)
watcher.start()
try:
    {call}
    print(0, flush=True)
    assert not {must_end}, "the call raised no KeyboardInterrupt"
    os._exit(0)
except KeyboardInterrupt:
    watcher.join()
    others = set(os.listdir("/proc/self/task")) - set([str(os.getpid())])
    # A thread at work also waits now and then, for memory or for another.
    print(max(sum(map(is_running, others)) for _ in range(200)))
    while {must_end} and any(map(is_running, others)):
        time.sleep(0.01)
"""

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="counts threads in /proc")


def interrupted(call, place, must_end=False):
    """Interrupts `call` in the function `place`, and says how many other threads were at work.

    None are, if the call was through before the signal came.
    """
    script = SCRIPT.format(call=call, place=place, must_end=must_end)
    options = {"cwd": Path(__file__).parent, "capture_output": True, "text": True, "timeout": 600}
    done = subprocess.run([sys.executable, "-c", script], **options)
    assert (done.returncode, done.stderr) == (0, "")
    return int(done.stdout.split()[-1])


@pytest.mark.parametrize(
    "call",
    [
        "gridwave.garden(**endless_garden(), no_limit=True)",
        # Leaving the block waits for the running shards, so they must stop too.
        "with ThreadPoolExecutor(2) as pool: "
        "gridwave.garden(**endless_garden(), executor=pool, no_limit=True)",
    ],
)
def test_ctrl_c_ends_an_endless_search(call):
    interrupted(call, "_run", must_end=True)


@pytest.mark.parametrize(
    ("call", "place"),
    [
        ("gridwave.connect(VAST, [(0, 0), (19999, 19999)], metric='euclidean')", "connect"),
        ("gridwave.joining_days(VAST, [(0, 0)], metric='euclidean')", "joining_days"),
        (
            "gridwave.lake(b'20000 20000\\nL' + (ICY_ROW * 20000)[2:-1] + b'L').route",
            "__getattr__",
        ),
    ],
)
def test_ctrl_c_does_not_wait_for_a_kernel(call, place):
    # A busy machine can hold the signal back until the kernel is through. But a call that waits for
    # its kernel never leaves it at work, however often it is tried.
    assert any(interrupted(call, place) > 0 for _ in range(10))
