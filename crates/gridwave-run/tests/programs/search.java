import java.util.*;

public class Main {
    public static void main(String[] arguments) {
        int n = new Scanner(System.in).nextInt();
        int[] dist = new int[3];
        Queue<Integer> q = new ArrayDeque<>();
        q.add(0);
        while (!q.isEmpty()) { // loop
            int x = q.poll();
            if (n < 1 || x + 1 < n) { // test
                dist[(x + 1) % 3] = x + 1; // write
                q.add(x + 1);
            }
        }
        System.out.println(dist[2]);
    }
}
