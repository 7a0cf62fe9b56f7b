// expect: 20543 accepted -
// Takes the 2D difference of the depths and adds back the bombs M rows and columns earlier.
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
