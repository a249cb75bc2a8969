"""Benchmarks. Each takes a folder of data sets, and prints Markdown tables."""
