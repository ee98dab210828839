// The input names a fault. Its line says so, with the kind and the cause that it must be given.
#include <bits/stdc++.h>
#include <unistd.h>
using namespace std;

int grid[4][4];
volatile int one = 1;

int dive(int depth) { volatile int kept = depth; return one ? dive(depth + 1) + kept : 0; }  // recursion: Hoard => Crash StackOverflow

int main() {
    string fault;
    cin >> fault;
    int four = 4 * one;
    vector<int> numbers(4);
    vector<bool> flags(4);
    queue<int> waiting;
    int *heap = new int[4], *volatile nowhere = nullptr;
    if (fault == "row") return grid[0][four];  // row: None => Sanitizer OutOfBounds
    if (fault == "vector") return numbers[four];  // vector: None => Sanitizer OutOfBounds
    if (fault == "string") return fault[2 * four];  // string: None => Sanitizer OutOfBounds
    if (fault == "heap") return heap[four];  // heap: None => Sanitizer OutOfBounds
    if (fault == "empty") return waiting.front();  // empty: None => Sanitizer Other
    if (fault == "sum") cout << INT_MAX + four;  // sum: None => Sanitizer IntegerOverflow
    if (fault == "null") return *nowhere;  // null: Crash => Crash Other
    if (fault == "at") return numbers.at(four);  // at: Crash => Crash OutOfBounds
    if (fault == "abort") abort();  // abort: Crash => Crash Other
    if (fault == "freopen") freopen("input.txt", "r", stdin);  // freopen: None => Sanitizer MissingFile
    if (fault == "fopen") fscanf(fopen("input.txt", "r"), "%d", &four);  // fopen: Crash => Crash MissingFile
    if (fault == "recursion") return dive(0);
    if (fault == "spin") while (one) numbers[one] = four;  // spin: Hang => Hang Other
    if (fault == "flood") while (one) puts("debugging");  // flood: Hang => Hang Other
    if (fault == "sleep") sleep(3600);  // sleep: Hang => Hang Other
    if (fault == "flags") return flags[four];  // flags: None => Sanitizer OutOfBounds
}
