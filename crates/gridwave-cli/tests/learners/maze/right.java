package 백준;

import java.io.*;
import java.util.*;

public class 미로 {
    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        int rows = Integer.parseInt(in.readLine().split(" ")[0]);
        String[] maze = new String[rows];
        for (int r = 0; r < rows; r++) maze[r] = in.readLine();
        int cols = maze[0].length();
        int[][] steps = new int[rows][cols], ways = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
        Queue<int[]> waiting = new ArrayDeque<>();
        waiting.add(new int[] {0, 0});
        steps[0][0] = 1;
        while (!waiting.isEmpty()) {
            int[] at = waiting.poll();
            for (int[] way : ways) {
                int y = at[0] + way[0], x = at[1] + way[1];
                if (y < 0 || y >= rows || x < 0 || x >= cols) continue;
                if (maze[y].charAt(x) == '0' || steps[y][x] > 0) continue;
                steps[y][x] = steps[at[0]][at[1]] + 1;
                waiting.add(new int[] {y, x});
            }
        }
        System.out.println(steps[rows - 1][cols - 1]);
    }
}
