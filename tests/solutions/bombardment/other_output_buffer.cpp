// expect: 20543 wrong-answer - within 874x874
// Collects the output in 8 MiB and drops what does not fit; smallest known failure: 874x874 with M = 1 and ten-digit counts.
#include <charconv>
#include <iostream>
using namespace std;

long long depth[2001][2001], bomb[2001][2001];
char out[1 << 23];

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

    char *p = out, *end = out + sizeof out;
    for (int i = 0; i < n; i++)
        for (int j = 0; j < n && end - p > 12; j++) {
            p = to_chars(p, end, bomb[i][j]).ptr;
            *p++ = j == n - 1 ? '\n' : ' ';
        }
    cout.write(out, p - out);
}
