"""Checks and censuses in shards, which Dask can spread over machines and a file can record.

Only `remote` and `worker` need Dask, and they are imported when a client is given.
"""
