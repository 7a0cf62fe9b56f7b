// expect: 16918 wrong-answer - within 2x200
// Leaves fgets no room for the line break after 200 cells; smallest known failure: 2x200 with a bomb in the second row.
#include <stdio.h>
#include <string.h>

static char board[200][201], old[200][201];
static int rows, cols;

static int was_bomb(int y, int x) {
    return y >= 0 && y < rows && x >= 0 && x < cols && old[y][x] == 'O';
}

static void step(void) {
    memcpy(old, board, sizeof board);
    for (int y = 0; y < rows; y++)
        for (int x = 0; x < cols; x++) {
            int hit = was_bomb(y, x) || was_bomb(y - 1, x) || was_bomb(y + 1, x) ||
                      was_bomb(y, x - 1) || was_bomb(y, x + 1);
            board[y][x] = hit ? '.' : 'O';
        }
}

int main(void) {
    int n;
    if (scanf("%d %d %d ", &rows, &cols, &n) != 3) return 1;
    for (int y = 0; y < rows; y++)
        if (!fgets(board[y], sizeof board[y], stdin)) return 1;
    if (n % 2 == 0) {
        for (int y = 0; y < rows; y++) memset(board[y], 'O', cols);
    } else if (n > 1) {
        step();
        if (n % 4 == 1) step();
    }
    for (int y = 0; y < rows; y++) {
        for (int x = 0; x < cols; x++) putchar(board[y][x] == 'O' ? 'O' : '.');
        putchar('\n');
    }
    return 0;
}
