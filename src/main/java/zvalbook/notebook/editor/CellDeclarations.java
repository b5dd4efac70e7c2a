package zvalbook.notebook.editor;

import static zvalbook.syntax.lex.TokenKind.AMPERSAND;
import static zvalbook.syntax.lex.TokenKind.ASSIGN;
import static zvalbook.syntax.lex.TokenKind.ATTRIBUTE;
import static zvalbook.syntax.lex.TokenKind.CLASS;
import static zvalbook.syntax.lex.TokenKind.COLON;
import static zvalbook.syntax.lex.TokenKind.COMMA;
import static zvalbook.syntax.lex.TokenKind.CONST;
import static zvalbook.syntax.lex.TokenKind.DOUBLE_ARROW;
import static zvalbook.syntax.lex.TokenKind.ENUM;
import static zvalbook.syntax.lex.TokenKind.EXTENDS;
import static zvalbook.syntax.lex.TokenKind.FN;
import static zvalbook.syntax.lex.TokenKind.IDENTIFIER;
import static zvalbook.syntax.lex.TokenKind.OPEN_BRACE;
import static zvalbook.syntax.lex.TokenKind.OPEN_PAREN;
import static zvalbook.syntax.lex.TokenKind.QUOTED_STRING;
import static zvalbook.syntax.lex.TokenKind.SEMICOLON;
import static zvalbook.syntax.lex.TokenKind.STATIC;
import static zvalbook.syntax.lex.TokenKind.VARIABLE;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import zvalbook.compiler.code.Symbol;
import zvalbook.compiler.context.NameScope;
import zvalbook.notebook.editor.Suggestions.Kind;
import zvalbook.syntax.ast.Modifiers;
import zvalbook.syntax.lex.TokenKind;
import zvalbook.syntax.parse.ModifierRules;

/** What a cell declares, read from its tokens, since it has not run and may be unfinished. */
final class CellDeclarations {
    /**
     * A class, interface, trait or enum, from the token of its keyword to that of its closing brace.
     *
     * @param parent empty if it extends nothing
     * @param supertypes the parent and the interfaces
     */
    record ClassBody(
            Definition definition,
            String parent,
            List<String> supertypes,
            List<String> traits,
            List<Definition> members,
            int start,
            int end) {}

    /** A function, method or closure, by the tokens that open its parameters and its body, and its last one. */
    record FunctionBody(boolean isArrow, int parameters, int body, int end) {}

    private final CodeTokens tokens;
    private final CellNames names;
    private final List<Definition> globals = new ArrayList<>();
    private final List<ClassBody> classes = new ArrayList<>();
    private final List<FunctionBody> functions = new ArrayList<>();

    /** The tokens of the keywords that declare members. */
    private final Set<Integer> memberKeywords = new HashSet<>();

    CellDeclarations(CodeTokens tokens, CellNames names) {
        this.tokens = tokens;
        this.names = names;
        for (int at = 0; at < tokens.size(); at++) {
            if (!tokens.isMember(at) && !names.isInImport(at)) {
                switch (tokens.kind(at)) {
                    case CLASS, INTERFACE, TRAIT, ENUM -> readClass(at);
                    case FUNCTION, FN -> readFunction(at);
                    case CONST -> readConstants(at);
                    case IDENTIFIER -> readDefine(at);
                    default -> {}
                }
            }
        }
    }

    /** Its functions, named classes and constants. */
    List<Definition> globals() {
        return globals;
    }

    List<ClassBody> classes() {
        return classes;
    }

    /** The innermost one. */
    Optional<ClassBody> classAround(int at) {
        return classes.stream()
                .filter(body -> body.start <= at && at <= body.end)
                .reduce((outer, inner) -> inner);
    }

    /** The innermost one. */
    Optional<FunctionBody> functionAround(int at) {
        return functions.stream()
                .filter(body -> body.parameters <= at && at <= body.end)
                .reduce((outer, inner) -> inner);
    }

