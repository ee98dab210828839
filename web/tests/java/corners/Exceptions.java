import java.util.*;

/** Exceptions, `finally`, and the machine's own checks. */
public class Exceptions {
    static int[][] grid = new int[2][];
    static Exceptions none;
    int field;

    private int secret() { return 1; }

    static class Door implements AutoCloseable {
        public void close() { throw new IllegalStateException("stuck"); }
    }

    static int overruled() {
        for (int turn = 0;; turn++)
            try {
                if (turn < 2) continue;
                throw new Error();
            } finally {
                System.out.println("turn " + turn);
                if (turn == 2) return turn;
            }
    }

    static void attempt(Runnable work, boolean isWordedAlike) {
        try {
            work.run();
            System.out.println("fine");
        } catch (ClassCastException | ArrayStoreException wrong) {
            System.out.println(wrong.getClass());
        } catch (RuntimeException thrown) {
            String message = isWordedAlike ? thrown.getMessage().split(" because")[0] : "";
            int line = Arrays.stream(thrown.getStackTrace())
                .filter(it -> it.getClassName().startsWith("Exceptions")).findFirst().get().getLineNumber();
            System.out.println(thrown.getClass().getName() + " " + message + " at " + line);
        } finally {
            System.out.println("done");
        }
    }

    public static void main(String[] arguments) throws Exception {
        System.out.println(overruled());
        attempt(() -> grid[-1] = null, true);
        attempt(() -> grid[2] = null, true);
        attempt(() -> grid[0][0]++, true);
        attempt(() -> none.field = 1, true);
        attempt(() -> none.secret(), true);
        attempt(() -> "".substring(1), true);
        attempt(() -> Integer.parseInt("1 2"), true);
        attempt(() -> System.out.println(1 % grid.length / (grid.length - 2)), true);
        attempt(() -> System.out.println(new int[2][-grid.length]), true);
        attempt(() -> System.out.println((String) (Object) grid), false);
        attempt(() -> ((Object[]) new String[1])[0] = 1, false);
        attempt(() -> System.arraycopy(grid, 1, grid, 0, 2), false);
        attempt(() -> new StringTokenizer(null), false);
        attempt(() -> new ArrayDeque<Integer>().remove(), false);
        attempt(() -> System.out.println(new LinkedList<Integer>().poll() + 1), true);
        attempt(() -> { throw null; }, true);
        attempt(() -> Math.addExact(Integer.MAX_VALUE, 1), true);
        List<Integer> list = new ArrayList<>(List.of(1, 2, 3));
        attempt(() -> { for (int it : list) list.add(it); }, false);
        try (Door door = new Door()) {
            synchronized (door) { throw new Exception("first"); }
        } catch (Exception thrown) {
            System.out.println(thrown + " " + thrown.getSuppressed()[0]);
        }
        try {
            new java.io.FileReader("no such input.txt");
        } catch (java.io.FileNotFoundException missing) {
            System.out.println(missing.getMessage());
        }
        list.get(
            9);
    }
}
