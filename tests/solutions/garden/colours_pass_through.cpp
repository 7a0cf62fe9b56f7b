// expect: 18809 wrong-answer colours-pass-through
// Measures green and red distances separately, so neither colours nor flowers block anything.
#include <iostream>
#include <vector>

const int W = 52;  // the garden starts at (1, 1), with lake all round
int N, M, G, R, answer;
int soil[W * W];
std::vector<int> sites, greens, reds;

std::vector<int> distances(std::vector<int> order) {
    std::vector<int> dist(W * W, -1);
    for (int p : order) dist[p] = 0;
    for (size_t head = 0; head < order.size(); ++head) {
        int p = order[head];
        for (int to : {p - W, p + W, p - 1, p + 1})
            if (soil[to] != 0 && dist[to] < 0) {
                dist[to] = dist[p] + 1;
                order.push_back(to);
            }
    }
    return dist;
}

int grow() {
    std::vector<int> a = distances(greens), b = distances(reds);
    int count = 0;
    for (int p = 0; p < W * W; ++p)
        if (a[p] > 0 && a[p] == b[p]) ++count;
    return count;
}

void choose(size_t i, int g, int r) {
    if (g == 0 && r == 0) {
        int count = grow();
        if (count > answer) answer = count;
        return;
    }
    if (i == sites.size()) return;
    if (g > 0) {
        greens.push_back(sites[i]);
        choose(i + 1, g - 1, r);
        greens.pop_back();
    }
    if (r > 0) {
        reds.push_back(sites[i]);
        choose(i + 1, g, r - 1);
        reds.pop_back();
    }
    choose(i + 1, g, r);
}

int main() {
    std::cin >> N >> M >> G >> R;
    for (int y = 1; y <= N; ++y)
        for (int x = 1; x <= M; ++x) {
            std::cin >> soil[y * W + x];
            if (soil[y * W + x] == 2) sites.push_back(y * W + x);
        }
    choose(0, G, R);
    std::cout << answer << std::endl;
}
