// expect: 16918 wrong-answer - within 200x1
// Counts rows from 1 but looks for due bombs only below row 200; smallest known failure: 200x1 with a bomb in the last row and N = 3.
#include <iostream>
#include <utility>
#include <vector>

const int MAX = 200;
int R, C, N;
int due[MAX + 2][MAX + 2];  // the second at which the bomb goes off, or 0 for none

void plant(int now) {
    for (int y = 1; y <= R; y++)
        for (int x = 1; x <= C; x++)
            if (due[y][x] == 0) due[y][x] = now + 3;
}

void blast(int y, int x) {
    due[y][x] = 0;
    due[y - 1][x] = due[y + 1][x] = 0;
    due[y][x - 1] = due[y][x + 1] = 0;
}

void detonate(int now) {
    std::vector<std::pair<int, int>> bombs;
    for (int y = 1; y < MAX; y++)
        for (int x = 1; x <= C; x++)
            if (due[y][x] == now) bombs.emplace_back(y, x);
    for (auto [y, x] : bombs) blast(y, x);
}

int main() {
    std::cin >> R >> C >> N;
    for (int y = 1; y <= R; y++)
        for (int x = 1; x <= C; x++) {
            char cell;
            std::cin >> cell;
            if (cell == 'O') due[y][x] = 3;
        }
    for (int now = 2; now <= N; now++) {
        if (now % 2 == 0) plant(now);
        else detonate(now);
    }
    for (int y = 1; y <= R; y++) {
        for (int x = 1; x <= C; x++) std::cout << (due[y][x] ? 'O' : '.');
        std::cout << '\n';
    }
}
