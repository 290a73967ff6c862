"""Has release 0.1.0 store an invented data set that uses every table: make.py PATH/TO/orgdesk-server

It leaves backup.zip, written by that release, and answers.json, which holds the time, the test secrets and
what that release answered. Both are frozen: run this again only with that release, and only to add data.
"""

from __future__ import annotations

import base64
import email
import email.policy
import hmac
import http.server
import json
import re
import socket
import subprocess
import sys
import tempfile
import threading
import time
import urllib.error
import urllib.request
import uuid
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

HERE = Path(__file__).resolve().parent
PASSWORD = "quartz-lantern-meadow-83"
EVERYWHERE = {"kind": "organization"}
Json = dict[str, Any]
Found = TypeVar("Found")


def wait_for(look: Callable[[], Found | None]) -> Found:
    for _ in range(600):
        if found := look():
            return found
        time.sleep(0.05)
    raise TimeoutError(look)


class Receiver(http.server.BaseHTTPRequestHandler):
    def do_POST(self) -> None:
        self.rfile.read(int(self.headers["Content-Length"]))
        self.send_response(204)
        self.end_headers()


class Server:
    def __init__(self, program: str, home: Path) -> None:
        with socket.socket() as probe:
            probe.bind(("127.0.0.1", 0))
            self.address = f"127.0.0.1:{probe.getsockname()[1]}"
        self.program, self.folder = program, home / "data"
        log = home / "server.log"
        self.process = subprocess.Popen(
            [program, "serve", "--data-dir", self.folder, "--listen", self.address, "--allow-private-webhooks",
             "--no-rate-limits"], stderr=log.open("w"))
        wait_for(lambda: "server.started" in log.read_text())
        self.owner_url = self.command("database-url", "--role", "owner")

    def command(self, *words: str) -> str:
        return subprocess.check_output([self.program, *words, "--data-dir", self.folder], text=True).strip()

    def sql(self, statement: str) -> str:
        return subprocess.check_output(["psql", self.owner_url, "-qAtc", statement], text=True).strip()

    def set_clock(self, instant: str) -> None:
        self.sql(f"UPDATE reference.clock SET shift = make_interval(secs => extract(epoch FROM '{instant}' - now()))")

    def take_from_message(self, recipient: str, pattern: str) -> str:
        def look() -> str | None:
            for path in self.folder.glob("outbox/*.eml"):
                message = email.message_from_bytes(path.read_bytes(), policy=email.policy.default)
                found = re.search(pattern, message.get_body(("plain",)).get_content())
                if found and message["X-Orgdesk-Recipient"] == recipient:
                    path.unlink()
                    return found[1]
            return None

        return wait_for(look)


@dataclass
class Person:
    server: Server
    address: str
    token: str = ""
    organization: str = ""
    membership: str = ""

    def send(self, method: str, path: str, body: Json | None = None) -> bytes:
        headers = {"Authorization": f"Bearer {self.token}", "Idempotency-Key": str(uuid.uuid4())}
        if self.organization:
            headers["X-Organization-Id"] = self.organization
        request = urllib.request.Request(f"http://{self.server.address}{path}", method=method, headers=headers,
                                         data=json.dumps(body).encode() if body else None)
        try:
            return urllib.request.urlopen(request).read()
        except urllib.error.HTTPError as refusal:
            raise RuntimeError(f"{method} {path}: {refusal.read().decode()}") from None

    def call(self, method: str, path: str, **body: Any) -> Any:
        return json.loads(self.send(method, path, body) or "{}").get("data")

    def post(self, path: str, **body: Any) -> Any:
        return self.call("POST", path, **body)

    def sign_in(self) -> Json:
        tokens = self.post("/sessions", **identified(self.address), password=PASSWORD)
        self.token = tokens["accessToken"]
        self.post("/session/elevations", password=PASSWORD)
        return tokens

    def found(self, code: str, name: str) -> None:
        plan = next(offer for offer in self.call("GET", "/plan-offerings?countryCode=CO") if offer["planCode"] == "pionero")
        self.organization = self.post(
            "/organizations", code=code, name=name, countryCode="CO", defaultCurrency="COP", defaultLocale="en-US",
            businessUnit={"code": "main", "name": "Main"}, verticalCodes=["restaurant"],
            planOfferingId=plan["planOfferingId"])["organizationId"]
        self.membership = self.call("GET", "/membership")["membershipId"]

    def offer(self, role: str, scope: Json, **more: str) -> Json:
        role_id = next(row["roleId"] for row in self.call("GET", "/roles") if row["code"] == role)
        return {"roleId": role_id, "scope": scope} | more

    def invite(self, address: str, *offers: Json) -> tuple[str, str]:
        """Answers the invitation's id and its token."""
        made = self.post("/invitations", **identified(address), roles=offers)
        return made["invitationId"], self.server.take_from_message(address, r"#token=([\w-]{43})")

    def hire(self, address: str, name: str | None, *offers: Json) -> Person:
        _, token = self.invite(address, *offers)
        member = sign_up(self.server, address, name)
        member.membership = member.post("/invitation-acceptances", token=token)["membershipId"]
        member.organization = self.organization
        return member


