"""A quiet tenant's p99 while another one reads, writes or imports: neighbours.py SERVER"""

from __future__ import annotations

import sys
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from harness import SECONDS, Work, report, serving
from imports import generated_list

MEMBERS = Work("/memberships", '"joinedAt"', 50)
RENAME = Work("/organization", '"Renamed ', method="PATCH", body='{"name":"Renamed %d"}')


def main(binary: Path) -> bool:
    with serving(binary) as server, ThreadPoolExecutor(1) as pool:
        quiet, loud = server.demo_owner("--members", "2500"), server.demo_owner("--members", "2500")
        server.sql("VACUUM ANALYZE")
        quiet.load(MEMBERS, seconds=1)
        stores = generated_list(100_000)

        def p99_during(noise: Callable[[], object]) -> float:
            running = pool.submit(noise)
            time.sleep(1)
            p99 = quiet.load(MEMBERS, connections=1).p99
            if running.done():
                running.result()
                raise RuntimeError("the other tenant finished before the measurement did")
            running.result()
            return p99

        reads = p99_during(lambda: loud.load(MEMBERS, 32, SECONDS + 3))
        others = {"writes": p99_during(lambda: loud.load(RENAME, 32, SECONDS + 3)),
                  "imports": p99_during(lambda: loud.call("POST", "/imports/outlets?default.brand=Bench", stores))}
        return all([report(f"Quiet p99 while another {name}, to reads", f"{p99:.1f} ms, {reads:.1f} ms", p99 / reads, at_most=3)
                    for name, p99 in others.items()])


if __name__ == "__main__":
    sys.exit(0 if main(Path(sys.argv[1]).resolve()) else 1)
