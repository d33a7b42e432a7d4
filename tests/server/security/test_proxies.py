"""The manual's snippets, run by the real nginx and Caddy on loopback."""

import json
import os
import re
import shutil
import socket
import ssl
import subprocess
from contextlib import contextmanager
from datetime import UTC, datetime, timedelta

import httpx
import pytest
from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec
from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware
from websockets.sync.client import connect

from fireteam.server.addresses import trusted_proxies
from fireteam.server.security.connection_limits import IDLE_SECONDS
from tests.server.scenes import field
from tests.server.support import PATIENCE, Server, bearer, wait_for
from tests.support import ROOT

NAME = "games.example.org"
CADDY, NGINX = re.findall(
    r"```text\n(.*?)```", (ROOT / "docs" / "hosting.md").read_text("utf-8"), re.DOTALL
)
NGINX_FILE = """
daemon off; master_process off; pid {folder}/pid; events {{}}
http {{
    access_log off;
    client_body_temp_path {folder}/body; proxy_temp_path {folder}/proxy;
    fastcgi_temp_path {folder}/a; uwsgi_temp_path {folder}/b; scgi_temp_path {folder}/c;
    server {{
        listen 127.0.0.1:{port} ssl;
        ssl_certificate {folder}/site.pem; ssl_certificate_key {folder}/site.pem;
        {snippet}
    }}
}}
"""
# The site's certificate is loaded from a file, so Caddy asks no authority for one.
CADDY_FILE = """{{
    admin off
    auto_https off
    default_bind 127.0.0.1
    https_port {port}
}}
{snippet}
"""


def write_certificate(path):
    key, now = ec.generate_private_key(ec.SECP256R1()), datetime.now(UTC)
    name = x509.Name.from_rfc4514_string(f"CN={NAME}")
    day = timedelta(days=1)
    certificate = (
        x509.CertificateBuilder(name, name, key.public_key(), 1, now - day, now + day)
        .add_extension(x509.SubjectAlternativeName([x509.DNSName(NAME)]), critical=False)
        .sign(key, hashes.SHA256())
    )
    pem, plain = serialization.Encoding.PEM, serialization.NoEncryption()
    private = key.private_bytes(pem, serialization.PrivateFormat.PKCS8, plain)
    path.write_bytes(certificate.public_bytes(pem) + private)


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@contextmanager
def proxy(program, snippet, server, folder, port):
    found = shutil.which(program, path=f"{os.environ['PATH']}{os.pathsep}/usr/sbin")
    if found is None:
        pytest.skip(f"{program} is not installed")
    write_certificate(pem := folder / "site.pem")
    snippet, config = snippet.replace(":8000", f":{server.port}"), folder / "config"
    if program == "nginx":
        config.write_text(NGINX_FILE.format(folder=folder, port=port, snippet=snippet))
        command = [found, "-e", "stderr", "-c", config]
    else:
        snippet = snippet.replace(f"{NAME} {{", f"https://{NAME} {{\n tls {pem} {pem}")
        config.write_text(CADDY_FILE.format(port=port, snippet=snippet))
        command = [found, "run", "--adapter", "caddyfile", "--config", config]
    with subprocess.Popen(command, env={"HOME": str(folder)}) as process:
        try:
            wait_for(lambda: process.poll() is not None or is_listening(port))
            assert process.poll() is None
            yield ssl.create_default_context(cafile=pem)
        finally:
            process.kill()


class Visitor(httpx.Client):
    """It asks for the public name, but only ever connects to loopback."""

    def __init__(self, port, tls, address="127.0.0.1"):
        transport = httpx.HTTPTransport(verify=tls, local_address=address)
        super().__init__(
            base_url=f"https://127.0.0.1:{port}",
            headers={"Host": f"{NAME}:{port}", "Origin": f"https://{NAME}:{port}"},
            transport=transport,
            timeout=PATIENCE,
            trust_env=False,
            event_hooks={"request": [lambda sent: sent.extensions.update(sni_hostname=NAME)]},
        )