    /** The full names of the classes in a type, or in a list of names, with self and parent resolved. */
    List<String> classesIn(int from, int to) {
        List<String> found = new ArrayList<>();
        for (int at = from; at < to; at = tokens.is(at, ATTRIBUTE) ? tokens.endOf(at) + 1 : at + 1) {
            String written = Symbol.lowerCase(tokens.text(at));
            if (written.equals("self")) {
                classAround(at).ifPresent(body -> found.add(body.definition.name()));
            } else if (written.equals("parent")) {
                classAround(at).ifPresent(body -> found.add(body.parent));
            } else if (tokens.is(at, STATIC)) {
                found.add(Definition.STATIC);
            } else if (tokens.kind(at).isName() && !NameScope.isReservedClassName(written)) {
                found.add(names.resolve(Symbol.Kind.CLASS, at));
            }
        }
        return found;
    }

    private void readDefine(int at) {
        if (tokens.text(at).equalsIgnoreCase("define") && tokens.is(at + 2, QUOTED_STRING)) {
            String heading = tokens.join(at, tokens.endOf(at + 1) + 1);
            globals.add(global(Kind.CONSTANT, tokens.value(at + 2), List.of(), heading, at));
        }
    }

    private void readConstants(int keyword) {
        if (!memberKeywords.contains(keyword)) {
            for (int name : constantsAfter(keyword)) {
                globals.add(global(Kind.CONSTANT, qualified(name), List.of(), constantAt(name), keyword));
            }
        }
    }

    private List<Integer> constantsAfter(int keyword) {
        List<Integer> found = new ArrayList<>();
        for (int sign = tokens.find(keyword, ASSIGN, SEMICOLON);
                tokens.is(sign, ASSIGN);
                sign = tokens.find(sign + 1, ASSIGN, SEMICOLON)) {
            found.add(sign - 1);
        }
        return found;
    }

    private String constantAt(int name) {
        return tokens.join(name, tokens.find(name, COMMA, SEMICOLON));
    }

    private void readFunction(int keyword) {
        int name = nameAfter(keyword);
        int parameters = tokens.is(name, OPEN_PAREN) ? name : name + 1;
        if (!tokens.is(parameters, OPEN_PAREN)) {
            return;
        }
        boolean isArrow = tokens.is(keyword, FN);
        int body = tokens.find(parameters, OPEN_BRACE, SEMICOLON, DOUBLE_ARROW);
        int end = isArrow ? tokens.find(body, COMMA, SEMICOLON) - 1 : tokens.endOf(body);
        functions.add(new FunctionBody(isArrow, parameters, body, end));
        if (name < parameters && !memberKeywords.contains(keyword)) {
            globals.add(global(Kind.FUNCTION, qualified(name), resultOf(name), tokens.join(name, body), keyword));
        }
    }

    private int nameAfter(int function) {
        return tokens.is(function + 1, AMPERSAND) ? function + 2 : function + 1;
    }

    private List<String> resultOf(int name) {
        return classesIn(tokens.endOf(name + 1) + 1, tokens.find(name + 1, OPEN_BRACE, SEMICOLON));
    }

    private void readClass(int keyword) {
        boolean isNamed = tokens.is(keyword + 1, IDENTIFIER);
        int brace = tokens.find(keyword, OPEN_BRACE, SEMICOLON);
        if (!tokens.is(brace, OPEN_BRACE) || !(isNamed || tokens.is(keyword, CLASS))) {
            return;
        }
        String name = isNamed ? qualified(keyword + 1) : "class@anonymous\0" + keyword;
        Definition definition = global(Kind.CLASS, name, List.of(name), tokens.join(keyword, brace), keyword);
        int extension = tokens.find(keyword, EXTENDS, OPEN_BRACE);
        String parent = tokens.is(extension, EXTENDS) ? names.resolve(Symbol.Kind.CLASS, extension + 1) : "";
        List<String> supertypes = classesIn(tokens.endOf(keyword + 1) + 1, brace);
        ClassBody body = new ClassBody(
                definition, parent, supertypes, new ArrayList<>(), new ArrayList<>(), keyword, tokens.endOf(brace));
        classes.add(body);
        if (isNamed) {
            globals.add(definition);
        }
        if (tokens.is(keyword, ENUM)) {
            addEnumMembers(body, tokens.is(keyword + 2, COLON));
        }
        for (int at = brace + 1; at < body.end; at = tokens.endOf(tokens.find(at, SEMICOLON, OPEN_BRACE)) + 1) {
            readMember(body, at, false);
        }
    }

