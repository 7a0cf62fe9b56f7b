// expect: 18809 wrong-answer flower-keeps-spreading
// Does not check whether a queued cell has since become a flower.
#include <algorithm>
#include <iostream>
#include <queue>
#include <vector>
using namespace std;

const int EMPTY = 0, GREEN = 1, RED = 2, FLOWER = 3;
const int dx[4] = {1, 0, -1, 0};
const int dy[4] = {0, 1, 0, -1};

struct Node {
    int x, y, colour, time;
};

int n, m, g, r;
int board[52][52];
vector<pair<int, int>> sites;

int simulate(const vector<int>& pick) {
    int state[52][52] = {};
    int when[52][52] = {};
    queue<Node> q;
    for (size_t i = 0; i < sites.size(); i++) {
        if (pick[i] == EMPTY) continue;
        auto [x, y] = sites[i];
        state[x][y] = pick[i];
        q.push({x, y, pick[i], 0});
    }
    int flowers = 0;
    while (!q.empty()) {
        Node cur = q.front();
        q.pop();
        for (int d = 0; d < 4; d++) {
            int nx = cur.x + dx[d], ny = cur.y + dy[d];
            if (nx < 0 || ny < 0 || nx >= n || ny >= m) continue;
            if (board[nx][ny] == 0) continue;
            if (state[nx][ny] == EMPTY) {
                state[nx][ny] = cur.colour;
                when[nx][ny] = cur.time + 1;
                q.push({nx, ny, cur.colour, cur.time + 1});
            } else if (state[nx][ny] + cur.colour == GREEN + RED && when[nx][ny] == cur.time + 1) {
                state[nx][ny] = FLOWER;
                flowers++;
            }
        }
    }
    return flowers;
}

int main() {
    cin >> n >> m >> g >> r;
    for (int i = 0; i < n; i++)
        for (int j = 0; j < m; j++) {
            cin >> board[i][j];
            if (board[i][j] == 2) sites.push_back({i, j});
        }
    vector<int> pick(sites.size(), EMPTY);
    fill(pick.end() - g - r, pick.end() - r, GREEN);
    fill(pick.end() - r, pick.end(), RED);
    int best = 0;
    do {
        best = max(best, simulate(pick));
    } while (next_permutation(pick.begin(), pick.end()));
    cout << best << '\n';
}
