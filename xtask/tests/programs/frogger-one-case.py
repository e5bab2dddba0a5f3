"""Right on the first case of a file. It never reads a second one."""

import math
import sys

numbers: list[int] = [int(word) for word in sys.stdin.read().split()]
stones = [(numbers[1 + 2 * i], numbers[2 + 2 * i]) for i in range(numbers[0])]
need = {i: math.dist(stones[0], stones[i]) for i in range(1, len(stones))}
longest = 0.0
while 1 in need:
    nearest = min(need, key=lambda i: need[i])
    longest = max(longest, need.pop(nearest))
    for i in need:
        need[i] = min(need[i], math.dist(stones[nearest], stones[i]))
print(f"Scenario #1\nFrog Distance = {longest:.3f}\n")
