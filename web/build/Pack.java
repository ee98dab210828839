import java.io.*;
import java.lang.reflect.Modifier;
import java.net.URI;
import java.nio.file.*;
import java.nio.file.FileSystem;
import java.util.*;
import java.util.regex.Pattern;

/**
 * Packs this JDK's class library and the Eclipse compiler, each file unchanged, for
 * src/runtimes/java/machine/archive.ts.
 *
 * Its arguments are the compiler's jar, the folder of our own classes, and the folder to write in.
 */
class Pack {
    /** What a program for a contest may run. */
    static final Pattern LIBRARY = Pattern.compile("""
        java/(io|lang|lang/(annotation|constant|ref|reflect|runtime)|math|nio|nio/charset(/spi)?|text)/[^/]*
        | java/util/((concurrent(/atomic|/locks)?|function|random|regex|stream)/)?[^/]*
        | java/lang/invoke/(Method(Handles?|Type)|TypeDescriptor|CallSite|LambdaMetafactory|SerializedLambda
            |StringConcatFactory|VarHandle)(\\$[A-Z].*)?\\.class
        | java/nio/(channels/(ReadableByte|Channel\\.)|file/(Path|Watchable)\\.).*
        | java/security/(AccessControl|Privileged|Guard\\.|Permission\\.|BasicPermission\\.).*
        | java/awt/(Point|geom/Point2D.*)\\.class
        | jdk/internal/(access|math|misc|ref|util|util/random|vm/annotation)/[^/]*
        | jdk/internal/reflect/Reflection\\.class
        | sun/nio/cs/(Stream|Standard|UTF|US_|ISO_8859_1[.$]|Unicode|Historic|Array|Surrogate|Thread).*
        | sun/(security/action|util/locale)/[^/]*
        | sun/util/(PreHashedMap|ResourceBundleEnumeration).*
        """, Pattern.COMMENTS);
    static final Pattern COMPILER = Pattern.compile(
        "org/eclipse/jdt/(core/compiler|internal/compiler(?!/(apt|batch|tool)/))/.*\\.(class|rsc|props|properties)");

    public static void main(String[] arguments) throws IOException {
        Map<String, byte[]> library = new TreeMap<>(), compiler = new TreeMap<>();
        FileSystem jdk = FileSystems.getFileSystem(URI.create("jrt:/"));
        for (Module module : ModuleLayer.boot().modules())
            for (var file : filesIn(jdk.getPath("modules", module.getName())).entrySet()) {
                String name = file.getKey();
                if (LIBRARY.matcher(name).matches()) library.put(name, Files.readAllBytes(file.getValue()));
                // An editor often leaves an import of any class at all.
                else if (isPublic(module, name)) library.put(name, new byte[0]);
            }
        for (var file : filesIn(FileSystems.newFileSystem(Path.of(arguments[0])).getPath("/")).entrySet())
            if (COMPILER.matcher(file.getKey()).matches())
                compiler.put(file.getKey(), Files.readAllBytes(file.getValue()));
        for (var file : filesIn(Path.of(arguments[1])).entrySet())
            compiler.put(file.getKey(), Files.readAllBytes(file.getValue()));
        write(library, Path.of(arguments[2], "jdk.classes"));
        write(compiler, Path.of(arguments[2], "ecj.classes"));
    }

    static Map<String, Path> filesIn(Path folder) throws IOException {
        Map<String, Path> files = new HashMap<>();
        try (var paths = Files.walk(folder)) {
            paths.filter(Files::isRegularFile)
                .forEach(it -> files.put(folder.relativize(it).toString().replace('\\', '/'), it));
        }
        return files;
    }

    static boolean isPublic(Module module, String file) {
        if (!file.matches(".*/[^$]*\\.class")) return false;
        String name = file.replace(".class", "").replace('/', '.');
        if (!module.isExported(name.substring(0, name.lastIndexOf('.')))) return false;
        Class<?> type = Class.forName(module, name);
        return type != null && Modifier.isPublic(type.getModifiers());
    }

    static void write(Map<String, byte[]> files, Path path) throws IOException {
        try (var out = new DataOutputStream(new BufferedOutputStream(Files.newOutputStream(path)))) {
            for (var file : files.entrySet()) {
                out.writeUTF(file.getKey());
                out.writeInt(file.getValue().length);
                out.write(file.getValue());
            }
        }
    }
}
