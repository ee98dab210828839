// Starts a class whose name can't be given as an argument.
class GridwaveStart {
    public static void main(String[] arguments) throws Throwable {
        java.lang.reflect.Method main = Class.forName("CLASS").getMethod("main", String[].class);
        main.setAccessible(true);
        try {
            main.invoke(null, (Object) arguments);
        } catch (java.lang.reflect.InvocationTargetException wrapped) {
            throw wrapped.getCause();
        }
    }
}
