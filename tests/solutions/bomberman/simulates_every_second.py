# expect: 16919 time-limit simulates-every-second
# Plays out every second, which is enough for 16918 only.
r, c, n = map(int, input().split())
board = [list(input().strip()) for _ in range(r)]


def find_bombs():
    return [(i, j) for i in range(r) for j in range(c) if board[i][j] == "O"]


def explode(bombs):
    for i, j in bombs:
        for x, y in (i, j), (i - 1, j), (i + 1, j), (i, j - 1), (i, j + 1):
            if 0 <= x < r and 0 <= y < c:
                board[x][y] = "."


waiting = []
for second in range(2, n + 1):
    if second % 2 == 0:
        waiting = find_bombs()
        board = [["O"] * c for _ in range(r)]
    else:
        explode(waiting)

for row in board:
    print("".join(row))
