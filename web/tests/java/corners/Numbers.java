import java.math.*;

/** Overflow, `long`, division, shifts, `char` and conversions, over every pair of awkward values. */
public class Numbers {
    static final int[] INTS = {0, 1, -1, 7, -7, 31, 32, 33, 64, 255, 65536, 46341, 16777217,
        Integer.MAX_VALUE, Integer.MIN_VALUE};
    static final long[] LONGS = {0, 1, -1, -7, 1L << 32, 3037000500L, (1L << 53) + 1,
        (1L << 60) + (1L << 36) + 1, -(1L << 60) - (1L << 36) - 1, Long.MAX_VALUE, Long.MIN_VALUE};
    static final double[] DOUBLES = {0, -0.0, 0.1, -2.5, 3e9, -3e9, 1e19, 1e-320, 1e308, Double.NaN, 1 / 0.0};

    static void show(Object... values) { System.out.println(java.util.Arrays.toString(values)); }

    public static void main(String[] arguments) {
        for (int a : INTS) {
            show(-a, ~a, (byte) a, (short) a, (int) (char) a, (float) a, (long) a * a, Math.abs(a),
                Integer.bitCount(a), Integer.toHexString(a), 1 / (double) (a * 0), 1 / (double) (a % 1));
            for (int b : INTS) {
                show(a + b, a - b, a * b, a << b, a >> b, a >>> b, a & b, a | b, a ^ b, a < b);
                if (b != 0) show(a / b, a % b, Math.floorMod(a, b), Math.floorDiv(a, b));
            }
        }
        for (long a : LONGS) {
            show(-a, (int) a, (float) a, (double) a, Long.hashCode(a), Long.parseLong("" + a));
            for (int b : INTS) show(a << b, a >> b, a >>> b);
            for (long b : LONGS) {
                show(a + b, a - b, a * b, a & b, a | b, a ^ b, a < b, a == b);
                if (b != 0) show(a / b, a % b);
            }
        }
        for (double a : DOUBLES) {
            show(-a, (int) a, (long) a, (float) a, (int) (char) a, Math.round(a), Math.floor(a), Math.ceil(a),
                Math.rint(a), Math.sqrt(a), Math.pow(a, 2), Double.hashCode(a));
            for (double b : DOUBLES) {
                float x = (float) a, y = (float) b;
                show(a + b, a * b, a / b, a % b, a < b, a > b, a <= b, a == b, x + y, x * y, x / y, x >= y);
            }
        }
        char letter = 'y';
        byte small = 127;
        int wide = 5;
        long[] longs = {1, 2};
        letter += 2;
        small++;
        wide += 40000;
        wide *= 1.5;
        long old = longs[1]++, sum = longs[0] += 5;
        show(letter, letter + 1, (char) (letter - '0'), "" + letter + 1, small, wide, old, sum, '호' + 0);
        show(BigInteger.TWO.pow(100).mod(BigInteger.valueOf(1000000007)), new BigDecimal("1.10").pow(3));
        show(new java.util.Random(7).nextInt(1000), (int) Math.pow(2, 10), (int) Math.log10(1000));
        System.out.printf("%d %5s %.2f %,d %03x%n", 3, "호수", 1.005, 1234567L, 26);
        show(1L / (longs[0] - 6));
    }
}
