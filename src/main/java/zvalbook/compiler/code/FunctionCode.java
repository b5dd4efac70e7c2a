package zvalbook.compiler.code;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.Edges;
import zvalbook.heap.Heap;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpString;
import zvalbook.heap.Value;
import zvalbook.heap.alloc.CodeMemory;
import zvalbook.syntax.ast.Modifiers;

/**
 * A compiled function, method, closure, script or constant expression: the engine's op_array. It is counted, because
 * its literals are: they go when the script that held the code has ended and the last closure made from it is freed.
 */
public final class FunctionCode implements Detail {
    /** What the code was written as. */
    public enum Kind {
        SCRIPT,
        FUNCTION,
        METHOD,
        CLOSURE,
        INITIALIZER,

        /** No code, but a place that a call is made to come from, as an attribute's constructor is. */
        CALL_SITE
    }

    /**
     * What a function says about itself.
     *
     * @param name with its namespace; a closure's is {@code {closure:file:line}}, a script's is empty. The engine
     *     does not intern it, and each holder of the code has a count on it
     * @param modifiers with the visibility filled in; interface methods are abstract, and closures may be static
     * @param requiredCount the number of arguments that must be passed
     * @param usesThis whether the body mentions {@code $this}
     * @param captureCount how many of the static variables, from the first, are what a closure captures
     */
    public record Header(
            Kind kind,
            PhpString name,
            Modifiers modifiers,
            List<Parameter> parameters,
            int requiredCount,
            @Nullable DeclaredType returnType,
            boolean returnsRef,
            boolean isGenerator,
            boolean usesThis,
            boolean strictTypes,
            int captureCount,
            AttributeList attributes,
            CodeString docComment,
            PhpString file,
            int line,
            int endLine)
            implements Annotated {

        /** The name as the views show it. */
        public String readableName() {
            String text = name.toString();
            // A closure's name includes its class's, and that of an anonymous class goes on after a NUL.
            return text.indexOf('\0') < 0 ? text : text.replaceAll("(?s)\0.*?\\$\\p{XDigit}+(?=::)", "");
        }

        Header placedAs(Header other) {
            return new Header(
                    kind,
                    name,
                    modifiers,
                    parameters,
                    requiredCount,
                    returnType,
                    returnsRef,
                    isGenerator,
                    usesThis,
                    strictTypes,
                    captureCount,
                    attributes,
                    docComment,
                    other.file,
                    other.line,
                    other.endLine);
        }
    }

    private Header header;
    /** The line of the tree that the recompiler has, which {@link #moveTo} leaves behind. */
    private final int writtenLine;

    private final @Nullable PhpArray staticVariables;
    private final List<FunctionCode> nested;
    private final @Nullable Supplier<Body> recompiler;

    /** The present body last. Earlier ones stay, because paused generators may still be running them. */
    private final List<Body> bodies = new ArrayList<>(1);

    private int holders = 1;
    private CodeMemory.@Nullable Blocks memory;

    /**
     * Takes ownership of the static variables' first values, the nested functions and closures, and the body.
     *
     * @param recompiler compiles the body again without assumptions, and with the same nested functions
     */
    public FunctionCode(
            Header header,
            Body body,
            @Nullable PhpArray staticVariables,
            List<FunctionCode> nested,
            @Nullable Supplier<Body> recompiler) {
        this.header = header;
        this.writtenLine = header.line();
        this.staticVariables = staticVariables;
        this.nested = nested;
        this.recompiler = recompiler;
        bodies.add(body);
    }

    public Header header() {
        return header;
    }

    public Body body() {
        return bodies.get(bodies.size() - 1);
    }

    /** The static variables and captures by name, as each run-time table starts out; null without any. */
    public @Nullable PhpArray staticVariables() {
        return staticVariables;
    }

    public List<FunctionCode> nested() {
        return nested;
    }

    /** The classes that running it may declare. */
    public Stream<ClassDeclaration> classDeclarations() {
        return bodies.stream()
                .flatMap(body -> body.instructions().stream())
                .map(instruction -> instruction.detail)
                .filter(ClassDeclaration.class::isInstance)
                .map(ClassDeclaration.class::cast);
    }

    /** Compiles the body again if it relied on a name that has been declared anew. Returns whether it did. */
    public boolean forget(Set<Symbol> redeclared) {
        boolean stale = recompiler != null && !Collections.disjoint(redeclared, body().assumptions());
        if (stale) {
            bodies.add(recompiler.get());
            shiftLines(header.line() - writtenLine);
        }
        return stale;
    }

