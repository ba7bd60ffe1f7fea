"""The puzzle feed: the one place where tarse uses the network."""

import datetime
import os
import ssl
import threading
import time
import urllib.request
from collections.abc import Callable
from concurrent.futures import Future
from typing import Self

import httpx
import socksio
import tenacity

from tarse.calls.environment import is_offline
from tarse.calls.errors import BadOptionError, FeedUnavailableError
from tarse.history.answers import is_answer
from tarse.rules.calendar import checked_day, latest_day

FEED_URL = "https://www.nytimes.com/svc/wordle/v2"
_LONGEST_WAIT = 30.0
_LONGEST_REST = 24 * 3600.0
# httpx lets a SOCKS proxy's errors through, and those of a bad host name.
_NETWORK_ERRORS = (httpx.HTTPError, httpx.InvalidURL, socksio.SOCKSError, OSError, ValueError)


class NoAnswerError(FeedUnavailableError):
    """The feed replied, but with no usable answer for this day. Other days may do better."""


class _PassingError(FeedUnavailableError):
    """A failure that is worth another try, after `wait` seconds if the feed named a time."""

    def __init__(self, message: str, wait: float = 0.0) -> None:
        super().__init__(message)
        self.wait = wait


class Feed:
    """A client that asks for one day at a time, `pause` seconds apart, whatever the thread.

    A request has `timeout` seconds in all. A time-out, a broken connection, a 429 or a 5xx is
    tried `attempts` times, with waits that double from `backoff` seconds or follow `Retry-After`.
    """

    def __init__(
        self,
        url: str | None = None,
        *,
        timeout: float = 10.0,
        attempts: int = 3,
        backoff: float = 1.0,
        pause: float = 0.1,
        clock: Callable[[], datetime.datetime] | None = None,
    ) -> None:
        self.url = (url or os.environ.get("TARSE_FEED_URL") or FEED_URL).rstrip("/")
        self._timeout = timeout
        self._attempts = attempts
        self._backoff = backoff
        self._pause = pause
        self._clock = clock
        self._next_request = self._rest_until = 0.0
        self._lock = threading.Lock()
        self._client: httpx.Client | None = None
        self._via = ""  # names the proxy for a message, if there is one

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        if self._client is not None:
            self._client.close()
            self._client = None

    def now(self) -> datetime.datetime:
        return self._clock() if self._clock else datetime.datetime.now(datetime.UTC)

    def asked_for_rest(self) -> bool:
        """Whether the feed's last `Retry-After` has yet to run out."""
        return time.monotonic() < self._rest_until

    def latest_day(self) -> datetime.date:
        """The last day that may be asked for. The feed has later ones, but they are spoilers."""
        return latest_day(self.now())

    def answer(self, day: datetime.date) -> str:
        """The answer of `day`, or `FeedUnavailableError`."""
        if checked_day(day) > self.latest_day():
            raise BadOptionError(f"{day} is after tomorrow (UTC), so its answer is not asked for")
        if is_offline():
            raise FeedUnavailableError("TARSE_OFFLINE forbids asking the puzzle feed")
        retrying = tenacity.Retrying(
            retry=tenacity.retry_if_exception(_is_passing),
            stop=tenacity.stop_after_attempt(self._attempts),
            wait=self._wait,
            reraise=True,
        )
        return _answer_in(retrying(self._get, day), day)

    def _wait(self, state: tenacity.RetryCallState) -> float:
        error = state.outcome.exception() if state.outcome else None
        asked = error.wait if isinstance(error, _PassingError) else 0.0
        return max(asked, self._backoff * 2.0 ** (state.attempt_number - 1))

    def _get(self, day: datetime.date) -> httpx.Response:
        # Pausing before the lock is taken lets a waiting thread go between the days of a sync.
        self._keep_pace()
        with self._lock:
            self._keep_pace()
            return self._request(day)

    def _keep_pace(self) -> None:
        if (seconds := self._next_request - time.monotonic()) > 0:
            time.sleep(seconds)

    def _request(self, day: datetime.date) -> httpx.Response:
        client = self._client = self._client or self._connect()
        try:
            reply = _get_within(self._timeout, client, f"{self.url}/{day}.json")
        except (httpx.TimeoutException, TimeoutError):
            self.close()
            raise _PassingError(f"the puzzle feed timed out on {day}{self._via}") from None
        except _NETWORK_ERRORS as error:
            self.close()
            if remedy := _certificate_remedy(error):
                message = f"the puzzle feed's certificate is not trusted{self._via}: {remedy}"
                raise FeedUnavailableError(message) from None
            raise _PassingError(f"cannot reach the puzzle feed{self._via}: {error}") from None
        finally:
            self._next_request = time.monotonic() + self._pause
        status = f"HTTP {reply.status_code}"
        if reply.status_code == httpx.codes.NOT_FOUND:
            raise NoAnswerError(f"the puzzle feed has no answer for {day} ({status})")
        if reply.status_code == httpx.codes.TOO_MANY_REQUESTS or reply.is_server_error:
            asked = reply.headers.get("Retry-After", "")
            wait = float(asked) if asked.isdecimal() else 0.0
            self._rest_until = time.monotonic() + min(wait, _LONGEST_REST)
            trouble = "failed" if reply.is_server_error else "asked for fewer requests"
            raise _PassingError(f"the puzzle feed {trouble} on {day} ({status})", wait)
        if not reply.is_success:
            raise FeedUnavailableError(
                f"the puzzle feed refused to give {day} ({status}){self._via}"
            )
        return reply

    def _connect(self) -> httpx.Client:
        """httpx reads the variables for proxies and certificates, but does not name a bad one.

        Nor does it pass over one that has no bearing on the feed, so it is told when none has.
        """
        try:
            address = httpx.URL(self.url)
        except (httpx.InvalidURL, ValueError):
            address = httpx.URL()
        if address.scheme not in ("http", "https") or not address.host:
            raise FeedUnavailableError(f"the feed address {self.url!r} is not a URL")
        proxied = bool(urllib.request.getproxies().keys() & {address.scheme, "all"})
        proxied = proxied and not urllib.request.proxy_bypass(address.host)
        if proxied:
            variable = _variables(f"{address.scheme}_proxy", "all_proxy") or ["the system"]
            self._via = f" through the proxy set by {variable[0]}"
        try:
            return httpx.Client(
                timeout=self._timeout,
                headers={"User-Agent": "tarse"},
                follow_redirects=True,
                trust_env=proxied,
                verify=httpx.create_ssl_context() if address.scheme == "https" else True,
            )
        except OSError as error:
            reason = (
                "it holds no certificate" if isinstance(error, ssl.SSLError) else error.strerror
            )
            fault = f"{_certificates() or 'the certificate file'} cannot be read: {reason}"
        except (httpx.InvalidURL, ValueError):  # whose message may quote a password
            names = " or ".join(_variables("http_proxy", "https_proxy", "all_proxy", "no_proxy"))
            fault = (
                f"{names or 'the proxy setting'} cannot be used. A proxy is an http, https, "
                "socks5 or socks5h address"
            )
        raise FeedUnavailableError(f"cannot reach the puzzle feed, as {fault}")


