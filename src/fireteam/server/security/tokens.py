"""Making secret tokens, and the hashes that are stored in their place."""

import hashlib
import hmac
import secrets


def new_secret() -> str:
    return secrets.token_hex(16)


def hashed(secret: str) -> str:
    """A plain hash is enough: 128 random bits cannot be guessed, however fast the guessing."""
    return hashlib.sha256(secret.encode()).hexdigest()


def derived(secret: str, purpose: str) -> str:
    """A new secret that the holder of the old one can ask for again, without it being stored."""
    return hmac.digest(secret.encode(), purpose.encode(), "sha256")[:16].hex()
