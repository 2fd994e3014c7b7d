"""A plain static server, which only this machine can reach."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread


class _Server(ThreadingHTTPServer):
    # A browser opens more connections at once than the default allows, and retries after a second.
    request_queue_size = 64


class _Files(SimpleHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    # The system's own table may be wrong about these, and a browser is strict about them.
    extensions_map = {".js": "text/javascript", ".wasm": "application/wasm"}

    def end_headers(self) -> None:
        self.send_header("Cache-Control", "no-cache")  # so a reload shows the latest build
        super().end_headers()

    def log_message(self, format: str, *arguments: object) -> None:
        """Print nothing."""


def server(folder: Path, port: int) -> ThreadingHTTPServer:
    return _Server(("127.0.0.1", port), partial(_Files, directory=str(folder)))


@contextmanager
def serving(folder: Path) -> Iterator[str]:
    """Serve the folder in the background, on any port that is free. Gives its address."""
    with server(folder, 0) as listening:
        Thread(target=listening.serve_forever, daemon=True).start()
        try:
            yield address(listening)
        finally:
            listening.shutdown()


def address(listening: ThreadingHTTPServer) -> str:
    return f"http://localhost:{listening.server_port}/"
