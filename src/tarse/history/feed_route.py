"""The way to the puzzle feed: the proxy and the certificates that the environment names.

httpx would read those variables itself, but it fails on any that it cannot use, even one that has
no bearing on the feed, and does not say which.
"""

import os
import ssl
import threading
import urllib.request
from concurrent.futures import Future

import httpx
import socksio

from tarse.calls.errors import FeedUnavailableError

# What a request can raise. httpx lets a SOCKS proxy's errors through, and those of a bad host name.
ROUTE_ERRORS = (httpx.HTTPError, httpx.InvalidURL, socksio.SOCKSError, OSError, ValueError)

_CERTIFICATE_VARIABLES = ("SSL_CERT_FILE", "SSL_CERT_DIR")  # the first that is set counts


class Route:
    """A connection to the host of `url`. `via` names its proxy for a message, if it has one."""

    def __init__(self, url: str, timeout: float) -> None:
        address = _feed_address(url)
        self._timeout = timeout
        self.via = ""
        proxy = None
        if chosen := _chosen_proxy(address):
            variable, proxy = chosen
            self.via = f" through the proxy {proxy.url} ({variable})"
        self._client = httpx.Client(
            timeout=timeout,
            headers={"User-Agent": "tarse"},
            follow_redirects=True,
            trust_env=False,
            proxy=proxy,
            verify=_trusted_certificates() if address.scheme == "https" else True,
        )

    def close(self) -> None:
        self._client.close()

    def get(self, url: str) -> httpx.Response:
        """The reply, or `TimeoutError`.

        httpx times each read, and neither a name's look-up nor a SOCKS handshake. A thread puts
        one limit on it all.
        """
        reply: Future[httpx.Response] = Future()

        def ask() -> None:
            try:
                reply.set_result(self._client.get(url))
            except Exception as error:
                reply.set_exception(error)

        threading.Thread(target=ask, name="tarse-feed", daemon=True).start()
        return reply.result(self._timeout)


def certificate_remedy(error: BaseException | None) -> str | None:
    """The cause and its remedy, if `error` comes of a certificate that failed its check."""
    while error and not isinstance(error, ssl.SSLCertVerificationError):
        error = error.__cause__ or error.__context__
    if not isinstance(error, ssl.SSLCertVerificationError):
        return None
    cause = error.verify_message.rstrip(".")
    if variable := _certificate_variable():
        return f"{cause}. Check {variable}, which is {os.environ[variable]}"
    return f"{cause}. If this network has its own certificate, name its file in SSL_CERT_FILE"


def _feed_address(url: str) -> httpx.URL:
    try:
        address = httpx.URL(url)
        if address.scheme in ("http", "https") and address.host:
            return address
    except (httpx.InvalidURL, ValueError):
        pass
    raise FeedUnavailableError(f"the feed address {url!r} is not a URL")


def _chosen_proxy(address: httpx.URL) -> tuple[str, httpx.Proxy] | None:
    """The variable that names the proxy for `address`, and that proxy."""
    proxies = urllib.request.getproxies()
    scheme = next((name for name in (address.scheme, "all") if proxies.get(name)), None)
    # NO_PROXY may have an IPv6 address with its brackets or without.
    hosts = address.netloc.decode(), address.host
    if scheme is None or any(map(urllib.request.proxy_bypass, hosts)):
        return None
    variable, value = f"{scheme}_proxy", proxies[scheme].strip()
    if variable not in os.environ:
        variable = variable.upper() if variable.upper() in os.environ else "the system's setting"
    try:
        return variable, httpx.Proxy(value if "://" in value else f"http://{value}")
    except (httpx.InvalidURL, ValueError):
        # The value is not shown, as it may hold a password.
        raise FeedUnavailableError(
            f"cannot reach the puzzle feed: {variable} is not the address of an http, https, "
            "socks5 or socks5h proxy"
        ) from None


def _certificate_variable() -> str | None:
    return next(filter(os.environ.get, _CERTIFICATE_VARIABLES), None)


def _trusted_certificates() -> ssl.SSLContext:
    try:
        return httpx.create_ssl_context()
    except OSError as error:
        variable = _certificate_variable()
        source = f"{variable} ({os.environ[variable]})" if variable else "the certificates"
        reason = "it holds no certificate" if isinstance(error, ssl.SSLError) else error.strerror
        raise FeedUnavailableError(
            f"cannot reach the puzzle feed, as {source} cannot be read: {reason}"
        ) from None
