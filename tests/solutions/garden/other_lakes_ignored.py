# expect: 18809 wrong-answer -
# Spreads across lakes as if they were land.
from collections import deque
from itertools import combinations

GREEN, RED, FLOWER = 1, 2, 3

n, m, g, r = map(int, input().split())
garden = [list(map(int, input().split())) for _ in range(n)]
sites = [(i, j) for i in range(n) for j in range(m) if garden[i][j] == 2]


def bfs(greens, reds):
    state = [[0] * m for _ in range(n)]
    time = [[0] * m for _ in range(n)]
    queue = deque()
    for colour, cells in (GREEN, greens), (RED, reds):
        for x, y in cells:
            state[x][y] = colour
            queue.append((x, y, colour))
    flowers = 0
    while queue:
        x, y, colour = queue.popleft()
        if state[x][y] == FLOWER:
            continue
        for nx, ny in (x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1):
            if not (0 <= nx < n and 0 <= ny < m):
                continue
            if state[nx][ny] == 0:
                state[nx][ny] = colour
                time[nx][ny] = time[x][y] + 1
                queue.append((nx, ny, colour))
            elif state[nx][ny] == 3 - colour and time[nx][ny] == time[x][y] + 1:
                state[nx][ny] = FLOWER
                flowers += 1
    return flowers


best = 0
for used in combinations(sites, g + r):
    for greens in combinations(used, g):
        reds = [site for site in used if site not in greens]
        best = max(best, bfs(greens, reds))
print(best)