def identified(address: str) -> Json:
    return {"identifierType": "email" if "@" in address else "phone", "identifier": address}


def at(kind: str, place: str, **more: bool) -> Json:
    return {"kind": kind, "id": place} | more


def code_sent_to(server: Server, address: str) -> str:
    return server.take_from_message(address, r"(?<![\w-])(\d{6})(?![\w-])")


def sign_up(server: Server, address: str, name: str | None) -> Person:
    person = Person(server, address)
    challenge = person.post("/sign-ups", **identified(address), password=PASSWORD, displayName=name)
    person.post("/sign-up-confirmations", **challenge, code=code_sent_to(server, address))
    person.sign_in()
    return person


def turn_on_second_factor(person: Person) -> Json:
    enrolment = person.post("/account/totp-enrolments")
    step = int(float(person.server.sql("SELECT extract(epoch FROM reference.now())"))) // 30
    digest = hmac.digest(base64.b32decode(enrolment["secret"]), step.to_bytes(8, "big"), "sha1")
    number = int.from_bytes(digest[digest[-1] & 15:][:4], "big") & 0x7FFFFFFF
    codes = person.post("/account/totp-confirmations", totpCode=f"{number % 1_000_000:06}")["recoveryCodes"]
    return {"address": person.address, "link": enrolment["uri"], "recoveryCode": codes[0]}


def build_structure(owner: Person) -> dict[str, str]:
    ids = {"brand": owner.post("/brands", code="sol", name="Café Sol")["brandId"],
           "north": owner.post("/business-units", code="north", name="North",
                               verticalCodes=["restaurant", "retail"])["businessUnitId"]}
    for code in ("first", "second"):
        ids[code] = owner.post("/legal-entities", code=code, legalName=f"Invented {code} S.A.S.", tradeName=code,
                               incorporationCountry="CO")["legalEntityId"]
    for code, zone in (("bogota", "America/Bogota"), ("madrid", "Europe/Madrid")):
        ids[code] = owner.post("/sites", code=code, name=code.title(), countryCode="CO", timezone=zone, address="Calle 1",
                               city="Ñandú", region="Región", postalCode="01100", latitude=4.6, longitude=-74.1)["siteId"]
    for code, site in (("001", "bogota"), ("002", "madrid"), ("kiosk", "bogota"), ("closed", "madrid")):
        ids[code] = owner.post("/outlets", code=code, name=f"Sol {code}", brandId=ids["brand"], siteId=ids[site],
                               legalEntityId=ids["first"], businessUnitId=ids["north"])["outletId"]
    owner.post("/sales-channels", code="till", name="Till", channelKind="pos")
    owner.post(f"/outlets/{ids['kiosk']}/re-parenting", parentOutletId=ids["001"])
    owner.post(f"/outlets/{ids['001']}/legal-entity-assignments", legalEntityId=ids["second"], validFrom="2027-02-01")
    owner.post(f"/outlets/{ids['002']}/legal-entity-assignments", legalEntityId=ids["second"], validFrom="2027-01-06",
               validUntil="2027-03-01")
    owner.call("PUT", "/organization/sign-in-policy", codeLength=6, codeLifetimeMinutes=9, codeAttempts=4, totpDigits=6,
               totpPeriodSeconds=30, totpAlgorithm="SHA1")
    return ids


