// A solution to bomberman with one planted bug. Find it with: gridstep judge bomberman bomberman.cpp
#include <iostream>
#include <string>
#include <vector>

int main() {
    int rows, cols, seconds;
    std::cin >> rows >> cols >> seconds;
    // The second in which each cell's bomb goes off, or 0 for no bomb.
    std::vector<std::vector<int>> due(rows, std::vector<int>(cols));
    for (auto& row : due)
        for (int& cell : row) {
            char symbol;
            std::cin >> symbol;
            cell = symbol == 'O' ? 3 : 0;
        }
    for (int now = 2; now <= seconds; now++)
        for (int r = 0; r < rows; r++)
            for (int c = 0; c < cols; c++) {
                if (now % 2 == 0 && due[r][c] == 0) due[r][c] = now + 3;
                if (due[r][c] != now) continue;
                due[r][c] = 0;
                if (r > 0) due[r - 1][c] = 0;
                if (c > 0) due[r][c - 1] = 0;
                if (r + 1 < rows) due[r + 1][c] = 0;
                if (c + 1 < cols) due[r][c + 1] = 0;
            }
    for (const auto& row : due) {
        for (int cell : row) std::cout << (cell ? 'O' : '.');
        std::cout << '\n';
    }
}
