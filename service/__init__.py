"""Everything with I/O: the stores, the HTTP API and the command line."""
