"""The certificate with which a room encrypts, and by which its players know it again."""

import datetime
import ssl
from pathlib import Path

from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec
from filelock import FileLock

from pasang.net import codes
from pasang.net.setup import RoomCertificate
from pasang.system import files, folders
from pasang.system.i18n import tr

# Players know a room by its fingerprint, so these dates only have to suit a wrong clock.
_VALID_FROM = datetime.datetime(2000, 1, 1)
_VALID_UNTIL = datetime.datetime(2999, 1, 1)
_LOCK_SECONDS = 10


def own_path() -> Path:
    """The file with this account's certificate and its key."""
    return folders.personal("config") / "room-certificate.pem"


def own() -> RoomCertificate:
    """This account's certificate, which is made the first time that it is wanted."""
    path = own_path()
    files.make_folder(path.parent)
    # Two hosts that start together must not each make one.
    with files.reporting(path), FileLock(path.with_name(".room-certificate.lock"), _LOCK_SECONDS):
        if not path.exists():
            files.write_private(path, _new_pem())
    try:
        return _load(path, None)
    except (OSError, ValueError) as error:
        cause = tr("it is damaged. Delete it, and Pasang will make another.")
        raise files.fault(path, cause) from error


def load(certificate: Path, key: Path | None) -> RoomCertificate:
    """A certificate that the user gave. Without `key`, its key is in the same file."""
    if key:
        files.read_bytes(key, files.MB)  # It says why a file cannot be read.
    try:
        return _load(certificate, key)
    except (OSError, ValueError) as error:
        cause = "it must be a certificate in PEM form, with a key that matches it"
        raise files.fault(certificate, cause) from error


def _load(path: Path, key: Path | None) -> RoomCertificate:
    certificate = x509.load_pem_x509_certificate(files.read_bytes(path, files.MB))
    context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    context.load_cert_chain(path, key)
    fingerprint = codes.fingerprint_of(certificate.public_bytes(serialization.Encoding.DER))
    return RoomCertificate(context, fingerprint)


def _new_pem() -> bytes:
    """A key and its certificate. TLS 1.2 shows a certificate to all, so it names nobody."""
    key = ec.generate_private_key(ec.SECP256R1())
    name = x509.Name([x509.NameAttribute(x509.NameOID.COMMON_NAME, "Pasang room")])
    certificate = x509.CertificateBuilder(
        issuer_name=name,
        subject_name=name,
        public_key=key.public_key(),
        serial_number=x509.random_serial_number(),
        not_valid_before=_VALID_FROM,
        not_valid_after=_VALID_UNTIL,
    ).sign(key, hashes.SHA256())
    pem = serialization.Encoding.PEM
    key_pem = key.private_bytes(
        pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption()
    )
    return certificate.public_bytes(pem) + key_pem
