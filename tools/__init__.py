"""Scripts that remake the project's generated files, and its benchmarks."""
