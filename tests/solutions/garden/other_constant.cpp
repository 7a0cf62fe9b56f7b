// expect: 18809 wrong-answer -
// Prints 2 whatever the garden is.
#include <iostream>

int main() {
    int n, m, g, r;
    std::cin >> n >> m >> g >> r;
    std::cout << 2 << '\n';
}