def build_team(owner: Person, ids: dict[str, str]) -> dict[str, Person]:
    owner.post("/roles", code="lead", name="Lead", permissionCodes=["identity.team.manage", "till.refund"])
    retired = owner.post("/roles", code="old", name="Old job", permissionCodes=[])["roleId"]
    team = {"lead": owner.hire("lead@example.test", "Lea Invented", owner.offer("lead", at("business_unit", ids["north"]))),
            "waiter": owner.hire("+573001234567", None, owner.offer("waiter", at("outlet", ids["002"]), endsOn="2027-01-20"),
                                 owner.offer("old", at("site", ids["bogota"]))),
            "away": owner.hire("away@example.test", "Ava Invented", owner.offer("cashier", EVERYWHERE)),
            "gone": owner.hire("gone@example.test", "Gus Invented", owner.offer("kitchen", at("brand", ids["brand"]))),
            "brief": owner.hire("brief@example.test", "Bo Invented",
                                owner.offer("bar", at("legal_entity", ids["first"]), endsOn="2027-01-05"))}
    held = owner.call("GET", f"/memberships/{team['waiter'].membership}")["roleAssignments"]
    waiting = next(row["roleAssignmentId"] for row in held if row["code"] == "waiter")
    owner.post(f"/role-assignments/{waiting}/scopes", scope=at("outlet", ids["001"], includeDescendants=True))
    owner.post(f"/roles/{retired}/retirement")
    return team


def do_support_work(staff: Person, owner: Person) -> None:
    path, reason = f"/platform-admin/organizations/{owner.organization}", {"reasonText": "An invented ticket"}
    staff.post(f"{path}/limit-overrides", limitCode="identity.active_memberships", value=25, **reason)
    staff.post(f"{path}/capability-overrides", capabilityCode="identity.team", effect="grant", **reason)
    staff.post(f"{path}/impersonations", membershipId=owner.membership, minutes=5, **reason)
    staff.call("PUT", "/platform-admin/mail-settings", host="mail.example.test", port=587, security="starttls",
               username="invented", password="invented-secret", fromAddress="team@example.test")


def leave_ways_back_in(owner: Person) -> Json:
    """An organization in which a removed co-owner still has an open invitation and a key."""
    owner.post("/roles", code="lead", name="Lead", permissionCodes=["identity.team.manage"])
    partner = owner.hire("partner@example.test", "Pat Invented", owner.offer("cashier", EVERYWHERE))
    owner.post(f"/memberships/{partner.membership}/promotion")
    _, token = partner.invite("partner.again@example.test", partner.offer("lead", EVERYWHERE))
    key = partner.post("/api-keys", name="Pat's own", permissionCodes=["identity.team.manage"])["apiKey"]
    owner.post(f"/memberships/{partner.membership}/termination")
    return {"token": token, "apiKey": key}


def paths_to_ask(owner: Person, ids: dict[str, str], team: dict[str, Person], webhook: str) -> dict[str, list[str]]:
    outlets = [f"/outlets/{ids[code]}{rest}" for code in ("001", "002", "kiosk", "closed")
               for rest in ("", "/history", "/access", "/access?asOf=2027-01-04", "/access?asOf=2027-02-15")]
    members = [f"/memberships/{member.membership}{rest}" for member in team.values() for rest in ("", "/access")]
    support = [f"/platform-admin/organizations/{owner.organization}{rest}" for rest in ("", "/memberships", "/usage")]
    return {
        owner.address: [
            "/account", "/organization", "/organization/structure", "/organization/sign-in-policy", "/subscription",
            "/overview", "/usage", "/legal-entities", "/business-units", "/brands", "/sites", "/sales-channels",
            "/outlets", "/outlets?asOf=2027-02-15", "/memberships", "/memberships?status=ended", "/roles", "/permissions",
            "/invitations", "/invitations?state=accepted", "/invitations?state=revoked", "/audit-records?limit=100",
            "/api-keys", "/webhooks", f"/webhooks/{webhook}/deliveries?limit=100", *outlets, *members],
        team["lead"].address: ["/organizations", "/membership", "/memberships", "/invitations", "/places"],
        "staff@example.test": [*support, "/platform-admin/staff", "/platform-admin/catalog", "/platform-admin/plans",
                               "/platform-admin/mail-settings", "/platform-admin/dead-letters",
                               "/platform-admin/audit-records"]}


