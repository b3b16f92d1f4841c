"""The web page. It is static files, and uses only the public API."""
