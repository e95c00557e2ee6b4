"""Measures what the lines of `kapu enforce` add to each request when Apache reads an `.htaccess`.

Needs Debian's Apache. Usage: htaccess.py ROBOTS_TXT...
"""

import json
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from http import HTTPStatus
from http.client import HTTPConnection
from pathlib import Path

from enforce import free_port, wait_until_it_serves
from measure import KAPU

REQUESTS = 50
BROWSER = "Mozilla/5.0 (X11; Linux x86_64; rv:140.0) Gecko/20100101 Firefox/140.0"

APACHE_CONF = """
LoadModule mpm_event_module /usr/lib/apache2/modules/mod_mpm_event.so
LoadModule authz_core_module /usr/lib/apache2/modules/mod_authz_core.so
ServerName localhost
Listen 127.0.0.1:{port}
PidFile pid
ErrorLog errors
DocumentRoot {folder}
<Directory {folder}>
    AllowOverride All
</Directory>
"""


@contextmanager
def apache(htaccess: str) -> Iterator[int]:
    """Runs an Apache, and gives its port."""
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        # Under root, Apache serves as another user.
        folder.chmod(0o755)
        port = free_port()
        (folder / "page.html").write_text("x" * 1000)
        (folder / ".htaccess").write_text(htaccess)
        conf = folder / "apache.conf"
        conf.write_text(APACHE_CONF.format(port=port, folder=folder))
        server = subprocess.Popen(["/usr/sbin/apache2", "-X", "-d", folder, "-f", conf])
        try:
            wait_until_it_serves(port)
            yield port
        finally:
            server.kill()
            server.wait()


def fastest_request(htaccess: str) -> float:
    """In milliseconds."""
    times = []
    with apache(htaccess) as port:
        for _ in range(REQUESTS):
            connection = HTTPConnection("127.0.0.1", port)
            start = time.perf_counter()
            connection.request("GET", "/page.html", headers={"User-Agent": BROWSER})
            assert connection.getresponse().status == HTTPStatus.OK
            times.append(time.perf_counter() - start)
            connection.close()
    return 1000 * min(times)


def main() -> None:
    plain = fastest_request("")
    print(f"without the lines: {plain:.2f} ms")
    for robots in sys.argv[1:]:
        command = [KAPU, "enforce", robots, "--server", "apache", "--format", "json"]
        lines = json.loads(subprocess.check_output(command))["text"]
        added = fastest_request(lines) - plain
        print(f"{robots}: {len(lines) / 1000:.0f} kB add {added:.1f} ms")


if __name__ == "__main__":
    main()
