"""The skill's manifest, skill.json: its store listing, its declarations and its endpoint."""

from dataclasses import dataclass
from typing import Any

from deploy.listing import Listing, listing_in
from deploy.locales import Locales, one_for_each_language
from skill.language.catalogue import language_for

# Amazon's viewport profiles: mode, shape, range of widths, range of heights. A device whose
# profile is left out would scale another's layout.
VIEWPORTS = (
    ("HUB", "ROUND", (100, 599), (100, 599)),
    ("HUB", "RECTANGLE", (960, 1279), (100, 599)),
    ("HUB", "RECTANGLE", (960, 1279), (600, 959)),
    ("HUB", "RECTANGLE", (1280, 1920), (600, 1279)),
    ("HUB", "RECTANGLE", (1920, 2560), (960, 1279)),
    ("HUB", "RECTANGLE", (960, 1279), (1920, 2560)),
    ("MOBILE", "RECTANGLE", (600, 959), (320, 1920)),
    ("MOBILE", "RECTANGLE", (960, 1279), (320, 1920)),
    ("MOBILE", "RECTANGLE", (1280, 1920), (320, 1920)),
    ("TV", "RECTANGLE", (960, 960), (540, 540)),
)


@dataclass(frozen=True)
class Edition:
    """What differs between one person's copy of the skill and another's."""

    locales: Locales
    own_names: bool = False
    privacy_url: str = ""
    # A function's ARN or an HTTPS address. Empty for a new skill, because the function can be
    # made only once the skill has an ID.
    endpoint: str = ""
    # The kind of TLS certificate at an HTTPS endpoint.
    certificate: str = "Trusted"


def icon_path(locale: str, size: str) -> str:
    return f"assets/images/{locale}_{size}Icon.png"


def build_manifest(edition: Edition) -> dict[str, Any]:
    listings = {
        locale: listing_in(language_for(locale, edition.own_names)) for locale in edition.locales
    }
    # The manifest has one set of instructions for all locales.
    instructions = "\n\n".join(
        listings[locale].testing_instructions for locale in one_for_each_language(edition.locales)
    )
    policy = {"privacyPolicyUrl": edition.privacy_url} if edition.privacy_url else {}
    manifest: dict[str, Any] = {
        "manifestVersion": "1.0",
        "publishingInformation": {
            "category": "GAMES",
            "distributionMode": "PUBLIC",
            "isAvailableWorldwide": True,
            "distributionCountries": [],
            "testingInstructions": instructions,
            "locales": {locale: _store_page(listings[locale], locale) for locale in listings},
        },
        "privacyAndCompliance": {
            "usesPersonalInfo": True,
            "isChildDirected": False,
            "allowsPurchases": False,
            "containsAds": False,
            "isExportCompliant": True,
            "locales": dict.fromkeys(edition.locales, policy),
        },
        "apis": {"custom": {"interfaces": [_screens()]}},
    }
    if edition.endpoint:
        endpoint = {"uri": edition.endpoint}
        if edition.endpoint.startswith("https://"):
            endpoint["sslCertificateType"] = edition.certificate
        manifest["apis"]["custom"]["endpoint"] = endpoint
        manifest["events"] = {
            "endpoint": endpoint,
            "subscriptions": [{"eventName": "SKILL_DISABLED"}],
        }
    return {"manifest": manifest}


def _store_page(listing: Listing, locale: str) -> dict[str, Any]:
    return {
        "name": listing.name,
        "summary": listing.summary,
        "description": listing.description,
        "keywords": listing.keywords,
        "examplePhrases": listing.example_phrases,
        "smallIconUri": f"file://{icon_path(locale, 'small')}",
        "largeIconUri": f"file://{icon_path(locale, 'large')}",
    }


def _screens() -> dict[str, Any]:
    viewports = [
        {
            "mode": mode,
            "shape": shape,
            "minWidth": widths[0],
            "maxWidth": widths[1],
            "minHeight": heights[0],
            "maxHeight": heights[1],
        }
        for mode, shape, widths, heights in VIEWPORTS
    ]
    return {"type": "ALEXA_PRESENTATION_APL", "supportedViewports": viewports}
