"""Measures how fast nginx serves browsers with and without the lines of `kapu enforce`.

Needs nginx, wrk, and `npm --prefix web ci` for the headers of real visits.
Usage: enforce.py [ROBOTS_TXT [KAPU]]
"""

import json
import shutil
import socket
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from http import HTTPStatus
from http.client import HTTPConnection
from pathlib import Path

from measure import KAPU, REPOSITORY

ROUNDS = 41
SECONDS_PER_RUN = 1
CONNECTIONS = 32
START_ATTEMPTS = 200

VISITS = REPOSITORY / "web/node_modules/user-agents/dist/user-agents.json"
GPTBOT = "Mozilla/5.0 AppleWebKit/537.36 (KHTML, like Gecko; compatible; GPTBot/1.2)"
REFUSAL = "if ($kapu_refuse) { return 403; }"

# One worker sends a small file and writes no log, so little hides the cost of the lines.
NGINX_CONF = """
daemon off;
master_process off;
pid pid;
error_log stderr;
events {{}}
http {{
    access_log off;
    keepalive_requests 1000000;
    client_body_temp_path .;
    proxy_temp_path .;
    fastcgi_temp_path .;
    uwsgi_temp_path .;
    scgi_temp_path .;
{lines}
    server {{
        listen 127.0.0.1:{port};
        root {folder};
        {refusal}
    }}
}}
"""

# wrk sends the headers of the file in turn.
WRK_SCRIPT = """
local requests, position = {}, 0
function init(arguments)
  for header in io.lines(arguments[1]) do
    requests[#requests + 1] = wrk.format(nil, nil, { ["User-Agent"] = header })
  end
end
function request()
  position = position % #requests + 1
  return requests[position]
end
"""


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as listener:
        port: int = listener.getsockname()[1]
        return port


def wait_until_it_serves(port: int) -> None:
    for _ in range(START_ATTEMPTS):
        connection = HTTPConnection("127.0.0.1", port)
        try:
            connection.request("GET", "/page.html")
        except ConnectionRefusedError:
            time.sleep(0.05)
            continue
        assert connection.getresponse().status == HTTPStatus.OK
        return
    raise TimeoutError("the server does not start")


@contextmanager
def nginx(lines: str, refusal: str) -> Iterator[str]:
    """Runs an nginx, and gives the URL of its page."""
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        port = free_port()
        (folder / "page.html").write_text("x" * 1000)
        conf = folder / "nginx.conf"
        conf.write_text(NGINX_CONF.format(lines=lines, port=port, folder=folder, refusal=refusal))
        program = shutil.which("nginx") or "/usr/sbin/nginx"
        server = subprocess.Popen([program, "-e", "stderr", "-p", folder, "-c", conf])
        try:
            wait_until_it_serves(port)
            yield f"http://127.0.0.1:{port}/page.html"
        finally:
            server.kill()
            server.wait()


def requests_per_second(url: str, headers: list[str], *, may_be_refused: bool) -> float:
    with tempfile.TemporaryDirectory() as name:
        script = Path(name) / "script.lua"
        script.write_text(WRK_SCRIPT)
        header_file = Path(name) / "headers.txt"
        header_file.write_text("\n".join(headers))
        load = ["-t1", f"-c{CONNECTIONS}", f"-d{SECONDS_PER_RUN}s", "-s", str(script)]
        report = subprocess.check_output(["wrk", *load, url, "--", header_file], text=True)
    assert may_be_refused or "Non-2xx" not in report, report
    _, _, after_label = report.partition("Requests/sec:")
    return float(after_label.split()[0])


def compare(label: str, without: str, with_lines: str, headers: list[str]) -> None:
    """Runs the two in turn, so that a busy moment slows both."""
    rates: dict[str, list[float]] = {without: [], with_lines: []}
    for round_number in range(ROUNDS):
        order = [without, with_lines] if round_number % 2 == 0 else [with_lines, without]
        for url in order:
            rates[url].append(requests_per_second(url, headers, may_be_refused=headers == [GPTBOT]))
    shares = [ours / plain for ours, plain in zip(rates[with_lines], rates[without], strict=True)]
    print(
        f"{label}: {statistics.median(rates[without]):,.0f} requests/s without the lines, "
        f"{statistics.median(rates[with_lines]):,.0f} with them; "
        f"median share {statistics.median(shares):.0%} ({min(shares):.0%} to {max(shares):.0%})"
    )


def main() -> None:
    robots = sys.argv[1] if sys.argv[1:] else str(REPOSITORY / "examples/robots.txt")
    kapu = sys.argv[2] if sys.argv[2:] else KAPU
    command = [kapu, "enforce", robots, "--server", "nginx", "--format", "json"]
    lines = json.loads(subprocess.check_output(command))["text"]
    browsers = [visit["userAgent"] for visit in json.loads(VISITS.read_text())]
    # These do not get the shortcut for common browsers.
    apps = [f"{header} ExampleApp/4.2" for header in browsers]

    print(f"{len(lines):,} bytes of configuration, {len(browsers):,} visits")
    with nginx("", "") as without, nginx(lines, REFUSAL) as with_lines:
        compare("browsers", without, with_lines, browsers)
        compare("browsers inside an unknown app", without, with_lines, apps)
        compare("GPTBot", without, with_lines, [GPTBOT])


if __name__ == "__main__":
    main()
