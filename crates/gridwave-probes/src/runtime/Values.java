
/** Which values are shown, and how. It calls none of the program's methods. */
class Gridwave$Values {
    static final java.util.HashMap<Class<?>, java.lang.reflect.Field[]> fields =
        new java.util.HashMap<>();
    static int side;

    static boolean isQueue(Object value) {
        return value instanceof java.util.Queue || value instanceof java.util.Stack;
    }

    static boolean isOwn(Class<?> type) {
        return type.getClassLoader() == Gridwave$.class.getClassLoader() && !type.isArray()
            && !type.isSynthetic();
    }

    static boolean isStatic(java.lang.reflect.Field field) {
        return java.lang.reflect.Modifier.isStatic(field.getModifiers());
    }

    static boolean isList(Class<?> type) {
        return type.isArray() || java.util.Collection.class.isAssignableFrom(type)
            || java.util.Map.class.isAssignableFrom(type);
    }

    static boolean isShown(java.lang.reflect.Field field) {
        String type = field.getType().getName();
        return !field.isSynthetic() && !type.startsWith("java.io.") && !type.endsWith("Tokenizer")
            && !type.endsWith("Scanner");
    }

    static boolean isShown(Object value) {
        return value == null || value instanceof Number || value instanceof Boolean
            || value instanceof Character || value instanceof CharSequence || value instanceof Enum
            || isList(value.getClass()) || value instanceof java.util.Map.Entry
            || fieldsOf(value).length > 0;
    }

    static boolean holdsLists(Object value) {
        if (value == null || !isOwn(value.getClass())) return false;
        for (java.lang.reflect.Field field : fieldsOf(value))
            if (isList(field.getType())) return true;
        return false;
    }

    static java.lang.reflect.Field[] fieldsOf(Object value) {
        java.lang.reflect.Field[] known = fields.get(value.getClass());
        if (known != null) return known;
        java.util.ArrayList<java.lang.reflect.Field> found = new java.util.ArrayList<>();
        for (Class<?> type = value.getClass();
            isOwn(type) || type.getName().equals("java.awt.Point"); type = type.getSuperclass()) {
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

    static String json(Object value) {
        return walk(value, new StringBuilder()) ? json.toString() : "null";
    }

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
            else
                json.append("\\u00")
                    .append(Character.forDigit(letter / 16, 16))
                    .append(Character.forDigit(letter % 16, 16));
        }
        close('"', text.length(), depth);
    }

    static void value(Object value, int depth) {
        Class<?> type = value == null ? null : value.getClass();
        if (value instanceof Character) {
            char letter = (Character) value;
            if (json == null) mix(letter);
            else if (letter < ' ' || Character.isISOControl(letter) || !Character.isDefined(letter))
                json.append((int) letter);
            else text(String.valueOf(letter), depth);
        } else if (value instanceof Boolean || value instanceof Number && !isOwn(type)) {
            boolean isFinite =
                value instanceof Boolean || Double.isFinite(((Number) value).doubleValue());
            if (json != null) json.append(isFinite ? value : null);
            else mix(value instanceof Long ? (Long) value : value.hashCode());
        } else if (value instanceof Enum) text(((Enum<?>) value).name(), 0);
        else if (value instanceof CharSequence && !isOwn(type)) text((CharSequence) value, depth);
        else if (value == null || depth >= 4 || !type.isArray() && !isShown(value)) {
            if (json == null) mix(0x6e756c6c6e756cL);
            else json.append("null");
        } else if (type.isArray()) array(value, depth);
        else if (isOwn(type) || !isList(type) && !(value instanceof java.util.Map.Entry))
            object(value, depth);
        else if (value instanceof java.util.Map) value(((java.util.Map<?, ?>) value).entrySet(), depth);
        else if (value instanceof java.util.Map.Entry) {
            java.util.Map.Entry<?, ?> entry = (java.util.Map.Entry<?, ?>) value;
            array(new Object[] {entry.getKey(), entry.getValue()}, depth);
        } else {
            java.util.Collection<?> items = (java.util.Collection<?>) value;
            java.util.Iterator<?> rest = items.iterator();
            sign('[');
            for (int at = 0; rest.hasNext() && hasRoom(at, depth); at++)
                value(rest.next(), depth + 1);
            close(']', items.size(), depth);
        }
    }

    static void array(Object items, int depth) {
        int length = java.lang.reflect.Array.getLength(items),
            count = Math.min(length, room(depth));
        sign('[');
        if (json == null && items instanceof int[])
            for (int at = 0; at < count; at++) mix(((int[]) items)[at]);
        else if (json == null && items instanceof char[])
            for (int at = 0; at < count; at++) mix(((char[]) items)[at]);
        else if (json == null && items instanceof boolean[])
            for (int at = 0; at < count; at++) mix(((boolean[]) items)[at] ? 1 : 0);
        else
            for (int at = 0; at < length && hasRoom(at, depth); at++)
                value(items instanceof Object[] ? ((Object[]) items)[at]
                                                : java.lang.reflect.Array.get(items, at),
                    depth + 1);
        close(']', length, depth);
    }

    static void object(Object value, int depth) {
        int count = 0;
        if (depth == 0) mayBeTable = false;
        sign('{');
        for (java.lang.reflect.Field field : fieldsOf(value)) {
            if (json != null)
                json.append(count++ > 0 ? ",\"" : "\"").append(field.getName()).append("\":");
            value(read(field, value), depth + 1);
        }
        sign('}');
    }
}
