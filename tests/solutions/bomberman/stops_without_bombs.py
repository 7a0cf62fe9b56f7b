# expect: 16918 wrong-answer stops-without-bombs
# Leaves the loop when it finds no bomb to wait for.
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
        if not waiting:
            break
        board = [["O"] * c for _ in range(r)]
    else:
        explode(waiting)

for row in board:
    print("".join(row))