def _get_within(seconds: float, client: httpx.Client, url: str) -> httpx.Response:
    """httpx times each read, and no name look-up or SOCKS handshake. A thread limits it all."""
    reply: Future[httpx.Response] = Future()

    def ask() -> None:
        try:
            reply.set_result(client.get(url))
        except Exception as error:
            reply.set_exception(error)

    threading.Thread(target=ask, name="tarse-feed", daemon=True).start()
    return reply.result(seconds)


def _variables(*names: str) -> list[str]:
    """Those that are set, in lower or upper case."""
    return [each for name in names for each in (name, name.upper()) if os.environ.get(each)]


def _certificates() -> str | None:
    names = _variables("SSL_CERT_FILE", "SSL_CERT_DIR")
    return f"{names[0]} ({os.environ[names[0]]})" if names else None


def _certificate_remedy(error: BaseException | None) -> str | None:
    """The cause and its remedy, if `error` comes of a certificate that failed its check."""
    while error and not isinstance(error, ssl.SSLCertVerificationError):
        error = error.__cause__ or error.__context__
    if not isinstance(error, ssl.SSLCertVerificationError):
        return None
    cause = error.verify_message.rstrip(".")
    if named := _certificates():
        return f"{cause}. Check {named}"
    return f"{cause}. If this network has its own certificate, name its file in SSL_CERT_FILE"


def _is_passing(error: BaseException) -> bool:
    return isinstance(error, _PassingError) and error.wait <= _LONGEST_WAIT


def _answer_in(reply: httpx.Response, day: datetime.date) -> str:
    try:
        puzzle = reply.json()
        date, word = puzzle["print_date"], puzzle["solution"]
    except (ValueError, KeyError, TypeError, RecursionError):
        raise NoAnswerError(f"the puzzle feed's reply for {day} is not a puzzle in JSON") from None
    if date != day.isoformat():
        raise NoAnswerError(f"the puzzle feed's reply for {day} is dated {date!r:.40}")
    if not isinstance(word, str) or not is_answer(word.lower()):
        raise NoAnswerError(f"the puzzle feed's answer for {day} is not a five-letter word")
    return word.lower()
