"""The machine: processes, the sandbox, files and the cache."""
