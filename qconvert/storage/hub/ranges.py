"""Reads parts of a Hub file, so that a model is planned without being downloaded."""

import threading
from collections import OrderedDict
from collections.abc import Callable
from concurrent.futures import Future
from itertools import groupby
from urllib.parse import urljoin, urlsplit

from huggingface_hub import get_session, hf_hub_url
from huggingface_hub.errors import HfHubHTTPError
from huggingface_hub.utils import build_hf_headers, hf_raise_for_status  # type: ignore[attr-defined]

from qconvert.errors import ResourceError
from qconvert.storage.hub.retries import ask, timeout
from qconvert.storage.hub.snapshots import Snapshot

_BUDGET = 128 << 20
_BLOCK_RANGE = (512, 64 << 10)
_BLOCKS_PER_FILE = 1 << 14
_MOST_REDIRECTS = 5
_REFUSED_SIGNATURE = (400, 401, 403, 404, 410)

Fetch = Callable[[str, int, int], bytes]  # A file's bytes from one offset up to another.


class RangeFetcher:
    """Asks the Hub once where a file is stored, since such requests count to its rate limit."""

    def __init__(self, snapshot: Snapshot) -> None:
        self.snapshot = snapshot
        self._signed_urls: dict[str, str | None] = {}  # None: every read goes through the Hub.
        self._locks: dict[str, threading.Lock] = {}

    def __call__(self, file: str, start: int, end: int) -> bytes:
        return ask(f"read {self.snapshot.repo}/{file}", lambda: self._read(file, start, end))

    def _read(self, file: str, start: int, end: int) -> bytes:
        refused = None
        for _ in range(2):  # A signature expires, but a fresh one that is refused is of no use.
            signed = self._signed_url(file, refused)
            if signed is None:
                break
            try:
                return self._get(signed, {}, file, start, end)
            except HfHubHTTPError as error:
                if error.response.status_code not in _REFUSED_SIGNATURE:
                    raise
            refused = signed
        self._signed_urls[file] = None
        return self._get(self._hub_url(file), _hub_headers(), file, start, end)

    def _hub_url(self, file: str) -> str:
        return hf_hub_url(self.snapshot.repo, file, revision=self.snapshot.commit)

    def _signed_url(self, file: str, refused: str | None) -> str | None:
        with self._locks.setdefault(file, threading.Lock()):
            if file not in self._signed_urls or (refused and self._signed_urls[file] == refused):
                self._signed_urls[file] = _resolve(self._hub_url(file))
            return self._signed_urls[file]

    def _get(self, url: str, headers: dict[str, str], file: str, start: int, end: int) -> bytes:
        repo, size = self.snapshot.repo, self.snapshot.files[file]
        headers = headers | {"Range": f"bytes={start}-{end - 1}", "Accept-Encoding": "identity"}
        with get_session().stream("GET", url, headers=headers, timeout=timeout()) as response:
            if response.is_success:
                stated = response.headers.get("Content-Range", f"bytes 0-{size - 1}/{size}")
                if stated != f"bytes {start}-{end - 1}/{size}":
                    raise ResourceError(
                        f"the server of {repo}/{file} does not send parts of files. "
                        "Download the model with `hf download`, and name its folder."
                    )
            data: bytes = response.read()
        hf_raise_for_status(response)
        if len(data) != end - start:
            raise ConnectionError(f"{len(data):,} of {end - start:,} bytes came")
        return data


def _hub_headers() -> dict[str, str]:
    return build_hf_headers(library_name="qconvert")


def _resolve(url: str) -> str | None:
    """The address on another host that the Hub redirects to, if it does.

    A signature holds only for the request that obtained it. So this is a GET, like the reads,
    but has no Range, to which the CDN would bind it.
    """
    for _ in range(_MOST_REDIRECTS):  # A renamed repo first redirects within the Hub.
        with get_session().stream(
            "GET", url, headers=_hub_headers(), timeout=timeout(), follow_redirects=False
        ) as response:
            if response.is_success:  # The body is the whole file, and is not read.
                return None
            response.read()
        if not response.has_redirect_location:
            hf_raise_for_status(response)
            return None
        target = urljoin(url, response.headers["Location"])
        if urlsplit(target)[:2] != urlsplit(url)[:2]:
            return str(target)
        url = target
    return None


class BlockCache:
    """Rounds reads out to blocks, so that small neighbours and repeated reads share a request."""

    def __init__(self, fetch: Fetch, sizes: dict[str, int], budget: int = _BUDGET) -> None:
        self._fetch, self._sizes, self._budget = fetch, sizes, budget
        self._blocks: OrderedDict[tuple[str, int], Future[bytes]] = OrderedDict()  # Oldest first.
        self._held = 0
        self._lock = threading.Lock()

    def _block_size(self, file: str) -> int:
        """Small in a small file, of which large blocks would cover too much."""
        least, most = _BLOCK_RANGE
        return min(max(least, self._sizes[file] // _BLOCKS_PER_FILE), most)

    def read(self, file: str, start: int, end: int) -> bytes:
        if end - start > self._budget // 8:
            return self._fetch(file, start, end)
        step = self._block_size(file)
        blocks, mine = self._claim(file, range(start // step, -(-end // step)))
        try:
            for _, group in groupby(enumerate(mine), lambda pair: pair[1] - pair[0]):
                run = [index for _, index in group]
                last = min((run[-1] + 1) * step, self._sizes[file])
                data = self._fetch(file, run[0] * step, last)
                for place, index in enumerate(run):
                    blocks[index].set_result(data[place * step : (place + 1) * step])
        except BaseException as error:
            for index in (index for index in mine if not blocks[index].done()):
                blocks[index].set_exception(error)
            raise
        return b"".join(block.result() for block in blocks.values())[start % step :][: end - start]

    def _claim(self, file: str, wanted: range) -> tuple[dict[int, Future[bytes]], list[int]]:
        """The blocks, and those of them that no other thread is fetching or has fetched."""
        with self._lock:
            mine = [index for index in wanted if (file, index) not in self._blocks]
            blocks = {i: self._blocks.pop((file, i), Future[bytes]()) for i in wanted}
            self._blocks |= {(file, index): block for index, block in blocks.items()}
            self._held += len(mine) * self._block_size(file)
            while self._held > self._budget:
                (oldest, _), _ = self._blocks.popitem(last=False)
                self._held -= self._block_size(oldest)
        return blocks, mine
