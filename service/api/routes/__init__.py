"""The operations under /v1. Each module here lists its own as `ROUTES`."""
