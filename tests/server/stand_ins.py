"""A few lines to run in place of a guest's screens."""

SIZES = """import os, time
while True:
    print(*os.get_terminal_size(0), end="|", flush=True)
    time.sleep(0.01)"""
DEAF = (
    "import signal, time\nsignal.signal(signal.SIGHUP, signal.SIG_IGN)\nprint('up')\ntime.sleep(99)"
)
LOUD = "import os\nwhile True: os.write(1, b'x' * 4096)"
