# expect: 16918 wrong-answer second-one
# Fills the board before it first looks at the clock, so second 1 comes out full.
r, c, n = map(int, input().split())
board = [list(input().strip()) for _ in range(r)]


def find_bombs():
    return [(i, j) for i in range(r) for j in range(c) if board[i][j] == "O"]


def explode(bombs):
    for i, j in bombs:
        for x, y in (i, j), (i - 1, j), (i + 1, j), (i, j - 1), (i, j + 1):
            if 0 <= x < r and 0 <= y < c:
                board[x][y] = "."


second = 1
while True:
    waiting = find_bombs()
    board = [["O"] * c for _ in range(r)]
    second += 1
    if second >= n:
        break
    explode(waiting)
    second += 1
    if second >= n:
        break

for row in board:
    print("".join(row))
