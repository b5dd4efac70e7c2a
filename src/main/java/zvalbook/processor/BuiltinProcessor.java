package zvalbook.processor;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.Collection;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.RoundEnvironment;
import javax.annotation.processing.SupportedAnnotationTypes;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;
import javax.tools.Diagnostic;

/**
 * Writes the glue that would otherwise take reflection: a class of direct calls beside each class that declares
 * builtins, one index of all their names, and the {@link TermFactories} and {@link DispatchCases} of the second tier.
 */
@SupportedAnnotationTypes({
    Annotations.BUILTIN,
    Annotations.CLASS,
    Annotations.CONSTANT,
    Annotations.PURE,
    Annotations.DISPATCH,
    Annotations.USES_MEMBERS
})
public final class BuiltinProcessor extends AbstractProcessor {
    private static final int HASH_CHARACTERS = 8191;
    private static final String INDEX = """
            package zvalbook.library;

            final class GeneratedIndex implements zvalbook.vm.runtime.bind.BuiltinIndex {
                @Override
                public String lines(zvalbook.compiler.code.Symbol.Kind kind) {
                    return switch (kind) {
                        case FUNCTION -> "%s";
                        case CLASS -> "%s";
                        case CONSTANT -> "%s";
                    };
                }

                @Override
                public String hashes() {
                    return %s;
                }

                @Override
                public zvalbook.vm.runtime.bind.Bindings open(int topic) {
                    return switch (topic) {
            %s            default -> throw new IllegalArgumentException();
                    };
                }
            }
            """;

    @Override
    public SourceVersion getSupportedSourceVersion() {
        return SourceVersion.latestSupported();
    }

    @Override
    public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
        Map<String, TypeElement> owners = new TreeMap<>();
        for (TypeElement annotation : annotations) {
            if (annotation.getQualifiedName().contentEquals(Annotations.DISPATCH)) {
                write(
                        DispatchCases.GENERATED_NAME,
                        new DispatchCases(processingEnv, round.getElementsAnnotatedWith(annotation)).source());
                continue;
            }
            for (Element element : round.getElementsAnnotatedWith(annotation)) {
                if (annotation.getQualifiedName().contentEquals(Annotations.USES_MEMBERS)) {
                    generateTermFactories(element);
                    continue;
                }
                TypeElement owner =
                        element instanceof TypeElement type ? type : (TypeElement) element.getEnclosingElement();
                owners.put(owner.getQualifiedName().toString(), owner);
            }
        }
        if (!owners.isEmpty()) {
            generate(owners.values());
        }
        return true;
    }

    private void generateTermFactories(Element user) {
        for (TypeElement owner : Annotations.classes(user, Annotations.USES_MEMBERS)) {
            TermFactories factories = new TermFactories(processingEnv, owner);
            write(factories.generatedName(), factories.source());
        }
    }

    private void generate(Collection<TypeElement> owners) {
        // By kind and key, which is the order in which they are searched.
        SortedMap<String, String> lines = new TreeMap<>();
        StringBuilder cases = new StringBuilder();
        int number = 0;
        for (TypeElement owner : owners) {
            Topic topic = new Topic(processingEnv, owner);
            if (topic.entries().isEmpty()) {
                // It only lends its methods to its subclasses.
                continue;
            }
            for (Topic.Entry entry : topic.entries()) {
                String key = entry.kind() == 'C' ? entry.name().toLowerCase(Locale.ROOT) : entry.name();
                String line = entry.name().replace("\\", "\\\\") + " " + number + " " + entry.member() + "\\n";
                if (lines.put(entry.kind() + key, line) != null) {
                    processingEnv
                            .getMessager()
                            .printMessage(Diagnostic.Kind.ERROR, entry.name() + " is declared twice", owner);
                }
            }
            write(topic.generatedName(), topic.source());
            cases.append("            case %d -> %s.open();\n".formatted(number++, topic.generatedName()));
        }
        write(
                "zvalbook.library.GeneratedIndex",
                INDEX.formatted(
                        linesOf(lines, 'F'),
                        linesOf(lines, 'C'),
                        linesOf(lines, 'K'),
                        hashesOf(lines.keySet()),
                        cases));
    }

    /** The literal for {@code BuiltinIndex.hashes}. Each key here starts with the letter of its kind. */
    private String hashesOf(Set<String> keys) {
        char[] bits = new char[HASH_CHARACTERS];
        for (String key : keys) {
            int bit = Math.floorMod(key.substring(1).hashCode(), 7 * bits.length);
            bits[bit / 7] = (char) (bits[bit / 7] | 1 << (bit % 7));
        }
        return processingEnv.getElementUtils().getConstantExpression(new String(bits));
    }

    private static String linesOf(SortedMap<String, String> lines, char kind) {
        return String.join(
                "",
                lines.subMap(String.valueOf(kind), String.valueOf((char) (kind + 1)))
                        .values());
    }

    private void write(String className, String source) {
        try (Writer file = processingEnv.getFiler().createSourceFile(className).openWriter()) {
            file.write(source);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
