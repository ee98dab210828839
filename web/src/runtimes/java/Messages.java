package gridwave;

import org.eclipse.jdt.core.compiler.IProblem;
import org.eclipse.jdt.internal.compiler.*;
import org.eclipse.jdt.internal.compiler.ast.*;
import org.eclipse.jdt.internal.compiler.impl.Constant;
import org.eclipse.jdt.internal.compiler.lookup.*;

/** A source's errors and warnings, in the form that javac gives them. */
final class Messages extends ASTVisitor {
    final String file, text;
    final StringBuilder told = new StringBuilder();

    Messages(String file, String text) {
        this.file = file;
        this.text = text;
    }

    void addProblems(CompilationResult result) {
        if (!result.hasProblems()) return;
        for (IProblem it : result.hasErrors() ? result.getErrors() : result.getProblems())
            add(it.isError() ? "error: " + error(it) : warning(it), it.getSourceStart());
    }

    @Override
    public void endVisit(BinaryExpression it, BlockScope scope) {
        if (dividesByZero(it)) add("warning: [divzero] division by zero", it.right.sourceStart);
    }

    /** Eclipse has no warning of its own for it. */
    static boolean dividesByZero(BinaryExpression it) {
        int operator = (it.bits & ASTNode.OperatorMASK) >> ASTNode.OperatorSHIFT;
        return (operator == OperatorIds.DIVIDE || operator == OperatorIds.REMAINDER)
            && (it.resolvedType == TypeBinding.INT || it.resolvedType == TypeBinding.LONG)
            && it.right.constant != Constant.NotAConstant && it.right.constant.longValue() == 0;
    }

    /** The start of a place's line, up to that place. */
    String before(int at) {
        return text.substring(text.lastIndexOf('\n', at - 1) + 1, at);
    }

    void add(String message, int place) {
        if (message == null) return;
        int at = Math.max(0, Math.min(place, text.length()));
        int line = text.substring(0, at).split("\n", -1).length;
        String before = before(at), after = text.substring(at).split("\n", 2)[0];
        told.append(file + ":" + line + ": " + message + "\n" + before + after + "\n")
            .append(before.replaceAll("[^\t]", " ") + "^\n");
    }

    /** Eclipse does not name a stray character, and one that comes with a paste can seldom be seen. */
    String error(IProblem problem) {
        int at = problem.getSourceStart();
        char first = at >= 0 && at < text.length() ? text.charAt(at) : ' ';
        if (first < 128 || Character.isJavaIdentifierPart(first)) return problem.getMessage();
        return "illegal character: '\\u" + Integer.toHexString(0x10000 | first).substring(1) + "'";
    }

    /** Those that the command asks of javac. */
    String warning(IProblem problem) {
        return switch (problem.getID()) {
            case IProblem.FallthroughCase -> "warning: [fallthrough] possible fall-through into case";
            case IProblem.ShouldImplementHashcode -> "warning: [overrides] " + problem.getMessage();
            case IProblem.EmptyControlFlowStatement, IProblem.SuperfluousSemicolon ->
                before(problem.getSourceStart()).matches(".*\\bif\\s*\\((?!.*\\b(for|while)\\b).*\\)\\s*")
                    ? "warning: [empty] empty statement after if"
                    : null;
            default -> null;
        };
    }

    @Override
    public String toString() { return told.toString(); }
}
