"""Secrets: seat tokens, which are stored only as hashes, and the owner's key."""

import hashlib
import hmac
import os
import secrets
from pathlib import Path

OWNER_KEY_FILE = "owner.key"


def new_secret() -> str:
    return secrets.token_hex(16)


def hashed(secret: str) -> str:
    """A plain hash is enough: 128 random bits cannot be guessed, however fast the guessing."""
    return hashlib.sha256(secret.encode()).hexdigest()


def derived(secret: str, purpose: str) -> str:
    """A new secret that the holder of the old one can ask for again, without it being stored."""
    return hmac.digest(secret.encode(), purpose.encode(), "sha256")[:16].hex()


def owner_key(data: Path) -> str:
    """The key in the data folder. Deleting the file makes a new one at the next start."""
    path = data / OWNER_KEY_FILE
    if path.exists() and (key := path.read_text(encoding="utf-8-sig", errors="replace").strip()):
        return key
    key = new_secret()
    with os.fdopen(os.open(path, os.O_WRONLY | os.O_CREAT | os.O_TRUNC, 0o600), "w") as file:
        file.write(key + "\n")
    return key
