# expect: 20543 time-limit sums-every-window
# Sums the slices of an M x M window to find each count.
import sys

input = sys.stdin.readline

n, m = map(int, input().split())
depth = [[-int(h) for h in input().split()] for _ in range(n)]
bombs = [[0] * n for _ in range(n)]
half = m // 2

for i in range(n - m + 1):
    for j in range(n - m + 1):
        x, y = i + half, j + half
        top, left = max(0, i - half), max(0, j - half)
        known = sum(sum(row[left : y + 1]) for row in bombs[top : x + 1])
        bombs[x][y] = depth[i][j] - known

for row in bombs:
    print(" ".join(map(str, row)))
