# expect: 18809 wrong-answer placements-missed
# Chooses G + R sites and always gives the first G to green.
from itertools import combinations


def count_flowers(green, red, land, width):
    def spread(cells):
        return cells << 1 | cells >> 1 | cells << width | cells >> width

    free = land & ~(green | red)
    flowers = 0
    while green and red:
        green, red = spread(green) & free, spread(red) & free
        free ^= green | red
        both = green & red
        flowers |= both
        green ^= both
        red ^= both
    return f"{flowers:b}".count("1")


def main():
    n, m, g, r = map(int, input().split())
    width = m + 1  # a spare column keeps the rows apart
    land = 0
    sites = []
    for row in range(n):
        for col, kind in enumerate(input().split()):
            bit = 1 << (row * width + col)
            if kind != "0":
                land |= bit
            if kind == "2":
                sites.append(bit)
    best = 0
    for used in combinations(sites, g + r):
        best = max(best, count_flowers(sum(used[:g]), sum(used[g:]), land, width))
    print(best)


if __name__ == "__main__":
    main()
