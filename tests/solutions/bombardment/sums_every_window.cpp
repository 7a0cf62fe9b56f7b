// expect: 20543 time-limit sums-every-window
// Adds up the M x M square of earlier bombs for every cell.
#include <algorithm>
#include <iostream>
using namespace std;

long long depth[2001][2001], bomb[2001][2001];

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, m;
    cin >> n >> m;
    for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++) {
            long long h;
            cin >> h;
            depth[i][j] = -h;
        }

    int half = m / 2;
    for (int i = 0; i + m <= n; i++)
        for (int j = 0; j + m <= n; j++) {
            int x = i + half, y = j + half;
            long long count = depth[i][j];
            for (int a = max(0, i - half); a <= x; a++)
                for (int b = max(0, j - half); b <= y; b++) count -= bomb[a][b];
            bomb[x][y] = count;
        }

    for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++) cout << bomb[i][j] << (j == n - 1 ? '\n' : ' ');
}
