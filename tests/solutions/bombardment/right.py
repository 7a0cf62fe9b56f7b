# expect: 20543 accepted -
# Undoes the sliding window along each row, then down the columns.
import sys


def undo_window(sums, m):
    """The values whose sums over a sliding window of m are given."""
    values = [now - before for now, before in zip(sums, [0] + sums)]
    for i in range(m, len(values)):
        values[i] += values[i - m]
    return values


def main():
    read = sys.stdin.readline
    n, m = map(int, read().split())
    inner, half = n - m + 1, m // 2
    rows = []
    above = [0] * inner
    for i in range(inner):
        here = undo_window([-int(h) for h in read().split()[:inner]], m)
        leaving = rows[i - m] if i >= m else [0] * inner
        rows.append([a - b + c for a, b, c in zip(here, above, leaving)])
        above = here
    margin = [0] * half
    blank = [[0] * inner] * half
    for row in blank + rows + blank:
        print(" ".join(map(str, margin + row + margin)))


main()
