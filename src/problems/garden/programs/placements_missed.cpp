// expect: 18809 wrong-answer placements-missed
// Places reds only once the greens have run out, so green always has the earlier sites.
#include <cstring>
#include <iostream>
#include <vector>

const int W = 52;  // the garden starts at (1, 1), with lake all round
int N, M, G, R, answer;
int soil[W * W], dist[W * W];
char owner[W * W];
std::vector<int> sites, greens, reds;

int grow() {
    std::memset(owner, 0, sizeof owner);
    std::vector<int> order;
    for (int p : greens) owner[p] = 'G', dist[p] = 0, order.push_back(p);
    for (int p : reds) owner[p] = 'R', dist[p] = 0, order.push_back(p);
    int count = 0;
    for (size_t head = 0; head < order.size(); ++head) {
        int p = order[head];
        if (owner[p] == 'F') continue;
        for (int to : {p - W, p + W, p - 1, p + 1}) {
            if (soil[to] == 0 || owner[to] == 'F') continue;
            if (!owner[to]) {
                owner[to] = owner[p];
                dist[to] = dist[p] + 1;
                order.push_back(to);
            } else if (owner[to] != owner[p] && dist[to] == dist[p] + 1) {
                owner[to] = 'F';
                ++count;
            }
        }
    }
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
    } else {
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
