// expect: 20058 wrong-answer melt-in-place
// Takes the ice away during the scan, so a cell that has just emptied no longer supports later cells.
#include <algorithm>
#include <iostream>
#include <queue>
using namespace std;

int n, q, side;
int ice[64][64], tmp[64][64];
bool visited[64][64];
int dx[4] = {-1, 1, 0, 0};
int dy[4] = {0, 0, -1, 1};

bool inside(int x, int y) { return x >= 0 && y >= 0 && x < side && y < side; }

void turn(int x, int y, int len) {
    for (int i = 0; i < len; i++)
        for (int j = 0; j < len; j++) tmp[j][len - 1 - i] = ice[x + i][y + j];
    for (int i = 0; i < len; i++)
        for (int j = 0; j < len; j++) ice[x + i][y + j] = tmp[i][j];
}

void melt() {
    for (int x = 0; x < side; x++)
        for (int y = 0; y < side; y++) {
            if (ice[x][y] == 0) continue;
            int cnt = 0;
            for (int d = 0; d < 4; d++) {
                int nx = x + dx[d], ny = y + dy[d];
                if (inside(nx, ny) && ice[nx][ny] > 0) cnt++;
            }
            if (cnt < 3) ice[x][y]--;
        }
}

int bfs(int sx, int sy) {
    queue<pair<int, int>> todo;
    todo.push({sx, sy});
    visited[sx][sy] = true;
    int cells = 1;
    while (!todo.empty()) {
        auto [x, y] = todo.front();
        todo.pop();
        for (int d = 0; d < 4; d++) {
            int nx = x + dx[d], ny = y + dy[d];
            if (!inside(nx, ny) || visited[nx][ny] || ice[nx][ny] <= 0) continue;
            visited[nx][ny] = true;
            todo.push({nx, ny});
            cells++;
        }
    }
    return cells;
}

int main() {
    cin >> n >> q;
    side = 1 << n;
    for (int i = 0; i < side; i++)
        for (int j = 0; j < side; j++) cin >> ice[i][j];
    while (q--) {
        int level;
        cin >> level;
        int len = 1 << level;
        for (int x = 0; x < side; x += len)
            for (int y = 0; y < side; y += len) turn(x, y, len);
        melt();
    }
    int sum = 0;
    int best = 0;
    for (int i = 0; i < side; i++)
        for (int j = 0; j < side; j++) {
            sum += ice[i][j];
            if (ice[i][j] > 0 && !visited[i][j]) best = max(best, bfs(i, j));
        }
    cout << sum << '\n' << best << '\n';
}