    private void addEnumMembers(ClassBody body, boolean isBacked) {
        body.supertypes.add(isBacked ? "BackedEnum" : "UnitEnum");
        for (String name : isBacked ? List.of("name", "value") : List.of("name")) {
            String owner = body.definition.name();
            body.members.add(new Definition(Kind.PROPERTY, name, owner, Modifiers.NONE, List.of(), "$" + name, ""));
        }
    }

    /** Reads a declaration in a class's body, or a parameter that may be promoted to a property. */
    private void readMember(ClassBody body, int start, boolean isParameter) {
        int at = start;
        int bits = 0;
        while (tokens.is(at, ATTRIBUTE) || modifierAt(at) != 0) {
            bits |= modifierAt(at);
            at = tokens.endOf(at) + 1;
        }
        if (isParameter && bits == 0) {
            return;
        }
        MemberAdder members = new MemberAdder(body, new Modifiers(bits), tokens.docCommentOf(start));
        memberKeywords.add(at);
        switch (tokens.kind(at)) {
            case USE -> body.traits.addAll(classesIn(at + 1, tokens.find(at, SEMICOLON, OPEN_BRACE)));
            case CASE -> members.add(Kind.CONSTANT, at + 1, body.definition.classes(), constantAt(at + 1));
            case CONST ->
                constantsAfter(at).forEach(name -> members.add(Kind.CONSTANT, name, List.of(), constantAt(name)));
            case FUNCTION -> readMethod(members, nameAfter(at));
            default -> readProperties(members, at, isParameter);
        }
    }

    private void readMethod(MemberAdder members, int name) {
        if (tokens.is(name + 1, OPEN_PAREN)) {
            String heading = tokens.join(name, tokens.find(name + 1, OPEN_BRACE, SEMICOLON));
            members.add(Kind.METHOD, name, resultOf(name), heading);
            for (int at = name + 2; at < tokens.endOf(name + 1); at = tokens.find(at, COMMA) + 1) {
                readMember(members.body, at, true);
            }
        }
    }

    private void readProperties(MemberAdder members, int type, boolean isParameter) {
        int first = tokens.find(type, VARIABLE, SEMICOLON, OPEN_BRACE);
        int end = isParameter ? first + 1 : tokens.find(first, SEMICOLON, OPEN_BRACE);
        for (int at = first; at < end && tokens.is(at, VARIABLE); at = tokens.find(at, COMMA, SEMICOLON) + 1) {
            String heading = (tokens.join(type, first) + " " + tokens.text(at)).strip();
            members.add(Kind.PROPERTY, at, classesIn(type, first), heading);
        }
    }

    private int modifierAt(int at) {
        return tokens.kind(at) == TokenKind.VAR ? Modifiers.PUBLIC : ModifierRules.bit(tokens.kind(at));
    }

    private String qualified(int name) {
        return names.scopeAt(name).qualify(tokens.text(name));
    }

    private Definition global(Kind kind, String name, List<String> types, String heading, int keyword) {
        return new Definition(kind, name, "", Modifiers.NONE, types, heading, tokens.docCommentOf(keyword));
    }

    /** Adds the members of one declaration, which share its modifiers and its doc comment. */
    private final class MemberAdder {
        private final ClassBody body;
        private final Modifiers modifiers;
        private final String docComment;

        MemberAdder(ClassBody body, Modifiers modifiers, String docComment) {
            this.body = body;
            this.modifiers = modifiers;
            this.docComment = docComment;
        }

        void add(Kind kind, int name, List<String> types, String heading) {
            String owner = body.definition.name();
            body.members.add(new Definition(kind, tokens.value(name), owner, modifiers, types, heading, docComment));
        }
    }
}
