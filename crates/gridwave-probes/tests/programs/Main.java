package lake.swans;

import java.util.*;

public class Main {
    static class Cell implements Comparable<Cell> {
        final int y, x;
        Cell(int y, int x) { super(); this.y = y; this.x = x; }
        @Override public int compareTo(Cell other) { return y - other.y; }
    }
    enum Side { LEFT, RIGHT }

    static int dist[][] = new int[1000][1000], calls;
    static Queue<int[]> q = new ArrayDeque<>();
    char[][] 지도 = {{'a', 0}};

    static int count() { return ++calls; }

    int solve(Side side, int... more) {
        지도[0][1] = 'b';
        while (true) { // loop
            if (++more[0] == 2) return 1;
        }
    }

    public static void main(String[] args) throws Exception {
        int unset, n = 2;
        final int once;
        int captured;
        once = captured = 1;
        PriorityQueue<Cell> heap = new PriorityQueue<>((a, b) -> { return a.compareTo(b); });
        Map<String, List<Integer>> names = new HashMap<String, List<Integer>>(), none = null;
        List<Integer> list = new ArrayList<>(Arrays.asList(1, 2)), view = list.subList(0, 1);
        list.add(3);
        names.put("k\"", list);
        heap.add(new Cell(4, 5));
        q.add(new int[] {0, 1});
        Integer big = 1000, same = 1000;
        if (big != same && !(count() > 1 || count() == 2 || count() > 0)) n = 0; // parts
        list.forEach(item -> {
            int sum = item + captured + once;
        });
        new Runnable() { public void run() { calls += 0; } }.run();
        switch (n) {
            case 1: int inner = 0; break;
            default: n = new Main().solve(Side.LEFT, 0);
        }
        outer:
        for (int y = 0; y < 1000; y++)
            for (int x = 0; ; x++) {
                if (x == 1000) continue outer;
                dist[y][x] = -1;
            }
        for (int item : list) n += item; // each
        try { n /= 0; } catch (ArithmeticException e) { n++; } finally { n++; }
        System.out.println(n + " " + calls); // prints
    }
}
