/* Right: one breadth-first search for the thaw, then a binary search over the day. */
#include <stdio.h>
#include <string.h>

#define SIDE 1502
static char row[SIDE], seen[SIDE * SIDE];
static short melt[SIDE * SIDE];
static int line[SIDE * SIDE], swan[2], swans, step[4] = {1, -1};

static int linked(int day, int cells) {
    int tail = 0;
    memset(seen, 0, cells);
    line[tail++] = swan[0];
    for (int head = 0; head < tail; head++)
        for (int k = 0; k < 4; k++) {
            int to = line[head] + step[k];
            if (seen[to] || melt[to] < 1 || melt[to] > day + 1) continue;
            if (to == swan[1]) return 1;
            seen[to] = 1;
            line[tail++] = to;
        }
    return 0;
}

int main(void) {
    int r, c, tail = 0, low = 0, high;
    if (scanf("%d %d", &r, &c) != 2) return 1;
    step[2] = c + 2;
    step[3] = -c - 2;
    for (int i = 1; i <= r && scanf("%s", row) == 1; i++)
        for (int j = 0; j < c; j++) {
            int at = i * (c + 2) + j + 1;
            melt[at] = row[j] == 'X' ? -1 : 1;
            if (row[j] != 'X') line[tail++] = at;
            if (row[j] == 'L') swan[swans++] = at;
        }
    for (int head = 0; head < tail; head++)
        for (int k = 0; k < 4; k++) {
            int to = line[head] + step[k];
            if (melt[to] == -1) melt[line[tail++] = to] = melt[line[head]] + 1;
        }
    for (high = melt[line[tail - 1]] - 1; low < high;) {
        int middle = (low + high) / 2;
        if (linked(middle, (r + 2) * (c + 2))) high = middle;
        else low = middle + 1;
    }
    printf("%d\n", low);
    return 0;
}
