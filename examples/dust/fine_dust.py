# A solution to BOJ 17144 with a planted bug: one cell of the lower loop is never blown.
rows, cols, seconds = map(int, input().split())
room = [list(map(int, input().split())) for _ in range(rows)]
top = next(r for r in range(rows) if room[r][0] == -1)
bottom = top + 1

for _ in range(seconds):
    before = [row[:] for row in room]
    for r in range(rows):
        for c in range(cols):
            if before[r][c] < 5:
                continue
            for y, x in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
                if 0 <= y < rows and 0 <= x < cols and before[y][x] != -1:
                    room[y][x] += before[r][c] // 5
                    room[r][c] -= before[r][c] // 5

    for r in range(top - 1, 0, -1):
        room[r][0] = room[r - 1][0]
    for c in range(cols - 1):
        room[0][c] = room[0][c + 1]
    for r in range(top):
        room[r][-1] = room[r + 1][-1]
    for c in range(cols - 1, 1, -1):
        room[top][c] = room[top][c - 1]
    room[top][1] = 0

    for r in range(bottom + 1, rows - 2):
        room[r][0] = room[r + 1][0]
    for c in range(cols - 1):
        room[-1][c] = room[-1][c + 1]
    for r in range(rows - 1, bottom, -1):
        room[r][-1] = room[r - 1][-1]
    for c in range(cols - 1, 1, -1):
        room[bottom][c] = room[bottom][c - 1]
    room[bottom][1] = 0

print(sum(map(sum, room)) + 2)
