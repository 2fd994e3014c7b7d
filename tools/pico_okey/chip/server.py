"""The emulated chip's USB console on a loopback port, where mpremote can reach it."""

import select
import socket
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from pico_okey.chip.console import Console
from pico_okey.chip.processor import Processor

_STEP_MS = 2


@contextmanager
def serve(processor: Processor, console: Console) -> Iterator[str]:
    """Run the chip in the background, never faster than the wall clock. Gives the port's name."""
    stop = threading.Event()
    failures: list[Exception] = []

    def work(listener: socket.socket) -> None:
        try:
            while not stop.is_set():
                if _step(processor, listener):
                    with listener.accept()[0] as client, suppress(ConnectionError):
                        _relay(processor, console, client, stop)
        except Exception as error:
            failures.append(error)

    with socket.create_server(("127.0.0.1", 0)) as listener:
        thread = threading.Thread(target=work, args=(listener,), daemon=True)
        thread.start()
        try:
            yield f"socket://127.0.0.1:{listener.getsockname()[1]}"
        finally:
            stop.set()
            thread.join()
            if failures:
                raise failures[0]


def _relay(
    processor: Processor, console: Console, client: socket.socket, stop: threading.Event
) -> None:
    client.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
    while not stop.is_set():
        if _step(processor, client):
            if not (data := client.recv(4096)):
                return
            console.send(data)
        client.sendall(console.take())


def _step(processor: Processor, source: socket.socket) -> bool:
    """Run a little, then wait for as long as the core slept. Returns whether `source` is ready."""
    asleep_ns = processor.asleep_ns
    processor.run(_STEP_MS * 1e6)
    return bool(select.select([source], [], [], (processor.asleep_ns - asleep_ns) / 1e9)[0])
