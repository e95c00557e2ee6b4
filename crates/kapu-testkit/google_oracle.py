"""Answers checks with Google's C++ matcher, one JSON line for each line of standard input.

In:  {"robots": HEX, "checks": [[AGENT, URL], ...]}
Out: [[ALLOWED, LINE], ...]
"""

import json
import sys

from jwm.robotstxt import googlebot


def main() -> None:
    matcher = googlebot.RobotsMatcher()
    for line in sys.stdin:
        request = json.loads(line)
        body = bytes.fromhex(request["robots"])
        answers = []
        for agent, url in request["checks"]:
            allowed = matcher.OneAgentAllowedByRobots(body, agent, url)
            answers.append((allowed, matcher.matching_line()))
        print(json.dumps(answers), flush=True)


if __name__ == "__main__":
    main()
