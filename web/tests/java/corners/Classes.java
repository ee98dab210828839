import java.util.*;
import java.util.function.*;

/** Static initialisers, dispatch, records, enums, lambdas and switches. */
public class Classes {
    static int runs = say("Classes", 1);

    static int say(String what, int value) {
        System.out.println(what);
        return value;
    }

    static class Base {
        static final int CONSTANT = 3;
        static int count = say("Base", 10);
        int x = 1;

        Base() { System.out.println(name()); }

        String name() { return "base"; }
    }

    static class Derived extends Base implements Loud {
        static { say("Derived", count++); }
        int x = 2;

        String name() { return super.name() + x + super.x; }
    }

    static class Broken {
        static int[] cells = new int[runs - 5];
    }

    interface Quiet { default String voice() { return "quiet"; } }

    interface Loud extends Quiet { default String voice() { return Quiet.super.voice() + "!"; } }

    enum Way { UP, DOWN { int step() { return 1; } }; int step() { return -1; } }

    record Cell(int row, long 열, double cost, char sign, boolean isOpen, String name) {}

    class Inner implements Cloneable {
        int value = runs;

        Inner copy() throws Exception { return (Inner) clone(); }
    }

    public static void main(String[] arguments) throws Exception {
        System.out.println(Base.CONSTANT + " " + runs++);
        Base base = new Derived();
        System.out.println(base.name() + base.x + ((Quiet) base).voice() + Derived.count);
        for (int turn = 0; turn < 2; turn++)
            try {
                System.out.println(Broken.cells);
            } catch (LinkageError error) {
                System.out.println(error.getClass());
            }
        for (Way way : Way.values())
            System.out.println(switch (way) { case UP -> "u"; case DOWN -> "d"; } + way.step() + Way.valueOf("UP"));
        System.out.println((Way.valueOf("UP") == Way.UP) + " " + (Way.class.getEnumConstants()[1] == Way.DOWN)
            + " " + (EnumSet.allOf(Way.class).iterator().next() == Way.UP) + " " + (Way.UP.getClass() == Way.class));
        System.out.println(new EnumMap<>(Map.of(Way.DOWN, 1)) + " " + EnumSet.allOf(Way.class));
        for (int key : new int[] {-1, 2, 3, 1000000})
            switch (key) {
                case -1: say("minus", 0);
                case 2: say("two", 0); break;
                case 1000000: continue;
                default: switch ("Aa") { case "BB" -> say("BB", 0); case "Aa" -> say("Aa", 0); }
            }
        Cell cell = new Cell(1, 1L << 40, 0.5, 'x', true, null);
        System.out.println(cell + " " + cell.hashCode() + cell.equals(null)
            + new HashSet<>(List.of(cell)).contains(new Cell(1, 1L << 40, 0.5, 'x', true, null)));
        long captured = 5;
        Function<Integer, Long> widened = Long::valueOf;
        ToDoubleFunction<String> length = String::length;
        Supplier<List<int[]>> maker = ArrayList::new;
        IntFunction<int[]> row = int[]::new;
        LongUnaryOperator add = it -> it + captured;
        Supplier<String> bound = base::name;
        System.out.println(widened.andThen(it -> it << 40).apply(1) + " " + length.applyAsDouble("ab")
            + maker.get() + row.apply(3).length + add.applyAsLong(1) + bound.get());
        Object grid = new int[2][3];
        System.out.println((grid instanceof Object[]) + " " + (grid instanceof int[]) + grid.getClass().getName()
            + (((int[][]) grid)[0].clone() instanceof int[]) + new Classes().new Inner().copy().value);
        outer:
        for (int a = 0; a < 3; a++)
            for (int b = 0;; b++) {
                if (b > a) continue outer;
                if (a == 2) break outer;
                do say(a + "," + b, 0); while (++runs % 2 > 0);
            }
        Thread thread = new Thread(null, () -> say("thread", 0), "deep", 1 << 26);
        thread.start();
        thread.join();
        try {
            System.exit(3);
        } finally {
            System.out.print("");
        }
    }
}
