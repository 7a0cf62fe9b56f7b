# expect: 18809 accepted -
# Spreads both colours a second at a time, with each set of cells held in one big integer.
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
    for greens in combinations(sites, g):
        rest = [site for site in sites if site not in greens]
        for reds in combinations(rest, r):
            best = max(best, count_flowers(sum(greens), sum(reds), land, width))
    print(best)


if __name__ == "__main__":
    main()
