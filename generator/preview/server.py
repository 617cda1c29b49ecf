"""The preview's web server. It answers from memory: no part of a request ever names a file."""

import contextlib
import html
import json
import re
import socket
import string
import threading
from collections.abc import Callable, Iterator
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import parse_qsl, urlsplit

import watchfiles

from generator import resources
from generator.load.games import find_game
from generator.load.images import PHOTO_SUFFIXES
from generator.messages import say
from generator.options import Options
from generator.pdf.raster import png_page
from generator.preview.studio import Studio
from generator.problems import Position

_PORT, _DPI, _WAIT_SECONDS = 8642, 130, 20
_FILES = {
    "/": ("index.html", "text/html"),
    "/preview.js": ("preview.js", "text/javascript"),
    "/preview.css": ("preview.css", "text/css"),
}
_PAGE_WORDS = {
    "title": say("dicepress preview"),
    "document": say("Document"),
    "language": say("Language"),
    "drawing": say("Drawing…"),
    "open": say("Open the PDF"),
    "page": say("Page"),
    "lost": say("Not connected. Is dicepress preview still running?"),
}
_PICTURES = (*PHOTO_SUFFIXES, ".svg")  # all that one Markdown file can depend on


class _Server(ThreadingHTTPServer):
    studio: Studio
    language: str
    spoken: str

    def server_bind(self) -> None:
        if exclusive := getattr(socket, "SO_EXCLUSIVEADDRUSE", None):
            # On Windows, reusing an address means sharing it with a server that is still running.
            self.allow_reuse_address = False
            self.socket.setsockopt(socket.SOL_SOCKET, exclusive, 1)
        super().server_bind()


class _Handler(BaseHTTPRequestHandler):
    server: _Server

    def do_GET(self) -> None:
        port, url = self.server.server_port, urlsplit(self.path)
        # A foreign name that resolves to this machine would let any web page read the game.
        if self.headers.get_all("Host") not in ([f"127.0.0.1:{port}"], [f"localhost:{port}"]):
            self.send_error(HTTPStatus.FORBIDDEN, "Unknown host")
        elif url.path in _FILES:
            name, kind = _FILES[url.path]
            text = (resources.TEMPLATES / "preview" / name).read_text(encoding="utf-8")
            if kind == "text/html":
                words = {key: html.escape(words.told(self.server.spoken)) for key, words in _PAGE_WORDS.items()}
                text = string.Template(text).substitute(words, spoken=self.server.spoken)
            self._send(text.encode(), f"{kind}; charset=utf-8")
        elif url.path == "/state":
            self._send_state(dict(parse_qsl(url.query)))
        else:
            self._send_pages(url.path)

    def _send_state(self, query: dict[str, str]) -> None:
        studio = self.server.studio
        if re.fullmatch("[0-9]{1,9}", query.get("seen", "")):
            studio.wait(int(query["seen"]), _WAIT_SECONDS)
        state = studio.state(query.get("document", ""), query.get("language", self.server.language))
        self._send(json.dumps(state).encode(), "application/json")

    def _send_pages(self, path: str) -> None:
        match = re.fullmatch(r"/pages/([0-9a-f]+)(?:\.pdf|-([1-9][0-9]{0,3})\.png)", path)
        printed = self.server.studio.pdf(match[1]) if match else None
        if not match or not printed or int(match[2] or 0) > printed.pages:
            self.send_error(HTTPStatus.NOT_FOUND)
        elif match[2]:
            self._send(png_page(printed.pdf, int(match[2]) - 1, _DPI, compression=1), "image/png")
        else:
            self._send(printed.pdf, "application/pdf")

    def _send(self, body: bytes, kind: str) -> None:
        with contextlib.suppress(ConnectionError):  # the browser has moved on
            self.send_response(HTTPStatus.OK)
            self.send_header("Content-Type", kind)
            self.send_header("Content-Length", str(len(body)))
            self.send_header("Cache-Control", "no-store")
            self.send_header("Content-Security-Policy", "default-src 'self'; frame-ancestors 'none'")
            self.send_header("Cross-Origin-Resource-Policy", "same-origin")
            self.send_header("X-Content-Type-Options", "nosniff")
            self.end_headers()
            self.wfile.write(body)

    def log_message(self, format: str, *args: object) -> None:
        """Requests are of no interest to a game's author."""


def _listen(port: int | None) -> _Server:
    for candidate in (_PORT, 0) if port is None else (port,):
        with contextlib.suppress(OSError):
            return _Server(("127.0.0.1", candidate), _Handler)
    raise Position("dicepress").refusal(
        "port-taken", say("cannot listen on port {port}", port=port), say("choose another with --port")
    )


def _saves(folder: Path, game: Path) -> Iterator[list[Path]]:
    """Its first item is empty, and comes once the watch is in place."""

    def matters(_change: watchfiles.Change, path: str) -> bool:
        parts = Path(path).relative_to(folder).parts
        ours = parts[:1] == ("output",) or any(part.startswith(".") for part in parts)
        is_other = game.is_file() and parts != (game.name,) and not path.lower().endswith(_PICTURES)
        return not (ours or is_other) and not path.endswith(("~", ".pdf"))

    changes = watchfiles.watch(
        folder, watch_filter=matters, step=15, debounce=300, rust_timeout=200, yield_on_timeout=True
    )
    return ([Path(path) for _, path in batch] for batch in changes)


def serve(
    game: str, port: int | None, language: str | None, options: Options, spoken: str, ready: Callable[[str], None]
) -> None:
    """`language` is that of the pages, and `spoken` that of messages."""
    folder = find_game(game)
    with _listen(port) as server:
        server.studio, server.language, server.spoken = Studio(folder, options, spoken), language or "", spoken
        saves = _saves((folder if folder.is_dir() else folder.parent).resolve(), folder)
        next(saves)
        threading.Thread(target=server.serve_forever, daemon=True).start()
        ready(f"http://127.0.0.1:{server.server_port}/")
        with contextlib.suppress(KeyboardInterrupt):
            for paths in filter(None, saves):
                server.studio.saved(paths)
        server.shutdown()
