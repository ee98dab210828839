/** Calls that nest far deeper than a browser's stack. */
public class Recursion {
    static final int DEPTH = 40_000;

    interface Link { long length(); }

    record End() implements Link {
        public long length() { return 0; }
    }

    record Next(Link rest) implements Link {
        public long length() { return 1 + rest.length(); }
    }

    static int one() { return 1; }

    static boolean isEven(int number) { return number == 0 || isOdd(number - one()); }

    static boolean isOdd(int number) { return number != 0 && isEven(number - 1); }

    static int fall(int depth) { return depth == 0 ? 1 / depth : fall(depth - 1); }

    static int rescue(int depth) {
        if (depth % 1000 != 1) return rescue(depth - 1) + 1;
        try {
            return depth == 1 ? fall(DEPTH / 10) : rescue(depth - 1);
        } catch (ArithmeticException thrown) {
            return -depth;
        } finally {
            System.out.println(depth);
        }
    }

    public static void main(String[] arguments) {
        Link chain = new End();
        for (int at = 0; at < DEPTH; at++) chain = new Next(chain);
        System.out.println(chain.length() + " " + isEven(DEPTH + 1) + " " + rescue(DEPTH));
        fall(DEPTH);
    }
}
