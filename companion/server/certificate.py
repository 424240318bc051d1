"""The certificate of the phone camera's page. Nobody vouches for it, so a browser warns once."""

import ssl
from datetime import UTC, datetime
from pathlib import Path

from companion.devices.storage import write_whole

# A Pi may not know the date, so these are fixed. Apple limits the life of one that begins after June 2019.
_FROM, _UNTIL = datetime(2019, 6, 1, tzinfo=UTC), datetime(2099, 12, 31, tzinfo=UTC)


def ensure_certificate(path: Path) -> None:
    """Key and certificate share the file. One that works is kept, since a new one brings the warning back."""
    try:
        ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER).load_cert_chain(path, password="")
    except OSError:
        write_whole(path, _self_signed())


def _self_signed() -> bytes:
    """It names no address of the box: those change, and the one warning covers a name that does not match."""
    # Needed once in a box's life, and not worth its memory after that.
    from cryptography import x509
    from cryptography.hazmat.primitives import hashes, serialization
    from cryptography.hazmat.primitives.asymmetric import ec
    from cryptography.x509.oid import ExtendedKeyUsageOID, NameOID

    key = ec.generate_private_key(ec.SECP256R1())
    name = x509.Name([x509.NameAttribute(NameOID.COMMON_NAME, "Tabletop Companion")])
    certificate = (
        x509.CertificateBuilder(name, name, key.public_key(), x509.random_serial_number(), _FROM, _UNTIL)
        .add_extension(x509.SubjectAlternativeName([x509.DNSName("localhost")]), critical=False)
        .add_extension(x509.ExtendedKeyUsage([ExtendedKeyUsageOID.SERVER_AUTH]), critical=False)
        .add_extension(x509.BasicConstraints(ca=False, path_length=None), critical=True)
        .sign(key, hashes.SHA256())
    )
    pem = serialization.Encoding.PEM
    private = key.private_bytes(pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption())
    return private + certificate.public_bytes(pem)
