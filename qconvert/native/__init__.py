"""Drives the C++ engine and the CUDA kernels in csrc/."""
