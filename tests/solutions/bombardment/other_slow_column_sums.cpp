// expect: 20543 time-limit -
// Is right, but walks up M rows for every cell, which is O(N^2 M).
#include <algorithm>
#include <iostream>
#include <vector>

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    int N, M;
    std::cin >> N >> M;
    const int R = M / 2;
    // sum[y][x]: bombs whose square starts in row y and columns 1..x
    std::vector<std::vector<long long>> sum(N + 1, std::vector<long long>(N + 1));
    std::vector<std::vector<long long>> ans(N + 1, std::vector<long long>(N + 1));

    for (int y = 1; y <= N; ++y) {
        for (int x = 1; x <= N; ++x) {
            long long height;
            std::cin >> height;
            int left = std::max(0, x - M);
            sum[y][x] = sum[y][x - 1];
            long long covered = 0;
            for (int k = y; k > 0 && k > y - M; --k) covered += sum[k][x] - sum[k][left];
            long long fresh = -height - covered;
            sum[y][x] += fresh;
            if (y + M - 1 <= N && x + M - 1 <= N) ans[y + R][x + R] = fresh;
        }
    }

    for (int y = 1; y <= N; ++y)
        for (int x = 1; x <= N; ++x) std::cout << ans[y][x] << (x < N ? ' ' : '\n');
}
