"""An owner's journey on the installed programs.

usage: journey.py app begin|return
       journey.py service begin|return COMMAND...

`begin` founds a chain, and `return` finds it again. With `app`, signing up, founding and signing in are typed into
the real window. The import and the invitation go over HTTP, to the server that the app started.
"""

import json
import re
import subprocess
import sys
import tempfile
import time
import urllib.error
import urllib.request
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TypeVar

OWNER, WAITER, PASSWORD = "owner@example.test", "waiter@example.test", "four unrelated plain words"
CHAIN = "Corner Kitchen"
STORES = b"""code,name,brand,legalName,country,timezone
001,Lakeside,Corner,North Holdings,US,America/Chicago
002,Riverwalk,Corner,South Holdings,US,America/New_York
"""
CODE, TOKEN = r"(?<![\w-])(\d{6})(?![\w-])", r"/join#token=([\w-]{43})"

T = TypeVar("T")


def wait_for(what: str, look: Callable[[], T | None]) -> T:
    deadline = time.monotonic() + 180
    while not (found := look()):
        if time.monotonic() > deadline:
            sys.exit(f"Gave up waiting for {what}.")
        time.sleep(0.2)
    return found


@contextmanager
def running(*command: str, **options: Any) -> Iterator[subprocess.Popen[bytes]]:
    with subprocess.Popen(command, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


def call(path: str, body: dict[str, Any] | bytes | None = None, headers: dict[str, str] | None = None) -> Any:
    kind = "text/csv" if isinstance(body, bytes) else "application/json"
    data = json.dumps(body).encode() if isinstance(body, dict) else body
    request = urllib.request.Request("http://127.0.0.1:8470" + path, data, {"Content-Type": kind, **(headers or {})})
    with urllib.request.urlopen(request) as answer:
        return json.load(answer).get("data")


def is_serving() -> bool:
    try:
        return bool(call("/server"))
    except (urllib.error.URLError, ConnectionError):
        return False


def sent_to(data_folder: Path, recipient: str, pattern: str) -> str:
    def look() -> str | None:
        for file in data_folder.glob("outbox/*.eml"):
            head, _, body = file.read_text().partition("text/plain")
            if f"X-Orgdesk-Recipient: {recipient}" in head and (found := re.search(pattern, body.split("text/html")[0])):
                return found[1]
        return None

    return wait_for(f"a message to {recipient}", look)


def credentials(email: str) -> dict[str, str]:
    return {"identifierType": "email", "identifier": email, "password": PASSWORD}


def bearer(tokens: dict[str, Any]) -> dict[str, str]:
    return {"Authorization": "Bearer " + tokens["accessToken"]}


def sign_up(data_folder: Path, email: str) -> dict[str, str]:
    challenge = call("/sign-ups", credentials(email))["challengeId"]
    return bearer(call("/sign-up-confirmations", {"challengeId": challenge, "code": sent_to(data_folder, email, CODE)}))


def owner_headers() -> dict[str, str]:
    headers = bearer(call("/sessions", credentials(OWNER)))
    [chain] = call("/organizations", headers=headers)
    return {**headers, "X-Organization-Id": chain["organizationId"]}


def found_chain(data_folder: Path) -> None:
    owner = sign_up(data_folder, OWNER)
    plan = call("/plan-offerings?countryCode=US", headers=owner)[0]["planOfferingId"]
    chain = {"code": "corner", "name": CHAIN, "countryCode": "US", "defaultCurrency": "USD", "defaultLocale": "en-US",
             "businessUnit": {"code": "main", "name": CHAIN}, "verticalCodes": ["restaurant"], "planOfferingId": plan}
    call("/organizations", chain, {**owner, "Idempotency-Key": "the-first-chain-of-this-check"})


def fill_chain(data_folder: Path) -> None:
    owner = owner_headers()
    call("/imports/outlets", STORES, owner)
    [role] = [role["roleId"] for role in call("/roles", headers=owner) if role["code"] == "waiter"]
    [outlet] = call("/outlets?q=Lakeside", headers=owner)
    offer = {"roleId": role, "scope": {"kind": "outlet", "id": outlet["outletId"]}}
    call("/invitations", {"identifierType": "email", "identifier": WAITER, "roles": [offer]}, owner)
    call("/invitation-acceptances", {"token": sent_to(data_folder, WAITER, TOKEN)}, sign_up(data_folder, WAITER))


def check_chain() -> None:
    owner = owner_headers()
    outlets = sorted(outlet["name"] for outlet in call("/outlets", headers=owner))
    members = len(call("/memberships", headers=owner))
    if (outlets, members) != (["Lakeside", "Riverwalk"], 2):
        sys.exit(f"The chain has the outlets {outlets} and {members} members.")


class Screen:
    """The keyboard and the windows of an X server that keeps its picture in `picture`."""

    def __init__(self, display: str, picture: Path) -> None:
        self.environment = {"DISPLAY": display, "PATH": "/usr/bin", "HOME": str(Path.home()), "LANG": "C.UTF-8"}
        self.picture = picture

    def xdotool(self, *words: str) -> str:
        return subprocess.run(["xdotool", *words], env=self.environment, capture_output=True, text=True).stdout

    def settle(self) -> None:
        """Waits until nothing but a cursor has moved for three seconds."""
        seen: list[int] = []

        def is_still() -> bool:
            seen.append(zlib.crc32(self.picture.read_bytes()))
            return len(seen) >= 15 and len(set(seen[-15:])) <= 2

        wait_for("the screen to settle", is_still)

    def focus(self, title: str) -> None:
        window = wait_for(f"the window {title}", lambda: self.xdotool("search", "--onlyvisible", "--name", title))
        self.xdotool("windowfocus", window.split()[0])

    def type(self, keys: str) -> None:
        self.settle()
        self.xdotool("type", keys.replace("\n", "\r"))  # xdotool types a line feed as a key of its own, not as Return


@contextmanager
def virtual_screen() -> Iterator[Screen]:
    with tempfile.TemporaryDirectory() as folder:
        command = ["Xvfb", "-displayfd", "1", "-fbdir", folder, "-screen", "0", "1280x800x24"]
        with running(*command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
            assert server.stdout
            yield Screen(":" + server.stdout.readline().decode().strip(), Path(folder, "Xvfb_screen0"))


def use_app(is_first_time: bool) -> None:
    data_folder = Path.home() / ".local/share/orgdesk-server"
    with virtual_screen() as screen, running("orgdesk", env=screen.environment) as app:
        screen.focus("^Orgdesk$")
        if is_first_time:
            screen.type("\t ")  # Use this computer
            wait_for("the app's server", is_serving)
            screen.type(f"Ana Mora\t{OWNER}\t{PASSWORD}\n")
            screen.focus("^Your recovery key")
            screen.settle()
            screen.xdotool("key", "Escape")
            screen.focus("^Orgdesk$")
            screen.type("\t ")  # Create an organization
            screen.type(CHAIN + "\n")
        else:
            # There is no keychain in here, so the app asks again.
            wait_for("the app's server", is_serving)
            screen.type(f"{OWNER}\t{PASSWORD}\n")
        screen.focus(CHAIN)
        if is_first_time:
            fill_chain(data_folder)
        check_chain()
        screen.settle()
        screen.xdotool("key", "ctrl+q")
        if app.wait(60) != 0 or is_serving():
            sys.exit("The app did not quit cleanly, with its server.")


def use_service(is_first_time: bool, command: list[str]) -> None:
    data_folder = Path("/var/lib/orgdesk")
    with running(*command, stderr=subprocess.DEVNULL):
        wait_for("the service", is_serving)
        if is_first_time:
            found_chain(data_folder)
            fill_chain(data_folder)
        check_chain()


if __name__ == "__main__":
    if sys.argv[1] == "app":
        use_app(sys.argv[2] == "begin")
    else:
        use_service(sys.argv[2] == "begin", sys.argv[3:])
