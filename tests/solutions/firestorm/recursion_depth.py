# expect: 20058 runtime-error recursion-depth within 32x32
# Fills lumps recursively under Python's default limit of 1000 frames.
import sys


def turn_order(side, k):
    """For each cell, the cell that its ice comes from."""
    order = []
    for r in range(side):
        for c in range(side):
            top, left = r - r % k, c - c % k
            order.append((top + k - 1 - c % k) * side + left + r % k)
    return order


def melt(ice, side):
    edge = [False] * side
    has = [v > 0 for v in ice]
    up, down = edge + has[:-side], has[side:] + edge
    left, right = [False] + has[:-1], has[1:] + [False]
    left[::side] = edge
    right[side - 1 :: side] = edge
    return [
        v - 1 if v and a + b + c + d < 3 else v
        for v, a, b, c, d in zip(ice, up, down, left, right)
    ]


def lump_sizes(ice, side):
    unseen = {divmod(i, side) for i, v in enumerate(ice) if v}

    def dfs(r, c):
        unseen.remove((r, c))
        count = 1
        for nr, nc in (r, c + 1), (r, c - 1), (r + 1, c), (r - 1, c):
            if (nr, nc) in unseen:
                count += dfs(nr, nc)
        return count

    sizes = []
    for r, c in sorted(unseen):
        if (r, c) in unseen:
            sizes.append(dfs(r, c))
    return sizes


def main():
    n, _, *rest = map(int, sys.stdin.read().split())
    side = 1 << n
    ice, levels = rest[: side * side], rest[side * side :]
    orders = [turn_order(side, 1 << level) for level in range(n + 1)]
    for level in levels:
        ice = melt([ice[i] for i in orders[level]], side)
    print(sum(ice))
    print(max(lump_sizes(ice, side), default=0))


main()
