void check() {
    const long long side = number(MIN_N, MAX_N, ' '), blast = number(MIN_M, side, '\n');
    require(blast % 2 == 1, "M is even");
    // sums[r][c]: the bombs whose blast has its top left corner above row r and left of column c.
    std::vector<std::vector<long long>> sums(side + 1, std::vector<long long>(side + 1));
    for (long long row = 1; row <= side; row++)
        for (long long col = 1; col <= side; col++) {
            const long long depth = -number(MIN_HEIGHT, MAX_HEIGHT, col < side ? ' ' : '\n');
            const long long top = std::max(row - blast, 0LL), left = std::max(col - blast, 0LL);
            sums[row][col] = depth + sums[top][col] + sums[row][left] - sums[top][left];
            const long long bombs = sums[row][col] - sums[row - 1][col] - sums[row][col - 1] + sums[row - 1][col - 1];
            require(bombs >= 0, "the terrain needs a negative number of bombs");
            require(bombs == 0 || std::max(row, col) + blast - 1 <= side, "the terrain needs a blast over the edge");
        }
}
