"""Measures the outlet import against a plain COPY of the rows that it stores.

    imports.py SERVER [STORE_LIST] [--sizes 12500,25000,50000,100000]

Every import runs on a server and a database of its own, on loopback. Without a store list, 16,288 rows are
generated. The baseline loads the same rows, those of the audit trail included, into empty copies of the same
tables, with their indexes and checks but without foreign keys or triggers. Exits with 1 past ten times that.
"""

from __future__ import annotations

import argparse
import http.client
import json
import random
import socket
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

ALLOWED_RATIO = 10
STRUCTURE_TABLES = ["organization.sites", "organization.outlets", "organization.outlet_business_unit_assignments",
                    "organization.outlet_legal_entity_assignments"]
AUDIT_TABLE = "audit.records"
ZONES = ["America/Chicago", "America/Denver", "America/Los_Angeles", "America/New_York"]


def generated_list(rows: int) -> bytes:
    draw = random.Random(rows)

    def word() -> str:
        return "".join(draw.choice("bcdfglmnprstv") + draw.choice("aeiou") for _ in range(draw.randint(2, 4))).title()

    lines = ["store_number,name,address,city,state,zip,country,timezone,latitude,longitude"]
    for number in range(rows):
        lines.append(f'{draw.randrange(10_000)}-{number},"{word()} & {word()}",{draw.randrange(9000)} {word()} Street,'
                     f"{word()},TX,{draw.randrange(100_000):05},US,{draw.choice(ZONES)},"
                     f"{draw.uniform(25, 48):.5f},{draw.uniform(-123, -70):.5f}")
    return "\n".join(lines).encode()


@dataclass
class Server:
    binary: Path
    folder: Path
    port: int
    pid: int

    def command(self, *words: str) -> str:
        arguments = [str(self.binary), *words, "--data-dir", str(self.folder / "data")]
        return subprocess.run(arguments, check=True, stdout=subprocess.PIPE, text=True).stdout.strip()

    def call(self, method: str, path: str, headers: dict[str, str], body: bytes | None = None) -> Any:
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=900)
        try:
            connection.request(method, path, body, headers)
            response = connection.getresponse()
            answer = response.read()
        finally:
            connection.close()
        if response.status >= 300:
            raise ConnectionError(f"{method} {path} answered {response.status} {answer[:300]!r}")
        return json.loads(answer)["data"]

    def new_owner(self) -> dict[str, str]:
        """The request headers of the owner of a new organization with one outlet."""
        demo = json.loads(self.command("demo", "--members", "1", "--outlets", "1"))
        credentials = {"identifierType": "email", "identifier": demo["identifier"], "password": demo["password"]}
        session = self.call("POST", "/sessions", {"Content-Type": "application/json"}, json.dumps(credentials).encode())
        return {"Authorization": "Bearer " + session["accessToken"], "X-Organization-Id": demo["organizationId"]}

    def memory_mib(self, field: str) -> float:
        status = dict(line.split(":", 1) for line in Path(f"/proc/{self.pid}/status").read_text().splitlines())
        return int(status[field].split()[0]) / 1024

    def forget_peak_memory(self) -> None:
        Path(f"/proc/{self.pid}/clear_refs").write_text("5")


@contextmanager
def running_server(binary: Path) -> Iterator[Server]:
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    with tempfile.TemporaryDirectory(prefix="orgdesk-bench-") as name:
        folder = Path(name)
        folder.chmod(0o755)  # as root, PostgreSQL runs under another account
        # Without the worker, whose share of the audit trail would otherwise run during the baseline.
        process = subprocess.Popen([binary, "serve", "--data-dir", folder / "data", "--listen", f"127.0.0.1:{port}",
                                    "--no-rate-limits", "--no-worker"], stderr=subprocess.DEVNULL)
        try:
            server = Server(binary, folder, port, process.pid)
            while process.poll() is None:
                try:
                    server.call("GET", "/health/ready", {})
                    break
                except OSError:
                    time.sleep(0.2)
            yield server
        finally:
            process.terminate()
            process.wait()


@dataclass
class Measurement:
    rows: int
    seconds: float
    memory_mib: float
    repeat_seconds: float
    neighbour_waits: list[float]


