# A solution to bomberman with one planted bug. Find it with: gridstep judge bomberman bomberman.py


def main() -> None:
    rows, cols, seconds = map(int, input().split())
    # The second in which each cell's bomb goes off, or 0 for no bomb.
    due = [[3 if symbol == "O" else 0 for symbol in input()] for _ in range(rows)]
    for now in range(2, seconds + 1):
        if now % 2 == 0:
            due = [[cell or now + 3 for cell in row] for row in due]
            continue
        for r in range(rows):
            for c in range(cols):
                if due[r][c] == now:
                    for y, x in (r, c), (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
                        if 0 <= y < rows and 0 <= x < cols:
                            due[y][x] = 0
    for row in due:
        print("".join("O" if cell else "." for cell in row))


main()
