"""The threads that numerical libraries start by themselves."""

import os


def multiply_on_one_core() -> None:
    """Call before NumPy is imported.

    Our matrices are small and our work is already spread over the cores. OpenBLAS's helpers spin while they
    wait for a core, which on a busy machine makes marking several times slower.
    """
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
