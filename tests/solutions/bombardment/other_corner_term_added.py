# expect: 20543 wrong-answer -
# Adds the term M rows up and M columns left instead of subtracting it.
import sys

input = sys.stdin.readline

n, m = map(int, input().split())
depth = [[-int(h) for h in input().split()] for _ in range(n)]
bombs = [[0] * n for _ in range(n)]
half = m // 2


def at(grid, i, j):
    return grid[i][j] if i >= 0 and j >= 0 else 0


for i in range(n - m + 1):
    for j in range(n - m + 1):
        x, y = i + half, j + half
        count = depth[i][j] - at(depth, i - 1, j) - at(depth, i, j - 1)
        count += at(depth, i - 1, j - 1)
        count += at(bombs, x - m, y) + at(bombs, x, y - m)
        count += at(bombs, x - m, y - m)
        bombs[x][y] = count

for row in bombs:
    print(" ".join(map(str, row)))
