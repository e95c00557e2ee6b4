"""The twin of kapu-fetch's example `worker`: fetches the URLs on standard input, in shared turns.

The arguments are `asyncio` or `blocking`, and the URL of the store.
"""

import asyncio
import sys

import httpx
import requests

import kapu

USER_AGENT = "ExampleBot/1.0"


async def work_in_asyncio(store):
    gate = kapu.aio.Gate(USER_AGENT, store=store, delay_after_response=True)
    async with httpx.AsyncClient(timeout=None) as client:
        for line in sys.stdin:
            async with gate.turn(line.strip()) as turn:
                response = await client.get(line.strip())
                turn.report(response.status_code, response.headers)


def work_blocking(store):
    gate = kapu.Gate(USER_AGENT, store=store, delay_after_response=True)
    for line in sys.stdin:
        with gate.turn(line.strip()) as turn:
            response = requests.get(line.strip())
            turn.report(response.status_code, response.headers)


if __name__ == "__main__":
    form, store = sys.argv[1:]
    if form == "asyncio":
        asyncio.run(work_in_asyncio(store))
    else:
        work_blocking(store)
