void check() {
    const long long order = number(MIN_N, MAX_N, ' '), casts = number(MIN_Q, MAX_Q, '\n');
    const long long side = 1LL << order;
    for (long long cell = 1; cell <= side * side; cell++) number(MIN_ICE, MAX_ICE, cell % side ? ' ' : '\n');
    for (long long cast = 1; cast <= casts; cast++) number(MIN_L, order, cast < casts ? ' ' : '\n');
}
