// expect: 16918 wrong-answer second-five-is-start
// Prints the starting board whenever N is 1 modulo 4.
#include <iostream>
#include <string>
#include <vector>
using namespace std;

int r, c, n;
int dr[4] = {-1, 1, 0, 0};
int dc[4] = {0, 0, -1, 1};

vector<string> explode(const vector<string>& before) {
    vector<string> after(r, string(c, 'O'));
    for (int i = 0; i < r; i++)
        for (int j = 0; j < c; j++) {
            if (before[i][j] != 'O') continue;
            after[i][j] = '.';
            for (int d = 0; d < 4; d++) {
                int ni = i + dr[d], nj = j + dc[d];
                if (ni >= 0 && ni < r && nj >= 0 && nj < c) after[ni][nj] = '.';
            }
        }
    return after;
}

int main() {
    cin >> r >> c >> n;
    vector<string> board(r);
    for (string& row : board) cin >> row;

    if (n % 2 == 0) {
        board.assign(r, string(c, 'O'));
    } else if (n % 4 == 3) {
        board = explode(board);
    }
    for (const string& row : board) cout << row << '\n';
}
