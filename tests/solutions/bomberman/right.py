# expect: 16918 accepted -
# Folds N into the first period and keeps the bombs in a set, so it also solves 16919.
import sys


def survivors(bombs, everything):
    hit = set(bombs)
    for y, x in bombs:
        hit.update([(y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1)])
    return everything - hit


def main():
    tokens = sys.stdin.read().split()
    rows, cols, n = map(int, tokens[:3])
    everything = {(y, x) for y in range(rows) for x in range(cols)}
    bombs = {(y, x) for y, x in everything if tokens[3 + y][x] == "O"}
    if n > 5:
        n = 2 + (n - 2) % 4
    if n % 2 == 0:
        bombs = everything
    else:
        for _ in range(n // 2):
            bombs = survivors(bombs, everything)
    for y in range(rows):
        print("".join("O" if (y, x) in bombs else "." for x in range(cols)))


main()