def measure_import(server: Server, content: bytes) -> Measurement:
    owner, neighbour = server.new_owner(), server.new_owner()

    def send() -> tuple[dict[str, Any], float]:
        start = time.perf_counter()
        report = server.call("POST", "/imports/outlets?default.brand=Bench",
                             owner | {"Content-Type": "application/octet-stream"}, content)
        return report, time.perf_counter() - start

    server.forget_peak_memory()
    resting = server.memory_mib("VmRSS")
    waits = []
    with ThreadPoolExecutor(1) as pool:
        running = pool.submit(send)
        while not running.done():
            start = time.perf_counter()
            server.call("GET", "/outlets", neighbour)
            waits.append(time.perf_counter() - start)
            time.sleep(0.1)
    report, seconds = running.result()
    memory = server.memory_mib("VmHWM") - resting

    repeated, repeat_seconds = send()
    if repeated["unchanged"] != report["created"]:
        raise RuntimeError(f"the repeated import changed something: {repeated}")
    return Measurement(report["created"], seconds, memory, repeat_seconds, waits)


def measure_copy(server: Server) -> dict[str, float]:
    """By table, the seconds that COPY takes."""
    url = server.command("database-url", "--role", "owner")

    def psql(*commands: str) -> str:
        arguments = [word for command in commands for word in ("-c", command)]
        return subprocess.run(["psql", url, "-XqAt", "-v", "ON_ERROR_STOP=1", *arguments], check=True,
                              stdout=subprocess.PIPE, text=True, env={"LC_ALL": "C", "PATH": "/usr/bin:/bin"}).stdout

    seconds = {}
    for table in [*STRUCTURE_TABLES, AUDIT_TABLE]:
        dump = server.folder / "rows.copy"
        columns = psql(f"SELECT string_agg(quote_ident(attname), ',') FROM pg_attribute WHERE attrelid = '{table}'::regclass"
                       " AND attnum > 0 AND attgenerated = '' AND NOT attisdropped").strip()
        psql(f"\\copy (SELECT {columns} FROM {table}) TO '{dump}'", f"CREATE TABLE {table}_copy (LIKE {table} INCLUDING ALL)")
        timing = psql("\\timing on", f"\\copy {table}_copy ({columns}) FROM '{dump}'")
        seconds[table] = float(timing.split("Time: ")[1].split()[0]) / 1000
    return seconds


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("server", type=Path)
    parser.add_argument("store_list", type=Path, nargs="?")
    parser.add_argument("--sizes", default="25000,50000,100000", help="generated lists that show the growth; may be empty")
    arguments = parser.parse_args()
    binary = arguments.server.resolve()

    with running_server(binary) as server:
        first = measure_import(server, arguments.store_list.read_bytes() if arguments.store_list else generated_list(16_288))
        copies = measure_copy(server)
    whole = sum(copies.values())
    structure = whole - copies[AUDIT_TABLE]
    print(f"Import of {first.rows:,} rows: {first.seconds:.2f} s")
    print(f"COPY of the same rows: {whole:.2f} s, ratio {first.seconds / whole:.1f}")
    print(f"COPY without the audit trail: {structure:.2f} s, ratio {first.seconds / structure:.1f}\n")

    print("   rows  import s  µs a row  memory MiB  KiB a row  repeat s  neighbour ms (median, worst)")
    for size in [0, *map(int, filter(None, arguments.sizes.split(",")))]:
        result = first
        if size:
            with running_server(binary) as server:
                result = measure_import(server, generated_list(size))
        print(f"{result.rows:7} {result.seconds:9.2f} {result.seconds / result.rows * 1e6:9.0f} {result.memory_mib:11.0f}"
              f" {result.memory_mib * 1024 / result.rows:10.1f} {result.repeat_seconds:9.2f}"
              f" {statistics.median(result.neighbour_waits) * 1000:9.0f} {max(result.neighbour_waits) * 1000:6.0f}", flush=True)
    return int(first.seconds > ALLOWED_RATIO * whole)


if __name__ == "__main__":
    sys.exit(main())
