// expect: 20543 wrong-answer corner-not-centre
// Writes each count at the top-left corner of its blast.
#include <algorithm>
#include <iostream>
#include <vector>

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    int N, M;
    std::cin >> N >> M;
    // sum[y][x]: bombs whose square starts in rows 1..y and columns 1..x
    std::vector<std::vector<long long>> sum(N + 1, std::vector<long long>(N + 1));
    std::vector<std::vector<long long>> ans(N + 1, std::vector<long long>(N + 1));

    for (int y = 1; y <= N; ++y) {
        for (int x = 1; x <= N; ++x) {
            long long height;
            std::cin >> height;
            int up = std::max(0, y - M), left = std::max(0, x - M);
            long long before = sum[y - 1][x] + sum[y][x - 1] - sum[y - 1][x - 1];
            long long covered = before - sum[up][x] - sum[y][left] + sum[up][left];
            long long fresh = -height - covered;
            sum[y][x] = before + fresh;
            if (y + M - 1 <= N && x + M - 1 <= N) ans[y][x] = fresh;
        }
    }

    for (int y = 1; y <= N; ++y)
        for (int x = 1; x <= N; ++x) std::cout << ans[y][x] << (x < N ? ' ' : '\n');
}
