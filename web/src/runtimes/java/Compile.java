package gridwave;

import java.io.*;
import java.util.*;
import org.eclipse.jdt.core.compiler.*;
import org.eclipse.jdt.internal.compiler.*;
import org.eclipse.jdt.internal.compiler.Compiler;
import org.eclipse.jdt.internal.compiler.ast.*;
import org.eclipse.jdt.internal.compiler.classfmt.*;
import org.eclipse.jdt.internal.compiler.env.*;
import org.eclipse.jdt.internal.compiler.impl.CompilerOptions;
import org.eclipse.jdt.internal.compiler.problem.DefaultProblemFactory;

/** Drives the Eclipse compiler with no files. */
public final class Compile implements INameEnvironment {
    // These three are in compile.ts.
    static native boolean hasPackage(String name);

    /** Null if the JDK has no such class, and empty if the playground has only its name. */
    static native byte[] read(String name);

    static native void write(String name, byte[] bytes);

    static final IProblemFactory PROBLEMS = new DefaultProblemFactory(Locale.ENGLISH);

    record Source(char[] getFileName, char[] getContents) implements ICompilationUnit {
        public char[] getMainTypeName() { return null; }

        public char[][] getPackageName() { return null; }
    }

    public static String compile(String file, String text) {
        CompilerOptions options = new CompilerOptions(Map.of(
            CompilerOptions.OPTION_Source, "17",
            CompilerOptions.OPTION_Compliance, "17",
            CompilerOptions.OPTION_TargetPlatform, "17",
            CompilerOptions.OPTION_ReportFallthroughCase, "warning",
            CompilerOptions.OPTION_ReportEmptyStatement, "warning",
            CompilerOptions.OPTION_ReportMissingHashCodeMethod, "warning"));
        // Or else warnings could crowd out the errors.
        options.maxProblemsPerUnit = Integer.MAX_VALUE;
        Messages messages = new Messages(file, text);
        ICompilerRequestor requestor = result -> {
            messages.addProblems(result);
            for (ClassFile made : result.getClassFiles())
                write(new String(made.fileName()), made.getBytes());
        };
        IErrorHandlingPolicy policy = DefaultErrorHandlingPolicies.proceedWithAllProblems();
        new Compiler(new Compile(), policy, options, requestor, PROBLEMS) {
            @Override
            public void process(CompilationUnitDeclaration unit, int index) {
                refuseSecondPublicType(unit);
                super.process(unit, index);
                if (!unit.hasErrors()) unit.traverse(messages, unit.scope);
            }
        }.compile(new ICompilationUnit[] {new Source(file.toCharArray(), text.toCharArray())});
        return messages.toString();
    }

    /** The command names the file for its first public type. */
    static void refuseSecondPublicType(CompilationUnitDeclaration unit) {
        if (unit.types == null) return;
        int count = 0;
        for (TypeDeclaration type : unit.types)
            if ((type.modifiers & ClassFileConstants.AccPublic) != 0 && count++ > 0)
                unit.problemReporter.publicClassMustMatchFileName(unit, type);
    }

    /** A class with no members, so that an import which is not used does no harm. */
    static byte[] emptyClass(String name) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        DataOutputStream out = new DataOutputStream(bytes);
        out.writeInt(0xCAFEBABE);
        out.writeInt(ClassFileConstants.MAJOR_VERSION_17);
        out.writeShort(5);
        int index = 1;
        for (String type : List.of(name, "java/lang/Object")) {
            out.writeByte(ClassFileConstants.Utf8Tag);
            out.writeUTF(type);
            out.writeByte(ClassFileConstants.ClassTag);
            out.writeShort(index);
            index += 2;
        }
        // Its flags, itself and its parent; then no interfaces, fields, methods or attributes.
        for (int word : new int[] {ClassFileConstants.AccPublic, 2, 4, 0, 0, 0, 0}) out.writeShort(word);
        return bytes.toByteArray();
    }

    static NameEnvironmentAnswer find(char[] path) {
        String name = new String(path);
        byte[] bytes = read(name);
        if (bytes == null) return null;
        try {
            byte[] file = bytes.length > 0 ? bytes : emptyClass(name);
            return new NameEnvironmentAnswer(new ClassFileReader(file, path), null);
        } catch (ClassFormatException | IOException damaged) {
            throw new IllegalStateException(damaged);
        }
    }

    public NameEnvironmentAnswer findType(char[][] name) {
        return find(CharOperation.concatWith(name, '/'));
    }

    public NameEnvironmentAnswer findType(char[] name, char[][] within) {
        return find(CharOperation.concatWith(within, name, '/'));
    }

    public boolean isPackage(char[][] within, char[] name) {
        return hasPackage(new String(CharOperation.concatWith(within, name, '/')));
    }

    public void cleanup() {}
}
