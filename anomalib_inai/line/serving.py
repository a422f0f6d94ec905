"""The HTTP server. It takes images as bytes only, and opens no path that a client names."""

import asyncio
import io
import ipaddress
import re
import secrets
import socket
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

import uvicorn
from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.routing import Route

from anomalib_inai.console import say
from anomalib_inai.errors import InputError, require_range
from anomalib_inai.line.station import Station, station
from anomalib_inai.reports.results import ONLY_MODEL
from anomalib_inai.reports.tables import Record, json_line

MOST_BYTES, MOST_WAITING, UPLOAD_SECONDS = 256 * 2**20, 32, 30
"""Of one image, of requests that are being received or wait for their verdict, and to receive one."""

_MOST_HELD = 2 * MOST_BYTES
_WORKERS = 3  # one decodes, and one writes, while the model runs
_LONGEST_NAME, _SHORTEST_TOKEN = 1000, 16
_NAMED = re.compile(r"([\w-]{1,48})=(.+)", re.ASCII)


class Endpoints:
    """``POST /inspect`` and ``GET /health``. Every answer but the health has a ``verdict``."""

    def __init__(self, books: Station, token: str | None) -> None:
        self.books, self._token = books, token
        self._workers, self._waiting, self._held = ThreadPoolExecutor(_WORKERS), 0, 0

    def application(self) -> Starlette:
        """Return them as an ASGI application."""
        routes = [Route("/inspect", self.inspect, methods=["POST"]), Route("/health", self.health)]
        return Starlette(routes=routes, exception_handlers={HTTPException: _refusal, Exception: _refusal})

    def health(self, request: Request) -> Response:
        """Answer with each model's identity, counts and drift."""
        self._admit(request)
        return _answer({"waiting": self._waiting, "models": self.books.health()})

    async def inspect(self, request: Request) -> Response:
        """Answer with the verdict on the image file in the body."""
        self._admit(request)
        model, name = self._model(request), request.query_params.get("name") or "upload"
        if len(name) > _LONGEST_NAME:
            raise HTTPException(400, f"name has more than {_LONGEST_NAME} letters.")
        if request.headers.get("content-type", "").startswith("multipart/"):
            raise HTTPException(415, "Send the image file itself as the body, not a form.")
        _require_size(size := int(request.headers.get("content-length", 0)))
        if self._waiting >= MOST_WAITING or self._held + size > _MOST_HELD:
            raise _busy()
        self._waiting += 1
        body = io.BytesIO()
        try:
            await self._receive(request, body)
            record = await asyncio.wrap_future(self._workers.submit(self._verdict, model, body.getvalue(), name))
        finally:
            self._waiting, self._held = self._waiting - 1, self._held - body.tell()
        return _answer(record, 422 if record["verdict"] == "error" else 200)

    def _verdict(self, model: str, content: bytes, name: str) -> Record:
        try:
            return self.books.record(self.books.judge(model, content, name))
        except OSError as error:
            raise HTTPException(507, f"The verdict cannot be written to the log: {error.strerror or error}.") from error

    async def _receive(self, request: Request, body: io.BytesIO) -> None:
        try:
            async with asyncio.timeout(UPLOAD_SECONDS):
                async for piece in request.stream():
                    _require_size(body.tell() + len(piece))
                    if self._held + len(piece) > _MOST_HELD:
                        raise _busy()
                    self._held += body.write(piece)
        except (TimeoutError, ClientDisconnect) as error:
            raise HTTPException(408, f"The image did not arrive within {UPLOAD_SECONDS} seconds.") from error

    def _admit(self, request: Request) -> None:
        if self._token:
            given = request.headers.get("authorization", "").encode("latin-1")
            if not secrets.compare_digest(given, f"Bearer {self._token}".encode()):
                wanted = {"WWW-Authenticate": "Bearer"}
                raise HTTPException(401, "Send the server's token in the header Authorization: Bearer TOKEN.", wanted)
        elif "origin" in request.headers or not _is_loopback(request.url.hostname or ""):
            # Any page in a browser on this machine could send these.
            raise HTTPException(403, "Without a token, only a program that calls 127.0.0.1 or localhost is served.")

    def _model(self, request: Request) -> str:
        names = list(self.books.models)
        if (name := request.query_params.get("model", names[0] if len(names) == 1 else None)) not in names:
            raise HTTPException(400 if name is None else 404, f"Give ?model= with one of: {', '.join(names)}.")
        return str(name)


def _busy() -> HTTPException:
    return HTTPException(503, "busy", {"Retry-After": "1"})


def _require_size(size: int) -> None:
    if size > MOST_BYTES:
        raise HTTPException(413, f"The image is larger than the limit of {MOST_BYTES // 2**20} MiB.")


def _answer(content: Record, status: int = 200, headers: Any = None) -> Response:
    return Response(json_line(content), status, headers, "application/json")


async def _refusal(_: Request, error: Exception) -> Response:
    known = error if isinstance(error, HTTPException) else HTTPException(500, "The server failed; see its console.")
    return _answer({"verdict": "error", "reason": known.detail}, known.status_code, known.headers)


def _is_loopback(host: str) -> bool:
    try:
        return host == "localhost" or ipaddress.ip_address(host).is_loopback
    except ValueError:
        return False


def named_models(given: Sequence[str]) -> dict[str, Path]:
    """Read ``NAME=FILE`` pairs. A single model needs no name."""
    pairs = [None if Path(it).exists() else _NAMED.fullmatch(it) for it in given]
    if pairs == [None]:
        return {ONLY_MODEL: Path(given[0])}
    files = {it[1]: Path(it[2]) for it in pairs if it}
    if len({name.lower() for name in files}) < len(given):
        raise InputError(
            "Give each of several models as NAME=FILE, with a name of its own in letters, digits, - and _."
        )
    return files


def serve(
    models: Sequence[str], out: Path, host: str, port: int, token: str | None, log_size: float, **options: Any
) -> None:
    """Answer requests until Ctrl-C."""
    require_range("--port", port, 0, 65535, whole=True)
    if not token and not _is_loopback(host):
        raise InputError(f"--host {host} lets other machines in, so set ANOMALIB_INAI_TOKEN or --token to a secret.")
    if token and (len(token) < _SHORTEST_TOKEN or not re.fullmatch(r"[!-~]+", token)):
        raise InputError(f"The token must have {_SHORTEST_TOKEN} or more ASCII characters, and no space.")
    files, six = named_models(models), ":" in host
    try:
        listener = socket.create_server((host, port), family=socket.AF_INET6 if six else socket.AF_INET)
    except OSError as error:
        raise InputError(f"Cannot listen on {host}, port {port}: {error.strerror}.") from error
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    with listener, station(files, out, log_size, **options) as books:
        address = f"http://{f'[{host}]' if six else host}:{listener.getsockname()[1]}"
        say(f"Listening on {address}. Verdicts and the report are in {out}. Ctrl-C stops.")
        application = Endpoints(books, token).application()
        # httptools, which uvicorn prefers where it is installed, puts no limit on a request's headers.
        config = uvicorn.Config(
            application, http="h11", log_level="warning", ws="none", lifespan="off", timeout_keep_alive=600
        )
        uvicorn.Server(config).run([listener])
