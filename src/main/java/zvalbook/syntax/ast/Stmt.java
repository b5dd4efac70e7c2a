package zvalbook.syntax.ast;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A statement. The alternative syntax ({@code if (...): ... endif;}) gives the same nodes as braces do. */
public sealed interface Stmt extends Node {
    /** A list of statements. */
    record Block(List<Stmt> statements, int line) implements Stmt {}

    /** A lone {@code ;} or {@code ?>}. */
    record Nop(int line) implements Stmt {}

    /** {@code expr;}. */
    record Expression(Expr expr, int line) implements Stmt {}

    /** The last expression of a notebook cell, written without a semicolon. */
    record CellResult(Expr expr, int line) implements Stmt {}

    /** {@code echo a, b;} or {@code <?= a, b ?>}. To Zend each value is a statement of its own, on the value's line. */
    record Echo(List<Expr> values, int line) implements Stmt {}

    /** Text outside the PHP tags. */
    record InlineHtml(String text, int line) implements Stmt {}

    /** The {@code if} and each {@code elseif} as branches, then the {@code else}. */
    record If(List<Branch> branches, @Nullable Stmt otherwise, int line) implements Stmt {}

    /** A condition and what it guards. */
    record Branch(Expr condition, Stmt body) {}

    /** {@code while (condition) body}. */
    record While(Expr condition, Stmt body, int line) implements Stmt {}

    /** {@code do body while (condition);}. */
    record DoWhile(Stmt body, Expr condition, int line) implements Stmt {}

    /** {@code for (init; conditions; step) body}. */
    record For(List<Expr> init, List<Expr> conditions, List<Expr> step, Stmt body, int line) implements Stmt {}

    /** {@code foreach (subject as key => value) body}. A key by reference parses; the compiler refuses it. */
    record Foreach(Expr subject, @Nullable Expr key, boolean keyByRef, Expr value, boolean byRef, Stmt body, int line)
            implements Stmt {}

    /** <code>switch (subject) { cases }</code>. */
    record Switch(Expr subject, List<Case> cases, int line) implements Stmt {}

    /** {@code case value:}, or {@code default:} without a value. Ending it in a semicolon is deprecated. */
    record Case(@Nullable Expr value, Block body, boolean endsInSemicolon, int line) implements Node {}

    /** {@code break depth;}. */
    record Break(@Nullable Expr depth, int line) implements Stmt {}

    /** {@code continue depth;}. */
    record Continue(@Nullable Expr depth, int line) implements Stmt {}

    /** {@code return value;}. */
    record Return(@Nullable Expr value, int line) implements Stmt {}

    /** {@code global $a, $$b;}. To Zend each variable is a statement of its own. */
    record Global(List<Expr.Variable> variables, int line) implements Stmt {}

    /** {@code static $a = 1, $b;}. To Zend each variable is a statement of its own. */
    record Static(List<StaticVar> variables, int line) implements Stmt {}

    /** One variable of a {@code static} statement. */
    record StaticVar(String name, @Nullable Expr initializer, int line) implements Node {}

    /** {@code unset($a, $b);}. To Zend each variable is a statement of its own. */
    record Unset(List<Expr> variables, int line) implements Stmt {}

    /** {@code try}, which parses even with neither a catch nor a finally. */
    record Try(Block body, List<Catch> catches, @Nullable Block finallyBody, int line) implements Stmt {}

    /** <code>catch (A | B $variable) { body }</code>. */
    record Catch(List<Name> types, @Nullable String variable, Block body, int line) implements Node {}

    /** {@code goto label;}. */
    record Goto(String label, int line) implements Stmt {}

    /** {@code name:}. */
    record Label(String name, int line) implements Stmt {}

    /** {@code declare(directives) body}; there is no body when a semicolon follows. */
    record Declare(List<Constant> directives, @Nullable Stmt body, int line) implements Stmt {}

    /** {@code const A = 1, B = 2;} outside a class. */
    record Const(List<AttributeGroup> attributes, List<Constant> constants, int line) implements Stmt {}

    /** {@code namespace A;} without a body, or <code>namespace A { body }</code>, where the name is optional. */
    record Namespace(@Nullable String name, @Nullable Block body, int line) implements Stmt {}

    /** {@code use A, B as C;}, or with a prefix the group <code>use Prefix\{A, function b}</code>. */
    record Use(@Nullable String prefix, List<UseItem> items, int line) implements Stmt {}

    /** One import. Its name has neither a leading backslash nor the group's prefix. */
    record UseItem(UseKind kind, String name, @Nullable String alias, int line) implements Node {}

    /** What a {@code use} imports; CLASS covers namespaces too. */
    enum UseKind {
        CLASS,
        FUNCTION,
        CONSTANT
    }

    /** {@code __halt_compiler();}, with the offset of the first byte after it. */
    record HaltCompiler(int offset, int line) implements Stmt {}

    /** A named function. */
    record FunctionDecl(String name, Signature signature, Block body, int line, int endLine) implements Stmt {}

    /**
     * A class, interface, trait or enum.
     *
     * @param name null for an anonymous class
     * @param interfaces what a class or enum implements, or an interface extends
     * @param backingType the type after the colon of an enum
     */
    record ClassDecl(
            ClassKind kind,
            @Nullable String name,
            Modifiers modifiers,
            @Nullable Name parent,
            List<Name> interfaces,
            @Nullable TypeNode backingType,
            List<Member> members,
            List<AttributeGroup> attributes,
            @Nullable String docComment,
            int line,
            int endLine)
            implements Stmt {}

    /** The keyword of a {@link ClassDecl}. */
    enum ClassKind {
        CLASS,
        INTERFACE,
        TRAIT,
        ENUM
    }
}
