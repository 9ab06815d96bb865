"""Stands in for a guest's process: writes down all that it is given, and presses Enter.

recorder.py RECORD SOCKET FAULT_LOG
"""

import json
import os
import socket
import sys
from pathlib import Path


def reply(news):
    prompt, talks = news.get("prompt", {}), news.get("talks")
    if news["type"] == "hall":
        return {"type": "enter", "number": 1}
    if prompt.get("type") != "ask" or (talks and news["mine"][0] in talks["accepted"]):
        return None
    return {"type": "pick", "decision": prompt["decision"]["id"], "picks": prompt["cursor"]}


if __name__ == "__main__":
    descriptors = [fd for fd in range(256) if os.path.exists(f"/dev/fd/{fd}")]  # noqa: PTH110
    given = {"arguments": sys.argv[2:], "environment": dict(os.environ), "open": descriptors}
    print("ready", flush=True)
    end = socket.socket(fileno=int(sys.argv[2]))
    with Path(sys.argv[1]).open("wb", buffering=0) as record:
        record.write(json.dumps(given).encode() + b"\n")
        for line in end.makefile("rb"):
            record.write(line)
            if word := reply(json.loads(line)):
                end.sendall(json.dumps(word).encode() + b"\n")
