"""Frogger by way of quitefastmst's Euclidean spanning tree, for `cargo xtask bench --against`.

Only the call that builds the tree is timed, on one thread. Needs `pip install quitefastmst`.
"""
import math
import os
import sys
import time

os.environ["OMP_NUM_THREADS"] = "1"
import numpy
import quitefastmst


def squared_frog_distance(stones, edges):
    """Joins the tree's edges, which come shortest first, until stones 0 and 1 are joined."""
    parent = list(range(len(stones)))

    def root(stone):
        while parent[stone] != stone:
            parent[stone] = parent[parent[stone]]
            stone = parent[stone]
        return stone

    for a, b in edges.tolist():
        parent[root(a)] = root(b)
        if root(0) == root(1):
            return int(((stones[a] - stones[b]) ** 2).sum())


numbers = numpy.array(sys.stdin.buffer.read().split(), dtype=numpy.int64)
seconds, scenario = 0, 0
while len(numbers) and numbers[0]:
    count, scenario = numbers[0], scenario + 1
    stones, numbers = numbers[1 : 1 + 2 * count].reshape(-1, 2), numbers[1 + 2 * count :]
    points = stones.astype(numpy.float64)
    started = time.perf_counter()
    _, edges = quitefastmst.mst_euclid(points)
    seconds += time.perf_counter() - started
    thousandths = (math.isqrt(4_000_000 * squared_frog_distance(stones, edges)) + 1) // 2
    print(f"Scenario #{scenario}\nFrog Distance = {thousandths // 1000}.{thousandths % 1000:03}\n")
print(f"seconds: {seconds}", file=sys.stderr)
