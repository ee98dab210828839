// Right, but too slow: it tries each choice of viruses in every order.
#include <cstdio>
#include <cstring>

const int NEVER = 1000000;
const int down[] = {-1, 1, 0, 0}, right[] = {0, 0, -1, 1};
int side, to_wake, best = NEVER, lab[50][50], second[50][50], queue[2500];
int viruses[10], virus_count, empty_count, chosen[10];

int spread() {
    memset(second, -1, sizeof second);
    int tail = 0, left = empty_count, last = 0;
    for (; tail < to_wake; tail++) {
        queue[tail] = viruses[chosen[tail]];
        second[queue[tail] / 50][queue[tail] % 50] = 0;
    }
    for (int head = 0; head < tail; head++) {
        const int row = queue[head] / 50, col = queue[head] % 50;
        for (int way = 0; way < 4; way++) {
            const int r = row + down[way], c = col + right[way];
            if (r < 0 || r >= side || c < 0 || c >= side) continue;
            if (lab[r][c] == 1 || second[r][c] >= 0) continue;
            second[r][c] = second[row][col] + 1;
            if (lab[r][c] == 0) left--, last = second[r][c];
            queue[tail++] = r * 50 + c;
        }
    }
    return left > 0 ? NEVER : last;
}

void choose(int done) {
    if (done == to_wake) {
        const int seconds = spread();
        if (seconds < best) best = seconds;
        return;
    }
    for (int virus = 0; virus < virus_count; virus++) {
        bool is_chosen = false;
        for (int at = 0; at < done; at++) is_chosen |= chosen[at] == virus;
        if (is_chosen) continue;
        chosen[done] = virus;
        choose(done + 1);
    }
}

int main() {
    if (scanf("%d %d", &side, &to_wake) != 2) return 1;
    for (int r = 0; r < side; r++) {
        for (int c = 0; c < side; c++) {
            if (scanf("%d", &lab[r][c]) != 1) return 1;
            if (lab[r][c] == 2) viruses[virus_count++] = r * 50 + c;
            if (lab[r][c] == 0) empty_count++;
        }
    }
    choose(0);
    printf("%d\n", best == NEVER ? -1 : best);
}
