"""Latency at ten times the data: scale.py SERVER

From 10,000 members, 2,000 outlets and 1,000 organizations to 100,000, 20,000 and 10,000; one connection, the median.
"""

from __future__ import annotations

import json
import sys
from pathlib import Path
from urllib.parse import quote

from harness import Client, Work, report, serving


def middle_of(owner: Client, path: str, rows: int) -> tuple[str, dict[str, object]]:
    """The cursor halfway down a collection, and the row there."""
    page = owner.call("GET", f"{path}?limit=100")
    for _ in range(rows // 200):
        page = owner.call("GET", f"{path}?limit=100&after={page['meta']['page']['next']}")
    return page["meta"]["page"]["next"], page["data"][0]


def latencies(binary: Path, factor: int) -> dict[str, float]:
    members, outlets = 10_000 * factor, 2_000 * factor
    with serving(binary, "--no-worker") as server:
        owner = server.demo_owner("--members", str(members), "--outlets", str(outlets))
        server.add_small_organizations(1_000 * factor)
        member_cursor, member = middle_of(owner, "/memberships", members)
        outlet_cursor, outlet = middle_of(owner, "/outlets", outlets)
        question = {"permissionCode": "identity.team.manage", "capabilityCode": "identity.team", "outletId": outlet["outletId"]}

        def search(path: str, text: str, marker: str) -> Work:
            target = f"{path}?q={quote(text)}"
            return Work(target, marker, len(owner.call("GET", target)["data"]) or -1)

        works = {
            "Members, first page": Work("/memberships", '"joinedAt"', 50),
            "Members, deep page": Work(f"/memberships?after={member_cursor}", '"joinedAt"', 50),
            "Members, search for one": search("/memberships", member["identifiers"][0]["value"], '"joinedAt"'),
            "Outlets, first page": Work("/outlets", '"outletId"', 50),
            "Outlets, deep page": Work(f"/outlets?after={outlet_cursor}", '"outletId"', 50),
            "Outlets, search for one": search("/outlets", outlet["code"], '"outletId"'),
            "Authorization decision": Work("/authorization-decisions", '"decision"', method="POST", body=json.dumps(question))}
        return {name: owner.warm_load(work, connections=1).median for name, work in works.items()}


def main(binary: Path) -> bool:
    small, large = latencies(binary, 1), latencies(binary, 10)
    return all([report(name, f"{large[name]:.2f} ms, {small[name]:.2f} ms", large[name] / small[name], at_most=1.5) for name in small])


if __name__ == "__main__":
    sys.exit(0 if main(Path(sys.argv[1]).resolve()) else 1)
