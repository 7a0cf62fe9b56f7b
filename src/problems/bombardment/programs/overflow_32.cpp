// expect: 20543 wrong-answer overflow-32
// Stores the prefix sums of bombs in int, which wrap past 2^31; smallest known failure: 6x6 with M = 3.
#include <algorithm>
#include <iostream>
#include <vector>

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    int N, M;
    std::cin >> N >> M;
    const int R = M / 2;
    // sum[y][x]: bombs whose square starts in rows 1..y and columns 1..x
    std::vector<std::vector<int>> sum(N + 1, std::vector<int>(N + 1));
    std::vector<std::vector<long long>> ans(N + 1, std::vector<long long>(N + 1));

    for (int y = 1; y <= N; ++y) {
        for (int x = 1; x <= N; ++x) {
            long long height;
            std::cin >> height;
            int up = std::max(0, y - M), left = std::max(0, x - M);
            long long before = 0LL + sum[y - 1][x] + sum[y][x - 1] - sum[y - 1][x - 1];
            long long covered = before - sum[up][x] - sum[y][left] + sum[up][left];
            long long fresh = -height - covered;
            sum[y][x] = before + fresh;
            if (y + M - 1 <= N && x + M - 1 <= N) ans[y + R][x + R] = fresh;
        }
    }

    for (int y = 1; y <= N; ++y)
        for (int x = 1; x <= N; ++x) std::cout << ans[y][x] << (x < N ? ' ' : '\n');
}
