void check() {
    const long long rows = number(MIN_R, MAX_R, ' '), cols = number(MIN_C, MAX_C, ' ');
    number(MIN_N, MAX_N, '\n');
    for (long long row = 0; row < rows; row++) {
        for (long long col = 0; col < cols; col++) symbol(".O");
        symbol("\n");
    }
}
