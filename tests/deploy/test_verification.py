"""Every way that a request can fail to be Alexa's. No test here fetches anything from outside."""

import json
from datetime import timedelta

import pytest
from cryptography.hazmat.primitives import hashes
from cryptography.hazmat.primitives.asymmetric import ec
from werkzeug import Response
from werkzeug.utils import redirect

from skill.web.verification import (
    MAX_CHAIN_BYTES,
    ChainUnavailable,
    NotFromAlexa,
    Verifier,
    download,
    public_roots,
)
from tests.deploy.loopback import serving
from tests.deploy.signing import (
    ALEXA,
    CHAIN_URL,
    INTERMEDIATE,
    NOW,
    ROOT,
    SIGNER,
    Bucket,
    issue,
    pem,
    rsa_key,
)


def request_body(seconds_old=0, kind="LaunchRequest", now=NOW):
    sent = (now - timedelta(seconds=seconds_old)).strftime("%Y-%m-%dT%H:%M:%SZ")
    return json.dumps({"request": {"type": kind, "timestamp": sent}}).encode()


BODY = request_body()


def verify(body=BODY, *, signature=None, url=CHAIN_URL, bucket=None):
    verifier = Verifier([ROOT.certificate], bucket or Bucket(), lambda: NOW)
    signature = SIGNER.sign(body) if signature is None else signature
    return verifier.verified_event(body, signature=signature, claimed_url=url)


@pytest.mark.parametrize(
    "url",
    [
        CHAIN_URL,
        "https://s3.amazonaws.com:443/echo.api/echo-api-cert.pem",
        "HTTPS://S3.AmazonAWS.com/echo.api/echo-api-cert.pem",
        "https://s3.amazonaws.com/echo.api/../echo.api/echo-api-cert.pem",
        "https://s3.amazonaws.com//echo.api//./echo-api-cert.pem#fragment",
    ],
)
def test_a_genuine_request_passes_and_only_the_normalised_url_is_fetched(url):
    bucket = Bucket()
    assert verify(url=url, bucket=bucket) == json.loads(BODY)
    assert bucket.fetched == [CHAIN_URL]


@pytest.mark.parametrize(
    "url",
    [
        "",
        "http://s3.amazonaws.com/echo.api/cert.pem",
        "https://other.invalid/echo.api/cert.pem",
        "https://s3.amazonaws.com.other.invalid/echo.api/cert.pem",
        "https://s3.amazonaws.com@other.invalid/echo.api/cert.pem",
        "https://s3.amazonaws.com\\@other.invalid/echo.api/cert.pem",
        "https://user@s3.amazonaws.com/echo.api/cert.pem",
        "https://bucket.s3.amazonaws.com/echo.api/cert.pem",
        "https://\N{LATIN SMALL LETTER LONG S}3.amazonaws.com/echo.api/cert.pem",
        "https://s3.amazonaws.com:563/echo.api/cert.pem",
        "https://s3.amazonaws.com/EcHo.aPi/cert.pem",
        "https://s3.amazonaws.com/other/echo.api/cert.pem",
        "https://s3.amazonaws.com/echo.api.other/cert.pem",
        "https://s3.amazonaws.com/echo.api/",
        "https://s3.amazonaws.com/echo.api/../other/cert.pem",
        "https://s3.amazonaws.com/echo.api//../other/cert.pem",
        "https://s3.amazonaws.com/echo.api/%2e%2e/other/cert.pem",
        "https://s3.amazonaws.com/echo.api/..\\other/cert.pem",
        "https://s3.amazonaws.com/echo.api/cert.pem?versionId=1",
        "https://s3.amazonaws.com/echo.api/cert.pem\n",
        "https://s3.amazonaws.com/echo.api/" + "a" * 5000,
    ],
    ids=lambda url: ascii(url[:70]),
)
def test_a_url_outside_the_rule_is_never_fetched(url):
    bucket = Bucket()
    with pytest.raises(NotFromAlexa, match="SignatureCertChainUrl"):
        verify(url=url, bucket=bucket)
    assert bucket.fetched == []


STRANGER = issue("stranger.invalid", INTERMEDIATE)
LOOKALIKE_ROOT = issue("Test Root", authority=True, key=rsa_key("someone else"))
OLD_INTERMEDIATE = issue("Old Intermediate", ROOT, authority=True, days=(-9, -1))
BAD_CHAINS = {
    "self-signed": [issue(ALEXA)],
    "from a root of the same name": [issue(ALEXA, LOOKALIKE_ROOT), LOOKALIKE_ROOT],
    "with no intermediate": [SIGNER],
    "expired": [issue(ALEXA, INTERMEDIATE, days=(-9, -1)), INTERMEDIATE],
    "not yet valid": [issue(ALEXA, INTERMEDIATE, days=(1, 9)), INTERMEDIATE],
    "with an expired intermediate": [issue(ALEXA, OLD_INTERMEDIATE), OLD_INTERMEDIATE],
    "for another name": [STRANGER, INTERMEDIATE],
    "for a longer name": [issue(f"{ALEXA}.invalid", INTERMEDIATE), INTERMEDIATE],
    "with Alexa's behind a stranger's": [STRANGER, SIGNER, INTERMEDIATE],
    "issued by a mere web site": [issue(ALEXA, STRANGER), STRANGER, INTERMEDIATE],
}


