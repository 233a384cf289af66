"""Keeps the files that a build writes from setting off a second build under `serve`."""

import os
from collections.abc import Container, Iterator

from mkdocs.livereload import LiveReloadServer
from watchdog.observers.polling import PollingObserverVFS


def watch_all_but(server: LiveReloadServer, folder: str, ignored: Container[str]) -> None:
    """Watch anew a folder that the server watches. `ignored` has absolute paths, and may change."""

    def entries(path: str | None) -> Iterator[os.DirEntry[str]]:
        return (entry for entry in os.scandir(path) if entry.path not in ignored)

    servers_own = server.observer
    selective = PollingObserverVFS(os.stat, entries, polling_interval=servers_own.timeout)
    server.unwatch(folder)
    server.observer = selective  # type: ignore[assignment]
    server.watch(folder)
    server.observer = servers_own
    selective.start()
