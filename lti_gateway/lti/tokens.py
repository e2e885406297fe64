"""Verifies a token that a platform signed for us."""

from typing import Any

import jwt

from lti_gateway.lti.platform_keys import PlatformKeys
from lti_gateway.lti.refusals import LaunchRefusedError, Refusal
from lti_gateway.storage.tables import Platform
from stepmark.errors import OutageError

LEEWAY_SECONDS = 60


def verified_claims(token: str, platform: Platform, keys: PlatformKeys) -> dict[str, Any]:
    try:
        header = jwt.get_unverified_header(token)
        key = keys.find(platform, str(header.get("kid"))) if header.get("alg") == "RS256" else None
        if key is None:
            raise LaunchRefusedError(Refusal.UNSIGNED, "It names none of the LMS's RS256 keys.")
        claims = jwt.decode(
            token,
            key,
            algorithms=["RS256"],
            audience=platform.client_id,
            issuer=platform.issuer,
            leeway=LEEWAY_SECONDS,
            options={"require": ["exp", "iat"], "verify_sub": False},
        )
    except OutageError as error:
        raise LaunchRefusedError(Refusal.UNVERIFIABLE, str(error)) from None
    except jwt.InvalidSignatureError:
        raise LaunchRefusedError(Refusal.UNSIGNED) from None
    except jwt.ExpiredSignatureError:
        raise LaunchRefusedError(Refusal.EXPIRED) from None
    except jwt.ImmatureSignatureError:
        raise LaunchRefusedError(Refusal.EARLY) from None
    except (jwt.InvalidAudienceError, jwt.InvalidIssuerError):
        raise LaunchRefusedError(Refusal.WRONG_ADDRESS) from None
    except jwt.PyJWTError as error:
        raise LaunchRefusedError(Refusal.MALFORMED, str(error)) from None
    # Among several audiences, only the authorised party may act on the token.
    shared = isinstance(claims["aud"], list) and len(claims["aud"]) > 1
    if claims.get("azp", None if shared else platform.client_id) != platform.client_id:
        raise LaunchRefusedError(Refusal.WRONG_ADDRESS)
    # Platforms send null for what they lack.
    return {name: value for name, value in claims.items() if value is not None}
