"""Runs aiosmtpd on a free loopback port, and prints the port.

The one argument is the setup, as JSON. Each line of standard input is answered with one line: the
mails so far, as Python's own parser reads them. The server ends with its input.
"""

import asyncio
import email.policy
import json
import logging
import ssl
import sys
from typing import Any

from aiosmtpd.smtp import SMTP, AuthResult, Envelope, LoginPassword, Session


class Handler:
    def __init__(self, setup: dict[str, Any]) -> None:
        self.setup = setup
        self.mails: list[dict[str, Any]] = []

    def authenticate(
        self,
        server: SMTP,
        session: Session,
        envelope: Envelope,
        mechanism: str,
        login: LoginPassword,
    ) -> AuthResult:
        given = [login.login.decode(), login.password.decode()]
        if given == self.setup["login"]:
            return AuthResult(success=True)
        # It echoes the login, so that a test can see whether the client repeats it.
        return AuthResult(success=False, handled=False, message=f"535 Not {given}")

    async def handle_RCPT(
        self, server: SMTP, session: Session, envelope: Envelope, address: str, options: list[str]
    ) -> str:
        if self.setup["login"] and not session.authenticated:
            return "530 Log in first"
        if address.startswith("unknown@"):
            return "550 No such mailbox"
        if address.startswith("busy@"):
            return "450 Try again later"
        envelope.rcpt_tos.append(address)
        return "250 OK"

    async def handle_DATA(self, server: SMTP, session: Session, envelope: Envelope) -> str:
        if self.setup["refusal"]:
            return str(self.setup["refusal"])
        mail = email.message_from_bytes(envelope.original_content or b"", policy=email.policy.SMTP)
        self.mails.append(
            {
                "sender": envelope.mail_from,
                "recipients": envelope.rcpt_tos,
                "headers": [(name.lower(), str(value)) for name, value in mail.items()],
                "body": mail.get_content().replace("\r\n", "\n"),
            }
        )
        return "250 OK"


async def serve(setup: dict[str, Any]) -> None:
    handler = Handler(setup)
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain(setup["identity"])
    has_starttls = setup["tls"] == "StartTls"

    def connection() -> SMTP:
        return SMTP(
            handler,
            hostname="localhost",
            enable_SMTPUTF8=True,
            tls_context=tls if has_starttls else None,
            require_starttls=has_starttls,
            authenticator=handler.authenticate,
            auth_require_tls=has_starttls,
        )

    tls_at_once = tls if setup["tls"] == "AtOnce" else None
    loop = asyncio.get_running_loop()
    server = await loop.create_server(connection, "127.0.0.1", 0, ssl=tls_at_once)
    print(server.sockets[0].getsockname()[1], flush=True)
    while await asyncio.to_thread(sys.stdin.readline):
        print(json.dumps(handler.mails), flush=True)


if __name__ == "__main__":
    # Some tests break off a handshake on purpose, for which aiosmtpd would print a traceback.
    logging.getLogger("mail.log").setLevel(logging.CRITICAL)
    asyncio.run(serve(json.loads(sys.argv[1])))
