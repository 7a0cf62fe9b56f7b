# expect: 20058 wrong-answer negative-ice
# Melts empty cells too, and then takes their non-zero amounts for ice.
from collections import deque

n, q = map(int, input().split())
size = 2**n
board = [list(map(int, input().split())) for _ in range(size)]
levels = list(map(int, input().split()))


def neighbours(x, y):
    for nx, ny in ((x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)):
        if 0 <= nx < size and 0 <= ny < size:
            yield nx, ny


for level in levels:
    k = 2**level
    new = [[0] * size for _ in range(size)]
    for x in range(0, size, k):
        for y in range(0, size, k):
            for i in range(k):
                for j in range(k):
                    new[x + j][y + k - 1 - i] = board[x + i][y + j]
    melting = []
    for x in range(size):
        for y in range(size):
            count = sum(1 for a, b in neighbours(x, y) if new[a][b])
            if count < 3:
                melting.append((x, y))
    for x, y in melting:
        new[x][y] -= 1
    board = new

visited = [[False] * size for _ in range(size)]
answer = 0
for i in range(size):
    for j in range(size):
        if visited[i][j] or not board[i][j]:
            continue
        visited[i][j] = True
        queue = deque([(i, j)])
        cells = 1
        while queue:
            for a, b in neighbours(*queue.popleft()):
                if board[a][b] and not visited[a][b]:
                    visited[a][b] = True
                    queue.append((a, b))
                    cells += 1
        answer = max(answer, cells)

print(sum(map(sum, board)))
print(answer)
