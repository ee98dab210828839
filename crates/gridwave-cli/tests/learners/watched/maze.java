// Its entries are objects. <b>Not bold</b></script>
import java.util.*;

public class Main {
    static class Cell {
        int r, c;
        Cell(int r, int c) { this.r = r; this.c = c; }
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int rows = in.nextInt(), cols = in.nextInt();
        char[][] maze = new char[rows][];
        for (int r = 0; r < rows; r++) maze[r] = in.next().toCharArray();
        int[][] dist = new int[rows][cols];
        int[] down = {1, 0, -1, 0}, across = {0, 1, 0, -1};
        Queue<Cell> queue = new ArrayDeque<>();
        dist[0][0] = 1;
        queue.add(new Cell(0, 0));
        while (!queue.isEmpty()) {
            Cell at = queue.poll();
            for (int way = 0; way < 4; way++) {
                int y = at.r + down[way], x = at.c + across[way];
                if (y < 0 || y >= rows || x < 0 || x >= cols) continue;
                if (maze[y][x] == '1' && dist[y][x] == 0) {
                    dist[y][x] = dist[at.r][at.c] + 1;
                    queue.add(new Cell(y, x));
                }
            }
        }
        System.out.println(dist[rows - 1][cols - 1]);
    }
}
