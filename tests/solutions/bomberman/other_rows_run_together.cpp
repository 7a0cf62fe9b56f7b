// expect: 16918 wrong-answer -
// Keeps the board in one string, so a blast at the end of a row reaches the next or previous row.
#include <iostream>
#include <string>

int main() {
    int rows, cols, n;
    std::cin >> rows >> cols >> n;
    const int cells = rows * cols;
    std::string board(cells, '.');
    for (char& cell : board) std::cin >> cell;

    for (int t = 3; t <= n; t += 2) {
        std::string next(cells, 'O');
        for (int p = 0; p < cells; p++) {
            if (board[p] != 'O') continue;
            for (int to : {p, p - 1, p + 1, p - cols, p + cols})
                if (to >= 0 && to < cells) next[to] = '.';
        }
        board = next;
    }
    if (n % 2 == 0) board.assign(cells, 'O');
    for (int p = 0; p < cells; p += cols) std::cout << board.substr(p, cols) << '\n';
}
