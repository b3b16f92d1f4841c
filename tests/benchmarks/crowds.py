"""A server's memory with many campaigns, and with many readers."""

import re
import socket
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path

from tests.support.delves import delving, roll
from tests.support.servers import spawned


def megabytes(pid):
    """A process's peak resident memory so far."""
    peak = re.search(r"VmHWM:\s+(\d+)", Path(f"/proc/{pid}/status").read_text())
    return int(peak[1]) / 1000 if peak else 0


def measure(database, campaigns=10_000, readers=1000):
    with spawned(database, cold=True) as server, ThreadPoolExecutor(4) as pool:
        for _ in pool.map(
            lambda _: delving(server.campaign()).get("views/characters"), range(campaigns)
        ):
            pass
        yield f"memory with {campaigns:,} campaigns", f"{megabytes(server.process.pid):.0f} MB"
    with spawned(database, cold=True) as server, ExitStack() as stack:
        gms = [server.campaign() for _ in range(readers // 10)]
        sockets = [stack.enter_context(_following(server, gm)) for gm in gms * 10]
        for gm in gms * 20:
            roll(gm)
        for gm in gms:
            roll(gm, purpose="the last one")
        for reader in sockets:
            heard = b""
            while b"the last one" not in heard:
                heard += reader.recv(65536)
        yield f"memory with {readers:,} stream readers", f"{megabytes(server.process.pid):.0f} MB"


def _following(server, gm):
    reader = socket.create_connection(("127.0.0.1", server.http.base_url.port), timeout=30)
    request = f"GET /v1/campaigns/{gm.campaign}/stream?after=0 HTTP/1.1\r\nHost: localhost\r\n"
    reader.sendall(f"{request}Authorization: Bearer {gm.token}\r\n\r\n".encode())
    return reader
