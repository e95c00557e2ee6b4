"""A real Redis or Valkey on loopback, which a test can kill and start again."""

import random
import socket
import subprocess
import time

# Below those that the system hands out, so that nobody takes the port while the server is down.
PORTS = range(20_000, 30_000)


class RedisServer:
    def __init__(self, program, folder):
        self._program = program
        self._log = folder / "redis.log"
        self._process = None
        for self.port in random.sample(PORTS, 20):
            if self._try_to_run():
                break
        else:
            raise AssertionError(self._log.read_text())
        self.url = f"redis://127.0.0.1:{self.port}"

    def kill(self):
        self._process.kill()
        self._process.wait()

    def send_signal(self, number):
        self._process.send_signal(number)

    def restart(self):
        """Kills it if it runs, and starts it on the same port, with no data."""
        self.kill()
        assert self._try_to_run(), self._log.read_text()

    def command(self, *words):
        """Sends one command. Returns a string's bytes, or else the reply's first line."""
        request = b"*%d\r\n" % len(words)
        for word in words:
            data = word.encode() if isinstance(word, str) else word
            request += b"$%d\r\n%s\r\n" % (len(data), data)
        with socket.create_connection(("127.0.0.1", self.port)) as connection:
            connection.sendall(request)
            with connection.makefile("rb") as reply:
                line = reply.readline().strip()
                is_string = line.startswith(b"$") and line != b"$-1"
                return reply.read(int(line[1:])) if is_string else line

    def _try_to_run(self):
        """False if it ends before it is ready, as when the port is taken."""
        command = [self._program, "--bind", "127.0.0.1", "--port", str(self.port), "--save", ""]
        with self._log.open("w") as log:
            self._process = subprocess.Popen(command, stdout=log, cwd=self._log.parent)
        while self._process.poll() is None:
            if "Ready to accept connections" in self._log.read_text():
                return True
            time.sleep(0.01)
        return False