@pytest.mark.parametrize(
    ("program", "snippet"), [("caddy", CADDY), ("nginx", NGINX)], ids=["caddy", "nginx"]
)
def test_a_game_is_played_through_the_manuals_proxy(tmp_path, program, snippet):
    public = f"https://{NAME}:{(port := free_port())}"
    with (
        Server(tmp_path, "--public-url", public, "--limit=requests=30") as server,
        proxy(program, snippet, server, tmp_path, port) as tls,
        Visitor(port, tls) as player,
        Visitor(port, tls, "127.0.0.2") as greedy,
    ):
        assert "Secure" in player.get("/").headers["set-cookie"]
        assert not player.get("/api/catalog").json()["owner"]
        assert player.get("/api/catalog", headers=server.owner).json()["owner"]
        wanted = {"game": "arena", "seats": {"red": "human", "blu": "human"}, **field()}
        tickets = player.post("/api/games", json=wanted).json()
        path = f"/api/games/{tickets['id']}"
        assert tickets["watch"] == f"{public}/games/{tickets['id']}"
        with (
            socket.create_connection(("127.0.0.1", port)) as plain,
            connect(
                f"wss://{NAME}:{port}{path}/socket", sock=plain, ssl=tls, origin=public
            ) as page,
        ):
            page.send(json.dumps({"type": "hello", "token": tickets["tokens"]["blu"]}))
            assert json.loads(page.recv(PATIENCE))["seats"] == ["blu"]
            step = {"seq": 0, "step": "end"}
            player.post(f"{path}/steps", json=step, headers=bearer(tickets["tokens"]["red"]))
            assert wait_for(lambda: json.loads(page.recv(PATIENCE)).get("steps")) == ["end"]

        # A file past nginx's own default of 1 MB gets through, and uses up only its sender's rate.
        padded = player.get(f"{path}/file").text + f"#{' ' * 15_000_000}"
        assert greedy.post("/api/games/upload", content=padded).status_code == 201
        forged = {"X-Forwarded-For": "127.0.0.3"}
        wait_for(lambda: greedy.post("/api/games", headers=forged).status_code == 429)
        assert player.get("/api/health").status_code == 200


def test_a_proxy_that_adds_no_header_makes_nobody_the_owner(server, tmp_path):
    bare, port = "location / { proxy_pass http://127.0.0.1:8000; }", free_port()
    with proxy("nginx", bare, server, tmp_path, port) as tls, Visitor(port, tls) as visitor:
        del visitor.headers["Origin"]
        assert visitor.get("/api/catalog").json()["owner"] is False
        assert visitor.get("/api/workshop/packs").status_code == 403


def test_the_nginx_snippet_does_not_rely_on_a_host_header_which_http_3_lacks():
    assert "Host $host;" in NGINX


def test_an_idle_connection_outlasts_caddys_two_minutes():
    assert IDLE_SECONDS > 120


@pytest.mark.parametrize(
    ("setting", "peer", "trusted"),
    [
        (None, "::ffff:127.0.0.1", True),
        (None, "::1", True),
        (None, "::ffff:127.0.0.2", False),
        ("127.0.0.8/30, ::1", "::ffff:127.0.0.9", True),
        ("127.0.0.8/30, ::1", "127.0.0.9", True),
        ("127.0.0.8/30, ::1", "::ffff:127.0.0.1", False),
        ("*", "::ffff:127.0.0.9", True),
    ],
)
def test_a_proxy_is_trusted_in_either_form_of_its_address(monkeypatch, setting, peer, trusted):
    monkeypatch.delenv("FORWARDED_ALLOW_IPS", raising=False)
    if setting:
        monkeypatch.setenv("FORWARDED_ALLOW_IPS", setting)
    assert (peer in ProxyHeadersMiddleware(None, trusted_proxies()).trusted_hosts) == trusted
