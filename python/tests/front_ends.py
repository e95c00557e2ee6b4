"""The command, the routes and Python, behind one interface.

Each has a method for each operation that it offers. A method takes the request as the route does,
and returns the fields that all front ends have in common, or raises `Refused`.
"""

import dataclasses
import json
import subprocess
import urllib.error
import urllib.request

import kapu

FINDING_FIELDS = ["rule", "severity", "line", "column", "message", "help", "fix"]
VERDICT_FIELDS = ["allowed", "reason", "line", "rule", "group"]
# Each field of the JSON, and its name in Python.
CRAWLER_FIELDS = {
    "agent": "token",
    "operator": "operator",
    "purposes": "purposes",
    "profile": "profile",
    "obeys": "obeys_rules",
    "basis": "basis",
    "retired": "is_retired",
    "control": "is_control_token",
}

FLAGS = {
    "agents": "--agent",
    "presets": "--preset",
    "sitemaps": "--sitemap",
    "content_signals": "--content-signal",
    "crawl_delay": "--crawl-delay",
}


class Refused(Exception):
    """The front end would not answer. The text is its reason."""


def pick(row, fields):
    return {field: row[field] for field in fields}


def findings_in_file_order(rows):
    findings = [pick(row, FINDING_FIELDS) for row in rows]
    return sorted(findings, key=lambda found: (found["line"], found["column"], found["rule"]))


def diff_answer(result, changes, warnings):
    examples = {(change["url"], change["allowed_after"]) for change in changes}
    return {"result": result, "examples": examples, "warnings": len(warnings)}


def flags_for(options):
    """{"agents": ["a", "b"], "profile": "bing"} becomes --agent=a --agent=b --profile=bing."""
    flags = []
    for name, values in options.items():
        flag = FLAGS.get(name, f"--{name}")
        for value in values if isinstance(values, list) else [values]:
            flags.append(f"{flag}={value}")
    return flags


class Command:
    def __init__(self, binary, folder):
        self.binary = binary
        self.folder = folder
        # This ends the search for a kapu.toml.
        (folder / ".git").mkdir()

    def save(self, name, text):
        (self.folder / name).write_bytes(text.encode())
        return name

    def run(self, *arguments, **options):
        command = [self.binary, *arguments, *flags_for(options)]
        ran = subprocess.run(
            command, cwd=self.folder, stdin=subprocess.DEVNULL, capture_output=True, check=False
        )
        if ran.returncode == 2:
            first_line = ran.stderr.decode().splitlines()[0]
            raise Refused(first_line.removeprefix("error: "))
        return ran.stdout.decode()

    def save_text(self, text):
        # The others call a file without a name "the file".
        return self.save("the file", text)

    def lint(self, text, **options):
        report = json.loads(self.run("lint", self.save_text(text), format="json", **options))
        return findings_in_file_order(report["findings"])

    def diff(self, old, new, **options):
        files = [self.save("old", old), self.save("new", new)]
        report = json.loads(self.run("diff", *files, format="json", **options))
        return diff_answer(report["result"], report["changes"], report["warnings"])

    def check(self, text, urls, **options):
        lines = self.run("check", *urls, robots=self.save_text(text), format="jsonl", **options)
        return [pick(json.loads(line), VERDICT_FIELDS) for line in lines.splitlines()]

    def agents(self, text):
        report = json.loads(self.run("agents", self.save_text(text), format="json"))
        return {row["agent"]: row["access"] for row in report["agents"]}

    def catalogue(self, purposes):
        report = json.loads(self.run("agents", format="json", purpose=purposes))
        return [pick(row, CRAWLER_FIELDS) for row in report["agents"]]

    def edit(self, text, **edits):
        return self.run("edit", self.save_text(text), **edits)

    def new(self, **options):
        return self.run("new", **options)

    def explain(self, text, **options):
        return json.loads(self.run("explain", self.save_text(text), format="json", **options))

    def noindex(self, patterns, target, robots=None):
        files = {"robots": self.save_text(robots)} if robots else {}
        return json.loads(self.run("noindex", *patterns, f"--for={target}", format="json", **files))


class Routes:
    def __init__(self, address):
        self.address = address
        self.opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))

    def post(self, route, fields):
        request = urllib.request.Request(
            f"{self.address}api/v1/{route}",
            data=json.dumps(fields).encode(),
            headers={"Content-Type": "application/json"},
        )
        try:
            with self.opener.open(request) as response:
                return json.load(response)
        except urllib.error.HTTPError as error:
            with error:
                assert error.code == 422
                raise Refused(json.load(error)["error"]) from None

    def lint(self, **request):
        return findings_in_file_order(self.post("lint", request)["findings"])

    def diff(self, **request):
        summary = self.post("diff", request)
        changes = [change for section in summary["sections"] for change in section["changes"]]
        return diff_answer(summary["result"], changes, summary["warnings"])

    def check(self, **request):
        return [pick(row, VERDICT_FIELDS) for row in self.post("check", request)["rows"]]

    def agents(self, **request):
        return {row["agent"]: row["access"] for row in self.post("agents", request)["agents"]}

    def catalogue(self, purposes):
        rows = self.post("agents", {"text": None, "purposes": purposes})["agents"]
        return [pick(row, CRAWLER_FIELDS) for row in rows]

    def edit(self, **request):
        return self.post("edit", request)["text"]

    def new(self, **request):
        return self.post("new", request)["text"]

    def explain(self, **request):
        return self.post("explain", request)

    def noindex(self, patterns, target, robots=None):
        return self.post("noindex", {"patterns": patterns, "for": target, "robots": robots})


class Python:
    def lint(self, text, **options):
        try:
            findings = kapu.lint(text, **options)
        except ValueError as error:
            raise Refused(str(error)) from None
        return findings_in_file_order(map(dataclasses.asdict, findings))

    def diff(self, old, new, **options):
        try:
            diff = kapu.diff(old, new, **options)
        except ValueError as error:
            raise Refused(str(error)) from None
        return diff_answer(diff.result, map(dataclasses.asdict, diff.changes), diff.warnings)

    def check(self, text, urls, agents, profile=None):
        robots = kapu.Robots.parse(text)
        verdicts = [robots.policy(agent, profile).check(url) for url in urls for agent in agents]
        return [pick(dataclasses.asdict(verdict), VERDICT_FIELDS) for verdict in verdicts]

    def catalogue(self, purposes):
        rows = []
        for crawler in kapu.crawlers(*purposes):
            rows.append({field: getattr(crawler, name) for field, name in CRAWLER_FIELDS.items()})
        return rows

    def explain(self, text, **options):
        try:
            return dataclasses.asdict(kapu.explain(text, **options))
        except ValueError as error:
            raise Refused(str(error)) from None

    def access(self, text, agent):
        return kapu.Robots.parse(text).policy(agent).access()