def build(server: Server, receiver_port: int) -> Json:
    server.set_clock("2027-01-04 15:00Z")
    staff = sign_up(server, "staff@example.test", "Sam Invented")
    server.command("staff", "add", staff.address)
    staff.post("/platform-admin/permissions", code="till.refund", name="Refund")
    owner, other = sign_up(server, "owner@example.test", "Olga Invented"), sign_up(server, "other@example.test", None)
    owner.found("sol", "Invented Sol")
    other.found("luna", "Invented Luna")
    webhook = owner.post("/webhooks", url=f"http://127.0.0.1:{receiver_port}/", eventTypes=["identity.membership"])
    key = owner.post("/api-keys", name="Payroll", permissionCodes=["identity.team.manage"])
    ids = build_structure(owner)
    team = build_team(owner, ids)
    revoked, _ = owner.invite("revoked@example.test", owner.offer("cashier", at("outlet", ids["001"])))
    owner.post(f"/invitations/{revoked}/revocation")
    replaced, _ = owner.invite("resent@example.test", owner.offer("manager", EVERYWHERE))

    server.set_clock("2027-01-07 15:00Z")
    server.command("keys", "rotate")
    for person in (staff, owner, other, team["lead"], team["waiter"]):
        person.sign_in()
    owner.post(f"/invitations/{replaced}/reissue")
    owner.post(f"/outlets/{ids['closed']}/deactivation")
    owner.post(f"/memberships/{team['away'].membership}/suspension")
    wait_for(lambda: server.sql("SELECT 1 FROM events.webhook_deliveries WHERE state = 'delivered'"))
    owner.post(f"/webhooks/{webhook['webhookId']}/pause")
    owner.post(f"/memberships/{team['gone'].membership}/termination")
    _, token = team["lead"].invite("invited@example.test",
                                   owner.offer("waiter", at("outlet", ids["001"]), endsOn="2027-06-30"))
    invited = sign_up(server, "invited@example.test", "Ivy Invented")
    invited.send("DELETE", "/access-token")
    second_factor = turn_on_second_factor(team["waiter"])
    removed = leave_ways_back_in(other)
    wait_for(lambda: not server.sql("SELECT 1 FROM identity.security_outbox_messages WHERE finished_at IS NULL"))
    do_support_work(staff, owner)
    # Only a forged message on a broker makes one of these.
    server.sql("INSERT INTO events.dead_letters (reason, body) VALUES ('signature_invalid', 'forged')")
    server.sql("SELECT identity.clear_lapsed_roles()")
    wait_for(lambda: not server.sql("""SELECT 1 FROM audit.unchained_records UNION ALL SELECT 1 FROM events.jobs
        WHERE state = 'pending' UNION ALL SELECT 1 FROM events.outbox WHERE published_at IS NULL"""))

    askers = {person.address: person for person in (owner, team["lead"], staff)}
    return {
        "now": server.sql("SELECT to_json(reference.now()) #>> '{}'"), "organizationId": owner.organization,
        "refreshToken": owner.sign_in()["refreshToken"], "apiKey": key["apiKey"], "secondFactor": second_factor,
        "webhook": {"id": webhook["webhookId"], "secret": webhook["secret"]}, "removed": removed,
        "invitation": {"address": invited.address, "token": token, "outletId": ids["001"]},
        "verified": server.command("audit", "verify").splitlines()[-1],
        "exports": {name: owner.send("GET", f"/exports/{name}?format=csv").decode("utf-8-sig")
                    for name in ("outlets", "assignments", "team")},
        "answers": {address: {path: askers[address].call("GET", path) for path in paths}
                    for address, paths in paths_to_ask(owner, ids, team, webhook["webhookId"]).items()}}


def require_every_table(server: Server) -> None:
    """Dry runs keep nothing, and the worker has chained every record."""
    tables = server.sql("""SELECT oid::regclass FROM pg_class WHERE relkind = 'r' AND relpersistence = 'p'
                           AND relowner = 'orgdesk_owner'::regrole AND relname <> 'unchained_records'""").split()
    if empty := [table for table in tables if not server.sql(f"SELECT 1 FROM {table} LIMIT 1")]:
        raise RuntimeError(f"nothing is stored in {empty}")


def main(program: str) -> None:
    if subprocess.check_output([program, "--version"], text=True).split()[-1] != "0.1.0":
        sys.exit("That program is not release 0.1.0.")
    receiver = http.server.HTTPServer(("127.0.0.1", 0), Receiver)
    threading.Thread(target=receiver.serve_forever, daemon=True).start()
    with tempfile.TemporaryDirectory() as home:
        Path(home).chmod(0o755)  # as root, PostgreSQL runs under another account
        server = Server(program, Path(home))
        try:
            facts = build(server, receiver.server_port)
            require_every_table(server)
            (HERE / "backup.zip").unlink(missing_ok=True)
            server.command("backup", str(HERE / "backup.zip"))
            (HERE / "answers.json").write_text(json.dumps(facts, indent=1, ensure_ascii=False) + "\n", encoding="utf-8")
        finally:
            server.process.terminate()
            server.process.wait()


if __name__ == "__main__":
    main(sys.argv[1])
