"""The gridstep program. It has no Python API; run it with `python -m gridstep`."""
