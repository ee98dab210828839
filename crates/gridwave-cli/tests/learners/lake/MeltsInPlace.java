package week3.bfs;

import java.io.*;

// 얼음을 녹이는 동안 같은 배열을 읽는다.
public class 호수 {
    static char[][] map;

    static boolean wet(int r, int c) {
        return r >= 0 && r < map.length && c >= 0 && c < map[0].length && map[r][c] != 'X';
    }

    static int swans(int r, int c, boolean[][] seen) {
        if (!wet(r, c) || seen[r][c]) return 0;
        seen[r][c] = true;
        return (map[r][c] == 'L' ? 1 : 0) + swans(r - 1, c, seen) + swans(r + 1, c, seen)
                + swans(r, c - 1, seen) + swans(r, c + 1, seen);
    }

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        map = new char[Integer.parseInt(in.readLine().split(" ")[0])][];
        int top = 0, left = 0, days = 0;
        for (int r = 0; r < map.length; r++) {
            String line = in.readLine();
            map[r] = line.toCharArray();
            if (line.contains("L")) {
                top = r;
                left = line.indexOf('L');
            }
        }
        for (; swans(top, left, new boolean[map.length][map[0].length]) < 2; days++)
            for (int r = 0; r < map.length; r++)
                for (int c = 0; c < map[r].length; c++)
                    if (!wet(r, c) && (wet(r - 1, c) || wet(r + 1, c) || wet(r, c - 1) || wet(r, c + 1)))
                        map[r][c] = '.';
        System.out.println(days);
    }
}
