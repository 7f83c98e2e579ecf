"""The ASGI application: pages, the JSON API and the rooms' sockets."""

from sobremesa.server.http.app import make_app

__all__ = ["make_app"]
