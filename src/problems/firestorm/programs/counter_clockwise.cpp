// expect: 20058 wrong-answer counter-clockwise
// Has source and target of the turn the wrong way round, so blocks turn left.
#include <cstdio>
#include <vector>

using Grid = std::vector<std::vector<int>>;

int S;

bool hasIce(const Grid& g, int r, int c) {
    return 0 <= r && r < S && 0 <= c && c < S && g[r][c] > 0;
}

int around(const Grid& g, int r, int c) {
    return hasIce(g, r - 1, c) + hasIce(g, r + 1, c) + hasIce(g, r, c - 1) + hasIce(g, r, c + 1);
}

Grid rotated(const Grid& g, int k) {
    Grid out = g;
    for (int top = 0; top < S; top += k)
        for (int left = 0; left < S; left += k)
            for (int r = 0; r < k; ++r)
                for (int c = 0; c < k; ++c)
                    out[top + k - 1 - c][left + r] = g[top + r][left + c];
    return out;
}

int takeLump(Grid& g, int r, int c) {
    if (!hasIce(g, r, c)) return 0;
    g[r][c] = 0;
    return 1 + takeLump(g, r - 1, c) + takeLump(g, r + 1, c) + takeLump(g, r, c - 1) +
           takeLump(g, r, c + 1);
}

int main() {
    int N, Q;
    if (scanf("%d %d", &N, &Q) != 2) return 1;
    S = 1 << N;
    Grid g(S, std::vector<int>(S));
    for (auto& row : g)
        for (int& v : row)
            if (scanf("%d", &v) != 1) return 1;

    for (int i = 0; i < Q; ++i) {
        int L;
        if (scanf("%d", &L) != 1) return 1;
        Grid turned = rotated(g, 1 << L);
        Grid next = turned;
        for (int r = 0; r < S; ++r)
            for (int c = 0; c < S; ++c)
                if (turned[r][c] > 0 && around(turned, r, c) < 3) --next[r][c];
        g = next;
    }

    int total = 0;
    for (auto& row : g)
        for (int v : row) total += v;
    int largest = 0;
    for (int r = 0; r < S; ++r)
        for (int c = 0; c < S; ++c) {
            if (g[r][c] == 0) continue;
            int size = takeLump(g, r, c);
            if (size > largest) largest = size;
        }
    printf("%d\n%d\n", total, largest);
}
