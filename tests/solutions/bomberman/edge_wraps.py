# expect: 16918 wrong-answer edge-wraps
# Relies on IndexError for the edges, but index -1 reaches the far side.
r, c, n = map(int, input().split())
board = [list(input().strip()) for _ in range(r)]


def find_bombs():
    return [(i, j) for i in range(r) for j in range(c) if board[i][j] == "O"]


def explode(bombs):
    for i, j in bombs:
        for x, y in (i, j), (i - 1, j), (i + 1, j), (i, j - 1), (i, j + 1):
            try:
                board[x][y] = "."
            except IndexError:
                continue


waiting = []
for second in range(2, n + 1):
    if second % 2 == 0:
        waiting = find_bombs()
        board = [["O"] * c for _ in range(r)]
    else:
        explode(waiting)

for row in board:
    print("".join(row))
