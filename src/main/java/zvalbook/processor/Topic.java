package zvalbook.processor;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;
import javax.tools.Diagnostic;

/** The builtins of one Java class, numbered, and the source of the class that reaches them by number. */
final class Topic {
    private static final Pattern METHOD = Pattern.compile("\\bfunction &?\\w+\\(");
    private static final Pattern CLASS_NAME =
            Pattern.compile("(?:namespace ([\\w\\\\]+);.*?)?(?:class|interface|enum) (\\w+)", Pattern.DOTALL);
    private static final String SOURCE = """
            package %1$s;

            import zvalbook.heap.*;
            import zvalbook.vm.runtime.bind.*;

            public final class %2$s implements Bindings {
                public static Bindings open() {
                    return new %2$s();
                }

                @Override
                public String declaration(int member) {
                    return switch (member) {
            %3$s            default -> throw new IllegalArgumentException();
                    };
                }

                @Override
                public String adapter(int member) {
                    return "call$" + member;
                }

                @Override
                public Value invoke(int member, Call call) {
                    return switch (member) {
            %4$s            default -> throw new IllegalArgumentException();
                    };
                }
            %5$s}
            """;
    private static final String FACTORY = """

                @Override
                public boolean makesObjects() {
                    return true;
                }

                @Override
                public PhpObject create(zvalbook.vm.Vm vm, zvalbook.vm.runtime.classes.PhpClass type) {
                    return new %s(vm, type);
                }
            """;

    /** A line of the index. The kind is F for a function, C for a class and K for a constant. */
    record Entry(char kind, String name, int member) {}

    private final ProcessingEnvironment environment;
    private final TypeElement owner;
    private final List<Entry> entries = new ArrayList<>();
    private final StringBuilder declarations = new StringBuilder();
    private final StringBuilder calls = new StringBuilder();
    private final StringBuilder helpers = new StringBuilder();
    private int members;

    Topic(ProcessingEnvironment environment, TypeElement owner) {
        this.environment = environment;
        this.owner = owner;
        List<String> classes = Annotations.values(owner, Annotations.CLASS, "value");
        if (!classes.isEmpty()) {
            addClasses(classes);
        }
        for (ExecutableElement method : builtins(owner)) {
            if (!METHOD.matcher(signature(method)).find()) {
                addFunction(method);
            }
        }
        addPureForms();
        for (Element field : ElementFilter.fieldsIn(owner.getEnclosedElements())) {
            boolean isOfEnum =
                    field.getKind() == ElementKind.ENUM_CONSTANT && Annotations.has(owner, Annotations.CONSTANT);
            if (isOfEnum || Annotations.has(field, Annotations.CONSTANT)) {
                entries.add(new Entry('K', field.getSimpleName().toString(), members));
                addMember(
                        String.join("", Annotations.values(field, Annotations.CONSTANT, "deprecated")),
                        "Unpack.constant(" + owner + "." + field.getSimpleName() + (isOfEnum ? ".getAsInt())" : ")"));
            }
        }
    }

    List<Entry> entries() {
        return entries;
    }

    String generatedName() {
        return environment.getElementUtils().getBinaryName(owner).toString().replace('$', '_') + "Bindings";
    }

    String source() {
        String name = generatedName();
        int dot = name.lastIndexOf('.');
        return SOURCE.formatted(name.substring(0, dot), name.substring(dot + 1), declarations, calls, helpers);
    }

    /** The class is member 0, and its methods follow in the order in which they end its declaration. */
    private void addClasses(List<String> classes) {
        List<ExecutableElement> methods = new ArrayList<>();
        for (TypeElement type : lenders(owner)) {
            builtins(type).stream()
                    .filter(method -> METHOD.matcher(signature(method)).find())
                    .forEach(methods::add);
        }
        String first = classes.get(0).strip();
        StringBuilder declaration = new StringBuilder(first.substring(0, first.length() - 1));
        methods.forEach(method -> declaration.append(signature(method)).append(';'));
        addClass(declaration.append('}').toString());
        methods.forEach(method -> addCall("", method));
        classes.subList(1, classes.size()).forEach(this::addClass);

        String stateBytes = Annotations.values(owner, Annotations.CLASS, "stateBytes").stream()
                .findFirst()
                .orElse("0");
        helpers.append("\n    @Override\n    public int methodCount() {\n        return %d;\n    }\n"
                .formatted(methods.size()));
        helpers.append(
                "\n    @Override\n    public int stateBytes() {\n        return %s;\n    }\n".formatted(stateBytes));
        if (ElementFilter.constructorsIn(owner.getEnclosedElements()).stream().anyMatch(Topic::takesVmAndClass)) {
            helpers.append(FACTORY.formatted(owner));
        }
    }

