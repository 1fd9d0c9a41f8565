"""A Hub on loopback, with the routes, headers and errors that huggingface_hub's source expects.

Weights are LFS files: they are redirected to a second host, and uploaded before their commit.
A signed URL that was obtained with a Range serves that range only, as on the Hub's CDN.
"""

import base64
import hashlib
import json
import re
import threading
import time
from dataclasses import dataclass, field
from fnmatch import fnmatch
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import NamedTuple
from urllib.parse import parse_qs, unquote, urlencode, urlsplit

import pytest
from huggingface_hub import constants

TOKEN = "hf_onlyForTheseTests"
CUT = "cut"  # A fault: the connection closes halfway through the body.
REPO = r"([^/]+/[^/]+)"


def sha256(data):
    return hashlib.sha256(data).hexdigest()


def is_lfs(name):
    return name.endswith((".safetensors", ".bin", ".gguf"))


def git_hash(data):
    return hashlib.sha1(b"blob %d\0" % len(data) + data).hexdigest()


def etag(name, data):
    return sha256(data) if is_lfs(name) else git_hash(data)


def listed(name, data, git_key, lfs_key):
    """A file's size and hashes, whose keys differ between the Hub's two listings."""
    if not is_lfs(name):
        return {"size": len(data), git_key: git_hash(data)}
    pointer = f"oid sha256:{sha256(data)}".encode()
    lfs = {lfs_key: sha256(data), "size": len(data), "pointerSize": len(pointer)}
    return {"size": len(data), git_key: git_hash(pointer), "lfs": lfs}


@dataclass
class Repo:
    private: bool = False
    gated: bool = False
    commits: dict = field(default_factory=dict)
    refs: dict = field(default_factory=dict)

    @property
    def files(self):
        return self.commits[self.refs["main"]]

    def commit(self, files, ref="main"):
        commit = sha256(repr((len(self.commits), files)).encode())[:40]
        self.commits[commit], self.refs[ref] = files, commit
        return commit


class Seen(NamedTuple):
    method: str
    path: str
    range: str | None
    authorized: bool
    sent: int


class Reply(Exception):
    def __init__(self, status, body=b"", headers=None):
        self.status, self.headers = status, headers or {}
        self.body = body if isinstance(body, bytes) else json.dumps(body).encode()


def error(status, code=None, message="injected"):
    headers = {"X-Error-Message": message} | ({"X-Error-Code": code} if code else {})
    return Reply(status, {"error": message}, headers)


class Hub:
    def __init__(self):
        self.repos, self.blobs, self.seen, self.faults = {}, {}, [], []
        self.before_download = lambda name: None
        self.signature, self.serves_ranges, self.lists_sizes = 0, True, True
        self.lists_hashes, self.signs_for_any_range, self.renamed = True, True, {}
        self.damage = lambda name, first, data: data  # Of the bytes sent from offset `first`.
        self.commit_sizes = []
        self.servers = [Server(self, host) for host in ("127.0.0.1", "127.0.0.2")]
        self.url, self.storage_url = (
            "http://{}:{}".format(*s.server_address) for s in self.servers
        )

    def add(self, name, folder, ref="main", **settings):
        paths = (path for path in sorted(folder.rglob("*")) if path.is_file())
        files = {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}
        self.blobs |= {sha256(data): data for data in files.values()}
        return self.repos.setdefault(name, Repo(**settings)).commit(files, ref)

    def fail(self, pattern, *faults, headers=None):
        """The next requests whose "METHOD path" matches get these statuses, or are CUT."""
        self.faults += [(pattern, fault, headers or {}) for fault in faults]

    def weight_reads(self, ranged):
        reads = (s for s in self.seen if s.method == "GET" and s.path.startswith("/storage/"))
        return [seen for seen in reads if bool(seen.range) == ranged]

    def resolves(self, file):
        return sum(bool(re.search(f"/resolve/[^/]+/{file}$", seen.path)) for seen in self.seen)

    def downloads(self):
        return sorted(seen.path.rpartition("/")[2] for seen in self.weight_reads(ranged=False))


class Server(ThreadingHTTPServer):
    request_queue_size = 64

    def __init__(self, hub, host):
        super().__init__((host, 0), Handler)
        self.hub, self.lock = hub, threading.Lock()
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()

    def handle_error(self, request, address):
        """Clients that were killed or gave up are part of the tests."""


class Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def log_message(self, *arguments):
        pass

    def respond(self):
        self.hub, path = self.server.hub, urlsplit(self.path).path
        self.body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        self.authorized = self.headers.get("Authorization") == f"Bearer {TOKEN}"
        line = f"{self.command} {path}"
        whole = "" if "Range" in self.headers else " whole"
        with self.server.lock:
            found = next((f for f in self.hub.faults if re.search(f[0], line + whole)), None)
            _, fault, extra = found or (None, None, {})
            if found:
                self.hub.faults.remove(found)
        try:
            reply = error(fault) if fault not in (None, CUT) else self.route(line)
        except Reply as refusal:
            reply = refusal
        body = b"" if self.command == "HEAD" else reply.body
        body = body[: len(body) // 2] if fault == CUT else body
        ranged, authorized = self.headers.get("Range"), "Authorization" in self.headers
        self.hub.seen.append(Seen(self.command, path, ranged, authorized, len(body)))
        self.send_response(reply.status)
        for name, value in ({"Content-Length": len(reply.body)} | reply.headers | extra).items():
            self.send_header(name, str(value))
        self.end_headers()
        self.wfile.write(body)
        self.close_connection = fault == CUT

    do_GET = do_HEAD = do_POST = do_PUT = respond

    def route(self, line):
        routes = {
            rf"GET /api/models/{REPO}(?:/revision/([^/]+))?": self.info,
            rf"GET /api/models/{REPO}/tree/([^/]+)": self.tree,
            r"(?:GET|HEAD) /storage/(\d+)/(\w+)/(.+)": self.stored,
            rf"(?:GET|HEAD) /{REPO}/resolve/([^/]+)/(.+)": self.resolve,
            r"POST /api/repos/create": self.create,
            r"POST /api/validate-yaml": lambda: Reply(200, {}),
            rf"POST /api/models/{REPO}/preupload/main": self.preupload,
            rf"POST /{REPO}\.git/info/lfs/objects/batch": self.lfs_batch,
            r"PUT /storage/(\w+)": self.store,
            rf"POST /api/models/{REPO}/commit/main": self.commit,
        }
        for pattern, answer in routes.items():
            if match := re.fullmatch(pattern, line):
                return answer(*(part and unquote(part) for part in match.groups()))
        return error(404, message="no such route")

    def find(self, name, revision=None):
        if "Authorization" in self.headers and not self.authorized:
            raise error(401, message="Invalid credentials in Authorization header")
        if name in self.hub.renamed:
            raise Reply(307, b"", {"Location": self.path.replace(name, self.hub.renamed[name])})
        repo = self.hub.repos.get(name)
        if repo is None or (repo.private and not self.authorized):
            raise error(404, "RepoNotFound") if self.authorized else error(401)
        commit = repo.refs.get(revision or "main", revision)
        if commit not in repo.commits:
            raise error(404, "RevisionNotFound")
        return repo, commit, repo.commits[commit]

    def info(self, name, revision):
        repo, commit, files = self.find(name, revision)
        sized = "blobs=true" in self.path.lower() and self.hub.lists_sizes
        siblings = [
            {"rfilename": f} | (self.details(f, d, "blobId", "sha256") if sized else {})
            for f, d in files.items()
        ]
        return Reply(
            200, {"id": name, "sha": commit, "private": repo.private, "siblings": siblings}
        )

    def tree(self, name, revision):
        files = self.find(name, revision)[2].items()
        entries = [
            {"type": "file", "path": f, "oid": ""} | self.details(f, d, "oid", "oid")
            for f, d in files
        ]
        return Reply(200, entries)

    def details(self, name, data, *keys):
        return listed(name, data, *keys) if self.hub.lists_hashes else {"size": len(data)}

    def resolve(self, name, revision, file):
        repo, commit, files = self.find(name, revision)
        if repo.gated and not self.authorized:
            raise error(401, "GatedRepo")
        if file not in files:
            raise error(404, "EntryNotFound")
        data, headers = files[file], {"X-Repo-Commit": commit}
        if not is_lfs(file):
            sent = self.hub.damage(file, 0, data) if self.command == "GET" else data
            return Reply(200, sent, headers | {"ETag": f'"{git_hash(data)}"'})
        location = f"{self.hub.storage_url}/storage/{self.hub.signature}/{sha256(data)}/{file}"
        if "Range" in self.headers or not self.hub.signs_for_any_range:
            location += "?" + urlencode({"range": self.headers.get("Range", "none")})
        linked = {"X-Linked-Etag": f'"{sha256(data)}"', "X-Linked-Size": len(data)}
        return Reply(302, b"", headers | linked | {"Location": location})

    def stored(self, signature, oid, file):
        asked = [self.headers.get("Range", "none")]
        signed_for = parse_qs(urlsplit(self.path).query).get("range", asked)
        if int(signature) != self.hub.signature or signed_for != asked:
            raise Reply(403)
        data = self.hub.blobs[oid]
        wanted = re.fullmatch(r"bytes=(\d+)-(\d*)", self.headers.get("Range", ""))
        if not (wanted and self.hub.serves_ranges):
            self.hub.before_download(file)
            return Reply(200, self.hub.damage(file, 0, data))
        first, last = int(wanted[1]), int(wanted[2] or len(data) - 1)
        stated = {"Content-Range": f"bytes {first}-{last}/{len(data)}"}
        return Reply(206, self.hub.damage(file, first, data[first : last + 1]), stated)

    def create(self):
        asked = json.loads(self.body)
        name = f"{asked['organization']}/{asked['name']}"
        if not self.authorized:
            raise error(401)
        if name in self.hub.repos:
            return Reply(409, {"error": "exists", "url": f"{self.hub.url}/{name}"})
        self.hub.repos[name] = Repo(asked.get("private") or asked.get("visibility") == "private")
        self.hub.repos[name].commit({".gitattributes": b""})
        return Reply(200, {"url": f"{self.hub.url}/{name}"})

    def preupload(self, name):
        files, asked = self.find(name)[2], json.loads(self.body)
        ignored = asked.get("gitIgnore", files.get(".gitignore", b"").decode()).splitlines()
        modes = [
            {
                "path": path,
                "uploadMode": "lfs" if is_lfs(path) else "regular",
                "shouldIgnore": any(fnmatch(path, glob) for glob in ignored),
                "oid": etag(path, files[path]) if path in files else None,
            }
            for path in (file["path"] for file in asked["files"])
        ]
        return Reply(200, {"files": modes})

    def lfs_batch(self, name):
        self.find(name)
        objects = json.loads(self.body)["objects"]
        for item in (item for item in objects if item["oid"] not in self.hub.blobs):
            item["actions"] = {"upload": {"href": f"{self.hub.storage_url}/storage/{item['oid']}"}}
        return Reply(200, {"transfer": "basic", "objects": objects})

    def store(self, oid):
        if sha256(self.body) != oid:
            raise error(400, message="wrong checksum")
        self.hub.blobs[oid] = self.body
        return Reply(200)

    def commit(self, name):
        repo, head, files = self.find(name)
        files = dict(files)
        for item in map(json.loads, self.body.splitlines()):
            kind, value = item["key"], item["value"]
            if kind == "header" and value.get("parentCommit", head) != head:
                raise error(412, message="a commit has happened since")
            if kind == "file":
                files[value["path"]] = base64.b64decode(value["content"])
            elif kind == "lfsFile":
                files[value["path"]] = self.hub.blobs[value["oid"]]
            elif kind == "deletedFile":
                del files[value["path"]]
        self.hub.commit_sizes.append(len(self.body.splitlines()) - 1)
        commit = repo.commit(files)
        url = f"{self.hub.url}/{name}/commit/{commit}"
        return Reply(200, {"commitOid": commit, "commitUrl": url})


@pytest.fixture
def hub(tmp_path, monkeypatch):
    """Points the client, also in subprocesses, at a new Hub, with an empty cache and no token."""
    server = Hub()
    server.cache = tmp_path / "hf" / "hub"
    settings = {
        "HF_HUB_CACHE": str(server.cache),
        "HF_TOKEN_PATH": str(tmp_path / "hf" / "token"),
        "HF_HUB_DISABLE_XET": True,
        "HF_HUB_DISABLE_TELEMETRY": True,
        "HF_HUB_OFFLINE": False,
    }
    for name, value in settings.items():
        monkeypatch.setattr(constants, name, value)
        monkeypatch.setenv(name, str(value))
    template = server.url + "/{repo_id}/resolve/{revision}/{filename}"
    monkeypatch.setattr(constants, "HUGGINGFACE_CO_URL_TEMPLATE", template)
    monkeypatch.setattr(constants, "ENDPOINT", server.url)
    monkeypatch.setenv("HF_ENDPOINT", server.url)
    monkeypatch.setenv("no_proxy", "127.0.0.1,127.0.0.2")
    for name in ("HF_TOKEN", "HUGGING_FACE_HUB_TOKEN"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.chdir(tmp_path)
    yield server
    for each in server.servers:
        each.shutdown()
        each.server_close()


@pytest.fixture
def waits(monkeypatch):
    """The pauses between tries, ours and the client's, recorded instead of slept."""
    recorded = []
    monkeypatch.setattr(time, "sleep", recorded.append)
    return recorded


def stall(hub, ending):
    """Holds back the download of one file. Gives events: it has begun, and it may go on."""
    begun, go_on = threading.Event(), threading.Event()

    def hold(name):
        if name.endswith(ending):
            begun.set()
            go_on.wait(60)

    hub.before_download = hold
    return begun, go_on


def contents(folder):
    paths = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}
