// expect: 16918 wrong-answer blast-in-place
// Sets bombs off during the scan, wiping neighbours that were due in the same second.
#include <iostream>

int R, C, N;
int due[202][202];  // the second at which the bomb goes off, or 0 for none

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
    for (int y = 1; y <= R; y++)
        for (int x = 1; x <= C; x++)
            if (due[y][x] == now) blast(y, x);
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
