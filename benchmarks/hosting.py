"""A server on loopback that behaves as GitHub Pages does, for benchmarks and browser tests."""

import gzip
import mimetypes
import threading
import time
from contextlib import suppress
from functools import lru_cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import unquote, urlsplit

TYPES = {".mjs": "text/javascript", ".js": "text/javascript", ".wasm": "application/wasm"}
NOT_COMPRESSED = (".zip", ".png", ".gz")
CHUNK = 16_384


class Pages(ThreadingHTTPServer):
    """Serves each folder in `sites` under its sub-path, gzipped and cacheable for ten minutes."""

    request_queue_size = 128

    def __init__(self) -> None:
        super().__init__(("127.0.0.1", 0), _Handler)
        self.sites: dict[str, Path] = {}
        self.sent: list[tuple[str, int]] = []
        self.bits_per_second = 0  # for all connections together; 0 for no limit
        self.blocked: set[str] = set()  # endings of paths that fail
        self.down = False  # whether every connection is dropped
        self.moved: dict[str, str] = {}  # the new address for each old sub-path
        self.held: dict[str, threading.Event] = {}  # endings of paths that wait
        self.wire = threading.Lock()
        self.free_at = 0.0
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def url(self, path: str) -> str:
        return f"http://127.0.0.1:{self.server_port}{path}"

    def close(self) -> None:
        self.shutdown()
        self.server_close()


@lru_cache(maxsize=64)
def _gzipped(data: bytes) -> bytes:
    return gzip.compress(data, 6)


@lru_cache(maxsize=512)
def _body(file: Path, modified: int) -> bytes:
    data = file.read_bytes()
    return data if file.suffix in NOT_COMPRESSED else _gzipped(data)


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    server: Pages

    def handle(self) -> None:
        with suppress(ConnectionError):
            super().handle()

    def do_GET(self) -> None:
        if self.server.down:
            self.close_connection = True
            return
        path = unquote(urlsplit(self.path).path)
        for ending, release in list(self.server.held.items()):
            if path.endswith(ending):
                release.wait(30)
        for old, new in self.server.moved.items():
            if path.startswith(old):
                self.send_response(301)
                self.send_header("Location", self.path.replace(old, new, 1))
                self.send_header("Content-Length", "0")
                self.end_headers()
                return
        file = self._file(path)
        if not file or path.endswith(tuple(self.server.blocked)):
            self.send_error(404)
            return
        body = _body(file, file.stat().st_mtime_ns)
        kind = TYPES.get(file.suffix) or mimetypes.guess_type(file)[0]
        self.send_response(200)
        self.send_header("Content-Type", kind or "application/octet-stream")
        self.send_header("Cache-Control", "max-age=600")
        self.send_header("Content-Length", str(len(body)))
        if file.suffix not in NOT_COMPRESSED:
            self.send_header("Content-Encoding", "gzip")
        self.end_headers()
        self.server.sent.append((path, len(body)))
        self._send(body)

    def _file(self, path: str) -> Path | None:
        for stem in sorted(self.server.sites, key=len, reverse=True):
            if path.startswith(stem) and ".." not in path.split("/"):
                file = self.server.sites[stem] / path.removeprefix(stem)
                file = file / "index.html" if path.endswith("/") else file
                return file if file.is_file() else None
        return None

    def _send(self, body: bytes) -> None:
        server = self.server
        if not server.bits_per_second:
            self.wfile.write(body)
            return
        for start in range(0, len(body), CHUNK):
            chunk = body[start : start + CHUNK]
            with server.wire:
                begins = max(server.free_at, time.monotonic() - 0.005)
                due = server.free_at = begins + len(chunk) * 8 / server.bits_per_second
            time.sleep(max(due - time.monotonic(), 0))
            self.wfile.write(chunk)

    def log_message(self, format: str, *args: object) -> None:
        """Requests are listed in `sent` instead."""
