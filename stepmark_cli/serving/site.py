"""Wires the web role's application."""

from flask import Flask
from werkzeug.middleware.proxy_fix import ProxyFix

from lti_gateway.app import create_app
from lti_gateway.gateway import Gateway
from stepmark.runtime.health import public_health_routes
from stepmark.runtime.settings import Settings
from stepmark.runtime.tracing import start_tracing
from stepmark_cli.examples import example_problems, example_worksheets
from stepmark_cli.serving.names import Role
from stepmark_cli.serving.parts import Parts


def gateway_site(settings: Settings) -> Flask:
    """Called in each web worker."""
    start_tracing(f"stepmark-{Role.WEB}")
    parts = Parts(settings)
    app = create_app(
        Gateway(
            settings.base_url,
            parts.database,
            parts.files,
            parts.stages,
            example_problems(),
            settings=settings,
            worksheets=example_worksheets(),
        )
    )
    # With only the database up, work can still be handed in, so a load balancer should keep sending it.
    app.register_blueprint(public_health_routes(parts.database.ping))
    if settings.proxies:
        app.wsgi_app = ProxyFix(app.wsgi_app, x_for=settings.proxies)  # type: ignore[method-assign]
    return app
