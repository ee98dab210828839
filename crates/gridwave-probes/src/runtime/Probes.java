/**
 * The runtime of Java, which follows the program in its file. So it imports nothing. It joins no
 * strings with a plus and has no lambda, since the first of either takes tens of milliseconds.
 */
final class Gridwave$ {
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
    static final java.util.HashMap<Class<?>, java.lang.reflect.Field[]> fields = new java.util.HashMap<>();
    /** The name of each object that holds lists, so that `this` can go by it. */
    static final java.util.IdentityHashMap<Object, Told> holders = new java.util.IdentityHashMap<>();
    /** For each line, the last stretch of quiet steps that it was among. */
    static final int[] stretchOf = new int[1 << 14];
    static int side, mostSteps, mostBytes, bytes, steps, probes, skipped, quietSteps, stretch = 1, line;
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
                if (other.getName().equals(name)) name = owner.getSimpleName().concat(".").concat(name);
            field.setAccessible(true);
            statics.add(field);
            toldOfStatics.add(new Told("\"\",\"".concat(name)));
        }
    }

    static boolean step(int at, int printing) {
        if (mostSteps == 0) return false;
        probes++;
        at %= stretchOf.length;
        if (quietSteps >= 300 && stretchOf[at] == stretch && skipped < 19999) {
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
        for (int at = 0; at < statics.size(); at++) see(toldOfStatics.get(at), read(statics.get(at), null));
        for (int at = 0; at < seen.length; at += 2) {
            String label = (String) seen[at];
            Object value = seen[at + 1];
            if (label.endsWith("\"this") && holdsLists(value))
                see(holders.containsKey(value) ? holders.get(value) : told(variables, "\"\",\"this"), value);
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
        if (on) synchronized (Gridwave$.class) { begin("turn").append(at).append("]\n"); }
    }

    /** The sides of the comparisons under way: a side may call a method that has its own. */
    static final Object[] sides = new Object[64];
    static final int[] heights = new int[64];
    static int height;

    static int side(int value) { note(on ? (Object) value : null); return value; }
    static long side(long value) { note(on ? (Object) value : null); return value; }
    static char side(char value) { note(on ? (Object) value : null); return value; }
    static float side(float value) { note(on ? (Object) value : null); return value; }
    static double side(double value) { note(on ? (Object) value : null); return value; }
    static boolean side(boolean value) { note(value); return value; }
    static <T> T side(T value) { note(value); return value; }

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
        for (int at = height - 1; at <= height; at++) hasSides &= heights[at & 63] == at && isShown(sides[at & 63]);
        for (int at = height - 1; at <= height && hasSides; at++) records.append(',').append(json(sides[at & 63]));
        records.append("]\n");
        send();
    }

    static StringBuilder begin(String kind) { return records.append("\036[\"").append(kind).append("\","); }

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
        records.append(told.label).append(isQueue(value) ? "\",\"queue\"," : isSet ? "\",\"set\"," : "\",\"other\",");
        records.append(json).append("]\n");
    }

    static boolean isQueue(Object value) { return value instanceof java.util.Queue || value instanceof java.util.Stack; }

    static boolean isOwn(Class<?> type) { return type.getClassLoader() == Gridwave$.class.getClassLoader() && !type.isArray(); }

    static boolean isStatic(java.lang.reflect.Field field) { return java.lang.reflect.Modifier.isStatic(field.getModifiers()); }

    static boolean isList(Class<?> type) {
        return type.isArray() || java.util.Collection.class.isAssignableFrom(type) || java.util.Map.class.isAssignableFrom(type);
    }

    static boolean isShown(java.lang.reflect.Field field) {
        String type = field.getType().getName();
        return !field.isSynthetic() && !type.startsWith("java.io.") && !type.endsWith("Tokenizer") && !type.endsWith("Scanner");
    }

    static boolean isShown(Object value) {
        return value == null || value instanceof Number || value instanceof Boolean || value instanceof Character
            || value instanceof CharSequence || value instanceof Enum || isList(value.getClass())
            || value instanceof java.util.Map.Entry || fieldsOf(value).length > 0;
    }

    static boolean holdsLists(Object value) {
        if (value == null || !isOwn(value.getClass())) return false;
        for (java.lang.reflect.Field field : fieldsOf(value)) if (isList(field.getType())) return true;
        return false;
    }

    static java.lang.reflect.Field[] fieldsOf(Object value) {
        java.lang.reflect.Field[] known = fields.get(value.getClass());
        if (known != null) return known;
        java.util.ArrayList<java.lang.reflect.Field> found = new java.util.ArrayList<>();
        for (Class<?> type = value.getClass(); isOwn(type) || type.getName().equals("java.awt.Point"); type = type.getSuperclass()) {
            int count = 0;
            for (java.lang.reflect.Field field : type.getDeclaredFields()) {
                if (isStatic(field) || !isShown(field)) continue;
                if (isOwn(type)) field.setAccessible(true);
                found.add(count++, field);
            }
        }
        fields.put(value.getClass(), known = found.toArray(new java.lang.reflect.Field[0]));
        return known;
    }

    static Object read(java.lang.reflect.Field field, Object owner) {
        try {
            return field.get(owner);
        } catch (IllegalAccessException refused) {
            return null;
        }
    }

    /** A value is first only hashed, which is quick, and written to `json` if that has changed. */
    static StringBuilder json;
    static long sum;
    static boolean isTable, mayBeTable;

    static String json(Object value) { return walk(value, new StringBuilder()) ? json.toString() : "null"; }

    static boolean walk(Object value, StringBuilder into) {
        json = into;
        sum = 1;
        isTable = false;
        mayBeTable = !isQueue(value);
        try {
            value(value, 0);
            return true;
        } catch (RuntimeException invalid) {
            // Such as a view of a list that has changed since.
            return false;
        }
    }

    static void mix(long number) { sum = ((sum ^ sum >>> 29) + number + 1) * 0x9e3779b97f4a7c15L; }

    static void sign(char sign) {
        if (json == null) mix(sign);
        else json.append(sign);
    }

    static int room(int depth) { return depth > 0 || isTable ? side : Math.max(200, side * side); }

    static boolean hasRoom(int index, int depth) {
        if (depth == 0 && index > 0) mayBeTable = false;
        if (index >= room(depth)) return false;
        if (index > 0 && json != null) json.append(',');
        return true;
    }

    static void close(char sign, int length, int depth) {
        sign(sign);
        isTable |= depth == 1 && mayBeTable && length > 4;
    }

    static void text(CharSequence text, int depth) {
        sign('"');
        for (int at = 0, count = Math.min(text.length(), room(depth)); at < count; at++) {
            char letter = text.charAt(at);
            if (json == null || letter >= ' ' && letter != '"' && letter != '\\') sign(letter);
            else json.append("\\u00").append(Character.forDigit(letter / 16, 16)).append(Character.forDigit(letter % 16, 16));
        }
        close('"', text.length(), depth);
    }

    static void value(Object value, int depth) {
        Class<?> type = value == null ? null : value.getClass();
        if (value instanceof Character) {
            char letter = (Character) value;
            if (json == null) mix(letter);
            else if (letter < ' ' || Character.isISOControl(letter) || !Character.isDefined(letter)) json.append((int) letter);
            else text(String.valueOf(letter), depth);
        } else if (value instanceof Boolean || value instanceof Number && !isOwn(type)) {
            boolean isFinite = value instanceof Boolean || Double.isFinite(((Number) value).doubleValue());
            if (json != null) json.append(isFinite ? value : null);
            else mix(value instanceof Long ? (Long) value : value.hashCode());
        } else if (value instanceof Enum) text(((Enum<?>) value).name(), 0);
        else if (value instanceof CharSequence && !isOwn(type)) text((CharSequence) value, depth);
        else if (value == null || depth >= 4 || !type.isArray() && !isShown(value)) {
            if (json == null) mix(0x6e756c6c6e756cL);
            else json.append("null");
        } else if (type.isArray()) array(value, depth);
        else if (isOwn(type) || !isList(type) && !(value instanceof java.util.Map.Entry)) object(value, depth);
        else if (value instanceof java.util.Map) value(((java.util.Map<?, ?>) value).entrySet(), depth);
        else if (value instanceof java.util.Map.Entry) {
            java.util.Map.Entry<?, ?> entry = (java.util.Map.Entry<?, ?>) value;
            array(new Object[] {entry.getKey(), entry.getValue()}, depth);
        } else {
            java.util.Collection<?> items = (java.util.Collection<?>) value;
            java.util.Iterator<?> rest = items.iterator();
            sign('[');
            for (int at = 0; rest.hasNext() && hasRoom(at, depth); at++) value(rest.next(), depth + 1);
            close(']', items.size(), depth);
        }
    }

    static void array(Object items, int depth) {
        int length = java.lang.reflect.Array.getLength(items), count = Math.min(length, room(depth));
        sign('[');
        if (json == null && items instanceof int[]) for (int at = 0; at < count; at++) mix(((int[]) items)[at]);
        else if (json == null && items instanceof char[]) for (int at = 0; at < count; at++) mix(((char[]) items)[at]);
        else if (json == null && items instanceof boolean[]) for (int at = 0; at < count; at++) mix(((boolean[]) items)[at] ? 1 : 0);
        else
            for (int at = 0; at < length && hasRoom(at, depth); at++)
                value(items instanceof Object[] ? ((Object[]) items)[at] : java.lang.reflect.Array.get(items, at), depth + 1);
        close(']', length, depth);
    }

    static void object(Object value, int depth) {
        int count = 0;
        if (depth == 0) mayBeTable = false;
        sign('{');
        for (java.lang.reflect.Field field : fieldsOf(value)) {
            if (json != null) json.append(count++ > 0 ? ",\"" : "\"").append(field.getName()).append("\":");
            value(read(field, value), depth + 1);
        }
        sign('}');
    }
}