@pytest.mark.parametrize("chain", BAD_CHAINS.values(), ids=BAD_CHAINS)
def test_a_good_signature_from_a_bad_chain_is_refused(chain):
    with pytest.raises(NotFromAlexa, match="untrusted, out of date or not Alexa's"):
        verify(signature=chain[0].sign(BODY), bucket=Bucket(pem(*chain)))


@pytest.mark.parametrize("chain", [b"", b"<Error>NoSuchKey</Error>", pem(SIGNER)[:400]], ids=len)
def test_an_unreadable_chain_is_refused(chain):
    with pytest.raises(NotFromAlexa, match="cannot be read"):
        verify(bucket=Bucket(chain))


def test_a_key_of_another_kind_is_refused():
    signer = issue(ALEXA, INTERMEDIATE, key=ec.generate_private_key(ec.SECP256R1()))
    with pytest.raises(NotFromAlexa, match="not RSA"):
        verify(bucket=Bucket(pem(signer, INTERMEDIATE)))


BAD_SIGNATURES = {
    "missing": "",
    "not base64": "é!",
    "cut short": SIGNER.sign(BODY)[:-8],
    "of another body": SIGNER.sign(BODY + b" "),
    "by another key": STRANGER.sign(BODY),
    "with SHA-1": SIGNER.sign(BODY, hashes.SHA1),
}


@pytest.mark.parametrize("signature", BAD_SIGNATURES.values(), ids=BAD_SIGNATURES)
def test_a_bad_signature_is_refused(signature):
    with pytest.raises(NotFromAlexa, match="Signature-256"):
        verify(signature=signature)


@pytest.mark.parametrize(
    ("kind", "oldest"), [("IntentRequest", 150), ("AlexaSkillEvent.SkillDisabled", 3600)]
)
def test_a_request_must_be_recent(kind, oldest):
    for seconds_old in (-150, oldest):
        assert verify(request_body(seconds_old, kind))["request"]["type"] == kind
    for seconds_old in (-151, oldest + 1):
        with pytest.raises(NotFromAlexa, match="too far from this server's clock"):
            verify(request_body(seconds_old, kind))


NO_REQUESTS = {
    "empty": b"",
    "not UTF-8": b"\xff",
    "a list": b"[]",
    "too deep": b"[" * 100_000,
    "null": b'{"request": null}',
    "no time": b'{"request": {"type": "LaunchRequest"}}',
    "a number for the time": b'{"request": {"type": "LaunchRequest", "timestamp": 7}}',
    "a word for the time": b'{"request": {"type": "LaunchRequest", "timestamp": "soon"}}',
    "no time zone": BODY.replace(b'Z"', b'"'),
    "a number for the type": BODY.replace(b'"LaunchRequest"', b"7"),
}


# The bodies hold the time, and every worker must come to the same test names.
@pytest.mark.parametrize("body", NO_REQUESTS.values(), ids=NO_REQUESTS)
def test_a_body_that_is_no_request_is_refused_without_a_fetch(body):
    bucket = Bucket()
    with pytest.raises(NotFromAlexa, match="not a request"):
        verify(body, bucket=bucket)
    assert bucket.fetched == []


def test_a_chain_is_fetched_once_but_still_expires():
    bucket, clock = Bucket(), [NOW]
    verifier = Verifier([ROOT.certificate], bucket, lambda: clock[0])

    def send():
        body = request_body(now=clock[0])
        return verifier.verified_event(body, signature=SIGNER.sign(body), claimed_url=CHAIN_URL)

    assert send() == send()
    clock[0] += timedelta(days=31)
    with pytest.raises(NotFromAlexa, match="out of date"):
        send()
    assert bucket.fetched == [CHAIN_URL]


@pytest.mark.filterwarnings("error")
def test_the_public_roots_include_amazons():
    assert any("CN=Amazon Root CA 1" in root.subject.rfc4514_string() for root in public_roots())


def test_a_chain_is_downloaded_whole():
    with serving(lambda _: Response(b"x" * MAX_CHAIN_BYTES)) as url:
        assert download(url) == b"x" * MAX_CHAIN_BYTES


@pytest.mark.parametrize(
    ("reply", "error", "reason"),
    [
        (redirect("/elsewhere"), NotFromAlexa, "302"),
        (Response(status=404), NotFromAlexa, "404"),
        (Response(b"x" * (MAX_CHAIN_BYTES + 1)), NotFromAlexa, "too large"),
        (Response(status=503), ChainUnavailable, "503"),
    ],
)
def test_a_download_takes_no_redirect_error_page_or_flood(reply, error, reason):
    asked = []
    with (
        serving(lambda request: asked.append(request.path) or reply) as url,
        pytest.raises(error, match=reason),
    ):
        download(f"{url}/cert.pem")
    assert asked == ["/cert.pem"]
