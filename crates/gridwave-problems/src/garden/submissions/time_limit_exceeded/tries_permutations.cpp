// Right but slow: it tells doses of one colour apart, and so plays a placement up to 14400 times.
#include <algorithm>
#include <iostream>
#include <vector>

enum State { LAKE, DRY, GREEN, RED, FLOWER };
const int STRIDE = 52;

static int greens, reds;
static std::vector<State> garden(STRIDE * STRIDE, LAKE);
static std::vector<int> sites, poured;

static int play() {
    std::vector<State> state = garden;
    std::vector<int> tick(state.size()), queue = poured;
    int flowers = 0;
    for (size_t head = 0; head < queue.size(); head++) {
        const int from = queue[head];
        if (state[from] == FLOWER) continue;
        for (int to : {from - STRIDE, from - 1, from + 1, from + STRIDE}) {
            if (state[to] == DRY) {
                state[to] = state[from];
                tick[to] = tick[from] + 1;
                queue.push_back(to);
            } else if (state[to] + state[from] == GREEN + RED && tick[to] == tick[from] + 1) {
                state[to] = FLOWER;
                flowers++;
            }
        }
    }
    return flowers;
}

static int pour_the_rest() {
    if (int(poured.size()) == greens + reds) return play();
    int best = 0;
    for (int site : sites) {
        if (garden[site] != DRY) continue;
        garden[site] = int(poured.size()) < greens ? GREEN : RED;
        poured.push_back(site);
        best = std::max(best, pour_the_rest());
        poured.pop_back();
        garden[site] = DRY;
    }
    return best;
}

int main() {
    int rows, cols;
    std::cin >> rows >> cols >> greens >> reds;
    for (int at = 0, kind; std::cin >> kind; at++) {
        const int cell = (at / cols + 1) * STRIDE + at % cols + 1;
        if (kind != 0) garden[cell] = DRY;
        if (kind == 2) sites.push_back(cell);
    }
    std::cout << pour_the_rest() << '\n';
}
