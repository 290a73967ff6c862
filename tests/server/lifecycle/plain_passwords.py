"""Stands in front of PostgreSQL as Neon does, which fails a hashed password with an internal error:
plain_passwords.py PORT SOCKET"""

import asyncio
import re
import sys

HASHED = re.compile(rb"(CREATE|ALTER) ROLE [^\0]*'SCRAM-SHA-256[^\0]*")
FAILURE = b"DO $$ BEGIN RAISE internal_error; END $$"


async def carry(source, target, holds_queries):
    while data := await source.read(1 << 20):
        target.write(HASHED.sub(lambda found: FAILURE.ljust(len(found[0])), data) if holds_queries else data)
    target.close()


async def serve(from_client, to_client):
    from_server, to_server = await asyncio.open_unix_connection(sys.argv[2])
    await asyncio.gather(carry(from_client, to_server, True), carry(from_server, to_client, False))


async def main():
    listener = await asyncio.start_server(serve, "127.0.0.1", int(sys.argv[1]))
    print("listening", flush=True)
    await listener.serve_forever()


asyncio.run(main())
