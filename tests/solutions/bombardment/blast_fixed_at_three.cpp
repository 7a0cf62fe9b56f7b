// expect: 20543 wrong-answer blast-fixed-at-three
// Reads M but solves for a 3x3 blast.
#include <iostream>
using namespace std;

long long depth[2001][2001], bomb[2001][2001];

long long depthAt(int i, int j) { return i < 0 || j < 0 ? 0 : depth[i][j]; }
long long bombAt(int i, int j) { return i < 0 || j < 0 ? 0 : bomb[i][j]; }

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

    for (int i = 0; i + 3 <= n; i++)
        for (int j = 0; j + 3 <= n; j++) {
            int x = i + 1, y = j + 1;
            long long count = depthAt(i, j) - depthAt(i - 1, j) - depthAt(i, j - 1) + depthAt(i - 1, j - 1);
            count += bombAt(x - 3, y) + bombAt(x, y - 3) - bombAt(x - 3, y - 3);
            bomb[x][y] = count;
        }

    for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++) cout << bomb[i][j] << (j == n - 1 ? '\n' : ' ');
}
