import java.io.*;
import java.lang.reflect.*;
import java.net.*;
import java.nio.file.*;
import java.util.*;
import java.util.regex.*;
import javax.tools.ToolProvider;

/**
 * Compiles programs with javac and runs them, all in this one JVM. Each line of its input is a source
 * and its inputs, and each line of its output their outcomes, in Base64.
 */
@SuppressWarnings("removal")
class Oracle {
    static final class Exit extends Error {
        Exit(int code) { super("exit " + code); }
    }

    public static void main(String[] arguments) throws Exception {
        PrintStream out = System.out;
        String[] lines = new String(System.in.readAllBytes()).split("\n");
        System.setSecurityManager(new SecurityManager() {
            public void checkPermission(java.security.Permission any) {}

            public void checkExit(int code) { throw new Exit(code); }
        });
        for (String line : lines) {
            Path folder = Files.createTempDirectory("oracle");
            out.println(outcomes(Arrays.stream(line.split(",", -1)).map(Base64.getDecoder()::decode).toList(), folder));
            try (var paths = Files.walk(folder)) {
                paths.sorted(Comparator.reverseOrder()).forEach(it -> it.toFile().delete());
            }
        }
    }

    static String outcomes(List<byte[]> parts, Path folder) throws Exception {
        String source = new String(parts.get(0));
        String name = first("(?m)^\\s*public\\s+(?:final\\s+)?class\\s+([^\\s{]+)", source, "Main");
        String prefix = first("(?m)^\\s*package\\s+([^;]+)", source, "");
        Path file = Files.writeString(folder.resolve(name + ".java"), source);
        OutputStream unheard = OutputStream.nullOutputStream();
        String[] options = {"-proc:none", "-d", folder.toString(), file.toString()};
        if (ToolProvider.getSystemJavaCompiler().run(null, unheard, unheard, options) != 0) return "refused";
        StringJoiner outcomes = new StringJoiner(",");
        for (byte[] input : parts.subList(1, parts.size())) {
            ByteArrayOutputStream printed = new ByteArrayOutputStream();
            System.setIn(new ByteArrayInputStream(input));
            System.setOut(new PrintStream(printed));
            var loader = new URLClassLoader(new URL[] {folder.toUri().toURL()}, null);
            String failure = run(loader.loadClass(prefix.isEmpty() ? name : prefix + "." + name));
            Base64.Encoder base64 = Base64.getEncoder();
            outcomes.add(base64.encodeToString(printed.toByteArray()) + ":" + base64.encodeToString(failure.getBytes()));
        }
        return outcomes.toString();
    }

    static String first(String pattern, String text, String otherwise) {
        Matcher matcher = Pattern.compile(pattern).matcher(text);
        return matcher.find() ? matcher.group(1) : otherwise;
    }

    static String run(Class<?> program) throws Exception {
        Method main = program.getMethod("main", String[].class);
        main.setAccessible(true);
        try {
            main.invoke(null, (Object) new String[0]);
            for (Thread other : Thread.getAllStackTraces().keySet())
                if (!other.isDaemon() && other != Thread.currentThread()) other.join();
            return "exit 0";
        } catch (InvocationTargetException | ExceptionInInitializerError wrapped) {
            Throwable thrown = wrapped instanceof Error ? wrapped : wrapped.getCause();
            if (thrown instanceof Exit) return thrown.getMessage();
            // The stack may end at any line.
            int line = thrown instanceof StackOverflowError ? 0 : Arrays.stream(thrown.getStackTrace())
                .filter(it -> it.getModuleName() == null && !it.getClassName().equals("Oracle"))
                .mapToInt(StackTraceElement::getLineNumber).findFirst().orElse(0);
            return thrown.getClass().getName() + " at " + line;
        }
    }
}
