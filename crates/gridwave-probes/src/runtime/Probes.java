/**
 * The runtime of Java, which follows the program in its file. So it imports nothing. It joins no
 * strings with a plus and has no lambda, since the first of either takes tens of milliseconds.
 */
final class Gridwave$ extends Gridwave$Values {
    /** What was last told of a variable, or of a field of one that holds lists. */
    static final class Told {
        final String label;
        long sum;
        java.util.HashMap<String, Told> fields;

        Told(String label) { this.label = label; }
    }

    /** Whether the present step is told. */
    static boolean on;

    static final java.io.PrintStream out = System.out;
    static final StringBuilder records = new StringBuilder();
    static final java.util.HashMap<String, Told> variables = new java.util.HashMap<>();
    static final java.util.ArrayList<java.lang.reflect.Field> statics = new java.util.ArrayList<>();
    static final java.util.ArrayList<Told> toldOfStatics = new java.util.ArrayList<>();
    /** The name of each object that holds lists, so that `this` can go by it. */
    static final java.util.IdentityHashMap<Object, Told> holders =
        new java.util.IdentityHashMap<>();
    /** For each line, the last stretch of quiet steps that it was among, and how often. */
    static final int[] stretchOf = new int[1 << 14], visits = new int[1 << 14];
    static int mostSteps, mostBytes, bytes, steps, probes, skipped, quietSteps, stretch = 1, line;
    static boolean hasChangedAList, prints;

    static {
        String budget = System.getenv("GRIDWAVE_TRACE");
        if (budget != null) {
            String[] numbers = budget.split(",");
            side = Integer.parseInt(numbers[0]);
            mostSteps = Integer.parseInt(numbers[1]);
            mostBytes = Integer.parseInt(numbers[2]);
        }
    }

    /** A class calls this as it is initialised, so reading its fields starts nothing. */
    static synchronized void watch(Class<?> owner) {
        for (java.lang.reflect.Field field : owner.getDeclaredFields()) {
            if (!isStatic(field) || !isShown(field)) continue;
            String name = field.getName();
            for (java.lang.reflect.Field other : statics)
                if (other.getName().equals(name))
                    name = owner.getSimpleName().concat(".").concat(name);
            field.setAccessible(true);
            statics.add(field);
            toldOfStatics.add(new Told("\"\",\"".concat(name)));
        }
    }

    static boolean step(int at, int printing) {
        if (mostSteps == 0) return false;
        probes++;
        at %= stretchOf.length;
        if (quietSteps >= 300 && stretchOf[at] == stretch && visits[at] >= 20 && skipped < 19999) {
            skipped++;
            return on = false;
        }
        line = at;
        prints = printing != 0;
        return on = true;
    }

    /** `step` is empty if the probe only looks. Each variable is a label and a value. */
    static synchronized boolean tell(String step, Object... seen) {
        if (skipped > 0) begin("skip").append(skipped).append("]\n");
        skipped = 0;
        for (int at = 0; at < statics.size(); at++)
            see(toldOfStatics.get(at), read(statics.get(at), null));
        for (int at = 0; at < seen.length; at += 2) {
            String label = (String) seen[at];
            Object value = seen[at + 1];
            if (label.endsWith("\"this") && holdsLists(value))
                see(holders.containsKey(value) ? holders.get(value)
                                               : told(variables, "\"\",\"this"),
                    value);
            else see(told(variables, label), value);
        }
        if (!step.isEmpty()) {
            if (steps++ >= mostSteps || bytes >= mostBytes || probes > 10000000) {
                records.append("\036[\"stop\"]\n");
                send();
                Runtime.getRuntime().halt(0);
            }
            if (hasChangedAList || prints) {
                quietSteps = 0;
                stretch++;
            } else {
                quietSteps++;
                visits[line] = stretchOf[line] == stretch ? visits[line] + 1 : 1;
                stretchOf[line] = stretch;
            }
            hasChangedAList = false;
            begin("line").append(step).append("]\n");
        }
        send();
        return true;
    }

    /** Makes a statement of a probe, as the update of a `for` must be. */
    static void run(boolean probe) {}

    static void turn(int at) {
        if (on) synchronized (Gridwave$.class) {
                begin("turn").append(at).append("]\n");
            }
    }

    /** The sides of the comparisons under way: a side may call a method that has its own. */
    static final Object[] sides = new Object[64];
    static final int[] heights = new int[64];
    static int height;

    static int side(int value) {
        note(on ? (Object) value : null);
        return value;
    }
    static long side(long value) {
        note(on ? (Object) value : null);
        return value;
    }
    static char side(char value) {
        note(on ? (Object) value : null);
        return value;
    }
    static float side(float value) {
        note(on ? (Object) value : null);
        return value;
    }
    static double side(double value) {
        note(on ? (Object) value : null);
        return value;
    }
    static boolean side(boolean value) {
        note(value);
        return value;
    }
    static <T> T side(T value) {
        note(value);
        return value;
    }

    static void note(Object value) {
        heights[++height & 63] = on ? height : -1;
        if (on) sides[height & 63] = value;
    }

    static boolean test(String test, int hasSides, boolean outcome) {
        if (on) tellTest(test, hasSides != 0, outcome);
        height -= 2 * hasSides;
        return outcome;
    }

    static synchronized void tellTest(String test, boolean hasSides, boolean outcome) {
        begin("test").append(test).append(',').append(outcome);
        for (int at = height - 1; at <= height; at++)
            hasSides &= heights[at & 63] == at && isShown(sides[at & 63]);
        for (int at = height - 1; at <= height && hasSides; at++)
            records.append(',').append(json(sides[at & 63]));
        records.append("]\n");
        send();
    }

    static StringBuilder begin(String kind) {
        return records.append("\036[\"").append(kind).append("\",");
    }

    static void send() {
        if (records.length() == 0) return;
        byte[] text = records.toString().getBytes(java.nio.charset.StandardCharsets.UTF_8);
        records.setLength(0);
        bytes += text.length;
        out.write(text, 0, text.length);
        out.flush();
    }

    static Told told(java.util.HashMap<String, Told> all, String label) {
        Told told = all.get(label);
        if (told == null) all.put(label, told = new Told(label));
        return told;
    }

    static void see(Told variable, Object value) {
        if (!holdsLists(value)) {
            compare(variable, null, value);
            return;
        }
        holders.put(value, variable);
        if (variable.fields == null) variable.fields = new java.util.HashMap<>();
        for (java.lang.reflect.Field field : fieldsOf(value))
            compare(told(variable.fields, field.getName()), variable, read(field, value));
    }

    static void compare(Told told, Told holder, Object value) {
        if (!isShown(value)) return;
        walk(value, null);
        if (told.sum == sum) return;
        told.sum = sum;
        hasChangedAList |= value != null && isList(value.getClass());
        String json = json(value);
        boolean isSet = value instanceof java.util.Set || value instanceof java.util.Map;
        begin("set");
        if (holder != null) records.append(holder.label).append('.');
        records.append(told.label)
            .append(isQueue(value) ? "\",\"queue\","
                    : isSet        ? "\",\"set\","
                                   : "\",\"other\",");
        records.append(json).append("]\n");
    }
}
