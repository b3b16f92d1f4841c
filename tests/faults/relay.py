"""A relay on loopback between a server and its PostgreSQL, which can lose a commit's answer."""

import socket
import threading
from contextlib import suppress


class Relay:
    def __init__(self, target_port):
        self._target_port = target_port
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.port = self._listener.getsockname()[1]
        self.answers_to_lose = 0
        self.stays_down = False  # after it has lost them
        self.down = False

    def __enter__(self):
        threading.Thread(target=self._accept, daemon=True).start()
        return self

    def __exit__(self, *_):
        self._listener.shutdown(socket.SHUT_RDWR)
        self._listener.close()

    def _accept(self):
        with suppress(OSError):
            while True:
                near, _ = self._listener.accept()
                far = socket.create_connection(("127.0.0.1", self._target_port))
                for ends in ((near, far), (far, near)):
                    threading.Thread(target=self._pump, args=ends, daemon=True).start()

    def _pump(self, source, sink):
        with suppress(OSError), source:
            while (data := source.recv(65536)) and not self.down:
                # PostgreSQL has committed by the time that it says it is ready and idle.
                committed = data.endswith(b"Z\0\0\0\x05I") and (
                    b"INSERT 0" in data or b"COMMIT" in data
                )
                if committed and self.answers_to_lose:
                    self.answers_to_lose -= 1
                    self.down = self.stays_down
                    break
                sink.sendall(data)
        with suppress(OSError):
            sink.shutdown(socket.SHUT_RDWR)