    /** A class, and those of its Java supertypes that are no PHP classes of their own and so lend it their methods. */
    private static List<TypeElement> lenders(TypeElement type) {
        List<TypeElement> lenders = new ArrayList<>(List.of(type));
        List<TypeMirror> above = new ArrayList<>(type.getInterfaces());
        above.add(type.getSuperclass());
        for (TypeMirror each : above) {
            if (each instanceof DeclaredType base && !Annotations.has(base.asElement(), Annotations.CLASS)) {
                lenders.addAll(lenders((TypeElement) base.asElement()));
            }
        }
        return lenders;
    }

    private static boolean takesVmAndClass(ExecutableElement constructor) {
        return constructor.getParameters().stream()
                .map(p -> Adapter.simpleName(p.asType()))
                .toList()
                .equals(List.of("Vm", "PhpClass"));
    }

    private void addClass(String declaration) {
        Matcher name = CLASS_NAME.matcher(declaration);
        if (!name.find()) {
            throw new IllegalArgumentException("no class is declared in: " + declaration);
        }
        entries.add(
                new Entry('C', name.group(1) == null ? name.group(2) : name.group(1) + "\\" + name.group(2), members));
        addMember(declaration, "null");
    }

    private void addPureForms() {
        PureForms forms = new PureForms(environment);
        for (ExecutableElement method : ElementFilter.methodsIn(owner.getEnclosedElements())) {
            if (Annotations.has(method, Annotations.PURE)) {
                String name = Annotations.values(method, Annotations.PURE, "of").stream()
                        .findFirst()
                        .orElseGet(() ->
                                signature(method).substring(0, signature(method).indexOf('(')));
                entries.stream()
                        .filter(entry -> entry.kind() == 'F' && entry.name().equals(name))
                        .findFirst()
                        .ifPresentOrElse(entry -> forms.add(method, entry.member()), () -> environment
                                .getMessager()
                                .printMessage(Diagnostic.Kind.ERROR, "this class has no " + name, method));
            }
        }
        helpers.append(forms.source());
    }

    private void addFunction(ExecutableElement method) {
        String signature = signature(method);
        int start = signature.startsWith("#[") ? signature.indexOf("] ") + "] ".length() : 0;
        int open = signature.indexOf('(', start);
        entries.add(new Entry('F', signature.substring(start, open), members));
        for (String alias : Annotations.values(method, Annotations.BUILTIN, "aliases")) {
            entries.add(new Entry('F', alias, members));
        }
        // Some names, such as exit and clone, are keywords that no declaration may use.
        addCall(signature.substring(0, start) + "function builtin" + signature.substring(open), method);
    }

    private void addCall(String declaration, ExecutableElement method) {
        String name = "call$" + members;
        helpers.append(new Adapter(environment, method).source(name, signature(method)));
        addMember(declaration, name + "(call)");
    }

    private void addMember(String declaration, String call) {
        String literal = environment.getElementUtils().getConstantExpression(declaration);
        declarations.append("            case %d -> %s;\n".formatted(members, literal));
        calls.append("            case %d -> %s;\n".formatted(members++, call));
    }

    private static List<ExecutableElement> builtins(TypeElement type) {
        return ElementFilter.methodsIn(type.getEnclosedElements()).stream()
                .filter(method -> Annotations.has(method, Annotations.BUILTIN))
                .toList();
    }

    private static String signature(ExecutableElement method) {
        return Annotations.values(method, Annotations.BUILTIN, "value").get(0).strip();
    }
}
