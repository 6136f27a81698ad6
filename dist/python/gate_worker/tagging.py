"""Tells the tap which attempt a request is for.

The header is added below each library's pool of connections, because only there is it known that the connection ends
at the tap, which removes it, and not at a real service. A library is patched when the user's code imports it.
"""

from __future__ import annotations

import contextlib
import copy
import functools
import importlib.util
import json
import os
import sys
from collections.abc import Callable
from types import ModuleType
from typing import Any

# As in protocol.ts.
TAG_HEADER = "x-agent-eval-gate-attempt"
TAP_VARIABLE = "AGENT_EVAL_GATE_TAP"


class OnImport:
    """An import hook that calls a function on a module once that has run."""

    def __init__(self, patches: dict[str, Callable[[Any], None]]) -> None:
        self._patches = patches

    def install(self) -> None:
        for name in self._patches.keys() & sys.modules.keys():
            self._apply(sys.modules[name])
        sys.meta_path.insert(0, self)

    def _apply(self, module: ModuleType) -> None:
        # A version that is built otherwise goes untagged.
        with contextlib.suppress(AttributeError, KeyError):
            self._patches[module.__name__](module)

    def find_spec(self, name: str, path: object = None, target: object = None) -> Any:
        if name not in self._patches or name in sys.modules:
            return None
        # Out of the table, so that the search that follows passes this hook by.
        patch = self._patches.pop(name)
        try:
            spec: Any = importlib.util.find_spec(name)
        finally:
            self._patches[name] = patch
        # A loader that is a class, as that of frozen modules is, serves other modules too.
        if spec and hasattr(spec.loader, "exec_module") and not isinstance(spec.loader, type):
            run = spec.loader.exec_module

            def run_and_patch(module: ModuleType) -> None:
                run(module)
                self._apply(module)

            spec.loader = copy.copy(spec.loader)
            spec.loader.exec_module = run_and_patch
        return spec


def before(owner: type, method: str, prepare: Callable[..., None]) -> None:
    """Calls `prepare` with a method's arguments first. Nothing that goes wrong in it may cost the user a request."""
    original = getattr(owner, method)

    @functools.wraps(original)
    def prepared(*args: Any, **options: Any) -> Any:
        with contextlib.suppress(Exception):
            prepare(*args, **options)
        return original(*args, **options)

    setattr(owner, method, prepared)


class Tagger:
    def __init__(self, tap: dict[str, Any], current_attempt: Callable[[], Any]) -> None:
        self._tap = tap
        self._current_attempt = current_attempt

    def tag_for(self, tls: Any, peer: Any) -> str | None:
        """The tag for a connection, given its TLS object, if it has one, and the address of its other end."""
        attempt = self._current_attempt()
        if not attempt or peer[0] != "127.0.0.1":
            return None
        is_tap = self._tap["issuer"].encode() in tls.getpeercert(True) if tls else peer[1] in self._tap["plainPorts"]
        return str(attempt["id"]) if is_tap else None

    def patch_httpcore(self, httpcore: Any) -> None:
        def prepare(connection: Any, request: Any) -> None:
            # The pool may offer one request to several connections.
            request.headers = [header for header in request.headers if header[0] != TAG_HEADER.encode()]
            about = connection._network_stream.get_extra_info
            if tag := self.tag_for(about("ssl_object"), about("server_addr")):
                request.headers.append((TAG_HEADER.encode(), tag.encode()))

        before(httpcore.HTTP11Connection, "handle_request", prepare)
        before(httpcore.AsyncHTTP11Connection, "handle_async_request", prepare)

    def patch_aiohttp(self, aiohttp: Any) -> None:
        def prepare(request: Any, connection: Any) -> None:
            about = connection.transport.get_extra_info
            if tag := self.tag_for(about("ssl_object"), about("peername")):
                request.headers[TAG_HEADER] = tag

        before(aiohttp.ClientRequest, "send", prepare)

    def patch_http_client(self, client: Any) -> None:
        end_headers = client.HTTPConnection.endheaders

        @functools.wraps(end_headers)
        def tag_and_end_headers(connection: Any, *args: Any, **options: Any) -> Any:
            if connection.host == "127.0.0.1":
                if connection.sock is None and connection.auto_open:
                    connection.connect()  # as it was about to
                with contextlib.suppress(Exception):
                    sock = connection.sock
                    if tag := self.tag_for(sock if hasattr(sock, "getpeercert") else None, sock.getpeername()):
                        connection.putheader(TAG_HEADER, tag)
            return end_headers(connection, *args, **options)

        client.HTTPConnection.endheaders = tag_and_end_headers

    def patch_ssl(self, ssl: Any) -> None:
        """Whatever trusts certifi's roots trusts the tap too. requests does, and does not read `SSL_CERT_FILE`."""
        load = ssl.SSLContext.load_verify_locations

        def prepare(context: Any, cafile: Any = None, *_: object, **__: object) -> None:
            if cafile == sys.modules["certifi"].where():
                load(context, self._tap["certificateFile"])

        before(ssl.SSLContext, "load_verify_locations", prepare)


def tag_requests(current_attempt: Callable[[], Any]) -> None:
    if address := os.environ.get(TAP_VARIABLE):
        tagger = Tagger(json.loads(address), current_attempt)
        patches: dict[str, Callable[[Any], None]] = {
            "httpcore": tagger.patch_httpcore,
            "httpcore2": tagger.patch_httpcore,
            "aiohttp": tagger.patch_aiohttp,
            "http.client": tagger.patch_http_client,
            "ssl": tagger.patch_ssl,
        }
        OnImport(patches).install()
