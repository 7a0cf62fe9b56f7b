// expect: 20543 wrong-answer - within 1x1
// Keeps the depths in floats, which round above 2^24; smallest known failure: 1x1 with height -16,777,217.
#include <iostream>
using namespace std;

float depth[2001][2001];
long long bomb[2001][2001];

long long depthAt(int i, int j) { return i < 0 || j < 0 ? 0 : (long long)depth[i][j]; }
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

    int half = m / 2;
    for (int i = 0; i + m <= n; i++)
        for (int j = 0; j + m <= n; j++) {
            int x = i + half, y = j + half;
            long long count = depthAt(i, j) - depthAt(i - 1, j) - depthAt(i, j - 1) + depthAt(i - 1, j - 1);
            count += bombAt(x - m, y) + bombAt(x, y - m) - bombAt(x - m, y - m);
            bomb[x][y] = count;
        }

    for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++) cout << bomb[i][j] << (j == n - 1 ? '\n' : ' ');
}
