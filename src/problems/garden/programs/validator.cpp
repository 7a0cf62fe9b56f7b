void check() {
    const long long rows = number(MIN_N, MAX_N, ' '), cols = number(MIN_M, MAX_M, ' ');
    const long long greens = number(MIN_G, MAX_G, ' '), reds = number(MIN_R, MAX_R, '\n');
    long long sites = 0;
    for (long long cell = 1; cell <= rows * cols; cell++)
        sites += number(MIN_CELL, MAX_CELL, cell % cols ? ' ' : '\n') == 2;
    require(greens + reds <= sites, "fewer sites than cultures");
    require(sites <= MAX_SITES, "too many sites");
}
