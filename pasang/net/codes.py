"""The codes that people type, and the secrets that programs exchange."""

import hashlib
import hmac
import secrets

# No vowels, so that a code never spells a word, and nothing that looks like something else.
_LETTERS = "34679CDFGHJKMNPQRTVWXY"
_ROOM_CODE_LENGTH = 6
_SEAT_CODE_GROUPS = 3
_GROUP_LENGTH = 3
# Enough that a false room cannot work a seat code out of its proof while the code is good.
_PROOF_ROUNDS = 20_000


def new_room_code() -> str:
    """A code that is short enough to read from a projector."""
    return _random_letters(_ROOM_CODE_LENGTH)


def new_seat_code() -> str:
    """A code that moves one seat to another computer, such as K7M-3XQ-9TD."""
    return "-".join(_random_letters(_GROUP_LENGTH) for _ in range(_SEAT_CODE_GROUPS))


def new_secret() -> str:
    """A secret that nobody types, and that cannot be guessed."""
    return secrets.token_hex(16)


def tidy_code(text: str) -> str:
    """A code as it was typed, in capitals and without spaces or dashes."""
    return "".join(text.replace("-", " ").split()).upper()


def is_seat_code(text: str) -> bool:
    """Whether this has the form of a seat code."""
    code = tidy_code(text)
    return len(code) == _SEAT_CODE_GROUPS * _GROUP_LENGTH and set(code) <= set(_LETTERS)


def player_key(secret: str, fingerprint: str) -> str:
    """What a player shows to the room with this certificate. It is no use in any other room."""
    return hmac.new(secret.encode(), fingerprint.encode(), "sha256").hexdigest()


def seat_proof(code: str, fingerprint: str) -> str:
    """What shows the room with this certificate that a seat code is known, without telling it."""
    password = tidy_code(code).encode()
    return hashlib.pbkdf2_hmac("sha256", password, fingerprint.encode(), _PROOF_ROUNDS).hex()


def fingerprint_of(certificate: bytes) -> str:
    """The name by which a certificate is known, given its DER form."""
    return hashlib.sha256(certificate).hexdigest()


def is_same_secret(given: str, secret: str) -> bool:
    """Compare in a time that does not show how much was right."""
    return hmac.compare_digest(given.encode(), secret.encode())


def _random_letters(count: int) -> str:
    return "".join(secrets.choice(_LETTERS) for _ in range(count))
