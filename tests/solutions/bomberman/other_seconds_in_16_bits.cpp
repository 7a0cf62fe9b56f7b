// expect: 16919 wrong-answer - within 1x2
// Narrows N to an unsigned short, so seconds 65,537, 131,073 and so on pass for second 1; smallest known failure: 1x2 with one bomb and N = 65,537.
#include <iostream>
#include <string>
#include <vector>
using namespace std;

int r, c;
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

vector<string> boardAt(vector<string> board, unsigned short n) {
    if (n % 2 == 0) {
        board.assign(r, string(c, 'O'));
    } else if (n % 4 == 3) {
        board = explode(board);
    } else if (n > 1) {
        board = explode(explode(board));
    }
    return board;
}

int main() {
    int n;
    cin >> r >> c >> n;
    vector<string> board(r);
    for (string& row : board) cin >> row;
    for (const string& row : boardAt(board, n)) cout << row << '\n';
}
