"""Every request to the Hub gets a bounded retry, and fails with an error that says what to do."""

import errno
import re
import time
from collections.abc import Callable, Iterator
from typing import TypeVar

from huggingface_hub import constants, errors, get_token

from qconvert.errors import InputError, QConvertError, ResourceError

Result = TypeVar("Result")

RETRY_WAITS = (1.0, 2.0, 4.0, 8.0)
_LONGEST_WAIT = 301  # The Hub counts requests over five minutes.
_TRANSIENT = (408, 429, 500, 502, 503, 504)
_DISK_ERRORS = (errno.ENOSPC, errno.EDQUOT, errno.EACCES, errno.EROFS, errno.ENOTDIR, errno.EEXIST)
# httpx's error in the client's version 1, and httpx2's in version 2.
_HTTP_ERROR: type[Exception] = errors.HfHubHTTPError.__bases__[0]
LOG_IN = "log in with `hf auth login` or set HF_TOKEN"


def is_offline() -> bool:
    return bool(constants.HF_HUB_OFFLINE)


def timeout() -> float:
    return constants.HF_HUB_DOWNLOAD_TIMEOUT


def ask(doing: str, request: Callable[[], Result]) -> Result:
    """`doing` completes "cannot ...". The client's error is dropped: it may quote a token."""
    waits = iter(RETRY_WAITS)
    while True:
        try:
            return request()
        except (_HTTP_ERROR, OSError, RuntimeError, ValueError) as error:
            failure, least_wait = _explain(error)
        wait = next(waits, None)
        if wait is None or least_wait is None or least_wait > _LONGEST_WAIT:
            raise type(failure)(_without_token(f"cannot {doing}: {failure}"))
        time.sleep(max(wait, least_wait))


def _causes(error: BaseException | None) -> Iterator[BaseException]:
    while error is not None:
        yield error
        error = error.__cause__


def _explain(error: Exception) -> tuple[QConvertError, float | None]:
    """What to report, and the least to wait before another try, unless that is pointless."""
    for cause in _causes(error):
        if isinstance(cause, errors.HfHubHTTPError):
            if cause.response.status_code in _TRANSIENT:
                return _busy(cause)
            return _refusal(cause), None
        if isinstance(cause, OSError) and cause.errno in _DISK_ERRORS:
            where = cause.filename or constants.HF_HUB_CACHE
            return ResourceError(f"{cause.strerror} ({where}). Fix it, or set HF_HUB_CACHE."), None
    if is_offline():
        return ResourceError("it is not in the Hub cache, and HF_HUB_OFFLINE is set."), None
    if isinstance(error, ValueError):
        return ResourceError(f"the Hub's answer makes no sense ({error}). Check HF_ENDPOINT."), None
    reason = next((c for c in _causes(error) if isinstance(c, _HTTP_ERROR)), error)
    return ResourceError(
        f"the connection to the Hub keeps failing ({str(reason) or type(reason).__name__}). "
        "Check the network and HF_ENDPOINT, or set HF_HUB_OFFLINE=1 to use the cache."
    ), 0


def _busy(error: errors.HfHubHTTPError) -> tuple[QConvertError, float]:
    status, headers = error.response.status_code, error.response.headers
    stated = re.fullmatch(r"(\d{1,9})", headers.get("Retry-After", ""))
    if status != 429:
        message = f"the Hub keeps failing (HTTP {status}). Run this again later."
        return ResourceError(message), int(stated[1]) if stated else 0
    stated = stated or re.search(r"\bt=(\d{1,9})", headers.get("RateLimit", ""))
    wait = int(stated[1]) if stated else 0
    when = f"in {wait} s" if wait else "later"
    more = "" if get_token() else f", or {LOG_IN} for a higher limit"
    return ResourceError(f"the Hub's rate limit is reached. Run this again {when}{more}."), wait


def _refusal(error: errors.HfHubHTTPError) -> QConvertError:
    status = error.response.status_code
    access = "use a token that may read it" if get_token() else LOG_IN
    if isinstance(error, errors.GatedRepoError):
        return InputError(f"the repo is gated. Accept its terms on its Hub page, and {access}.")
    if isinstance(error, errors.RevisionNotFoundError):
        return InputError("the repo has no such branch, tag or commit. Check the revision.")
    # The client recognises the Hub's 401 for "missing or private" only at an https endpoint.
    if isinstance(error, errors.RepositoryNotFoundError) or (status == 401 and not get_token()):
        return InputError(
            "there is no such path here, and no such repo on the Hub. "
            f"Check the name; if the repo is private, {access}."
        )
    said = f"HTTP {status}: {error.server_message!s:.200}" if error.server_message else status
    if status == 401:
        return InputError(f"the Hub does not accept the token ({said}). To renew it, {LOG_IN}.")
    if status == 403:
        return InputError(f"the Hub denies access ({said}). Check the token's permissions.")
    kind = InputError if status in (400, 404) else ResourceError
    return kind(f"the Hub refuses ({said}).")


def _without_token(message: str) -> str:
    token = get_token()
    return re.sub(r"Bearer [^']*", "***", message.replace(token, "***") if token else message)