    /** Takes the file, the lines and the doc comment of code that was compiled from the same text, which now stands elsewhere. */
    void moveTo(FunctionCode later, Heap heap) {
        if (isFreed() || later.isFreed()) {
            return;
        }
        List<Instruction> mine = body().instructions();
        List<Instruction> theirs = later.body().instructions();
        // They can differ, since the compiler may have known more names for one of them.
        if (mine.size() == theirs.size()) {
            for (Instruction instruction : mine) {
                instruction.line = theirs.get(instruction.index).line;
                instruction.statementLine = theirs.get(instruction.index).statementLine;
            }
        } else {
            shiftLines(later.header.line() - header.line());
        }
        later.header.file().retain();
        heap.releaseTemporary(header.file());
        header = header.placedAs(later.header);
        header.docComment().copyFrom(later.header.docComment(), heap);
        moveAll(nested, later.nested, heap);
        moveAll(methodsOfNestedClasses(), later.methodsOfNestedClasses(), heap);
    }

    static void moveAll(List<FunctionCode> codes, List<FunctionCode> later, Heap heap) {
        for (int i = 0; i < codes.size() && codes.size() == later.size(); i++) {
            codes.get(i).moveTo(later.get(i), heap);
        }
    }

    private List<FunctionCode> methodsOfNestedClasses() {
        return classDeclarations()
                .flatMap(declaration -> declaration.functions().stream())
                .distinct()
                .toList();
    }

    private void shiftLines(int by) {
        for (Instruction instruction : body().instructions()) {
            instruction.line += by;
            instruction.statementLine += instruction.statementLine == 0 ? 0 : by;
        }
    }

    /** Takes over memory that is to be freed with this code, and returns it. */
    public CodeMemory.Blocks occupy(CodeMemory.Blocks blocks) {
        memory = blocks;
        return blocks;
    }

    public boolean isFreed() {
        return holders == 0;
    }

    public FunctionCode retain() {
        holders++;
        header.name().retain();
        return this;
    }

    public void release(Heap heap) {
        heap.releaseTemporary(header.name());
        if (--holders > 0) {
            return;
        }
        for (Body body : bodies) {
            for (Value literal : body.literals()) {
                heap.releaseTemporary(literal);
            }
            body.variables().forEach(heap::releaseTemporary);
        }
        for (Parameter parameter : header.parameters()) {
            if (parameter.defaultValue() != null) {
                parameter.defaultValue().release(heap);
            }
            parameter.attributes().release(heap);
        }
        header.releaseAnnotations(heap);
        heap.releaseTemporary(staticVariables);
        heap.releaseTemporary(header.file());
        if (memory != null) {
            memory.close();
        }
        for (FunctionCode function : nested) {
            function.release(heap);
        }
    }

    /** The counts on this code: one for whatever declared it, and one for each closure made from it. */
    public int holders() {
        return holders;
    }

    /** Lists the values of this code and of its constant expressions. Nested functions list their own. */
    public void listEdges(Edges edges) {
        listEdges(edges, header.readableName());
    }

    /** As {@link #listEdges(Edges)}, under a name that says more than the header's, such as "Class::method". */
    public void listEdges(Edges edges, String fullName) {
        String label = header.kind() == Kind.SCRIPT ? header.file().toString() : fullName + "()";
        listValues(edges, PhpString.permanent(label));
        edges.add(Edges.Kind.INTERNAL, PhpString.permanent("file of " + label), 0, header.file());
        PhpString nameLabel = PhpString.permanent("name of " + label);
        for (int i = 0; i < holders; i++) {
            edges.add(Edges.Kind.INTERNAL, nameLabel, 0, header.name());
        }
    }

    /** Lists what goes with the last holder of this code, apart from its nested functions. */
    public void listValues(Edges edges, PhpString label) {
        for (Body body : bodies) {
            for (Value literal : body.literals()) {
                edges.add(Edges.Kind.LITERAL, label, 0, literal);
            }
            body.variables().forEach(name -> edges.add(Edges.Kind.LITERAL, label, 0, name));
        }
        for (Parameter parameter : header.parameters()) {
            if (parameter.defaultValue() != null) {
                PhpString name = PhpString.permanent("$" + parameter.name() + " in " + label);
                parameter.defaultValue().listEdges(edges, Edges.Kind.DEFAULT, name);
            }
            parameter.attributes().listEdges(edges, label);
        }
        header.listAnnotations(edges, label);
        if (staticVariables != null) {
            edges.addTable(Edges.Kind.DEFAULT, label, staticVariables);
        }
        for (FunctionCode function : nested) {
            if (function.header.kind() == Kind.INITIALIZER) {
                function.listValues(edges, label);
            }
        }
    }
}
