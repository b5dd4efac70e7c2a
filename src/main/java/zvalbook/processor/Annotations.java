package zvalbook.processor;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.AnnotationValue;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;

/** Reads annotations by name, since they are compiled after this processor. */
final class Annotations {
    static final String BUILTIN = "zvalbook.vm.runtime.bind.Builtin";
    static final String CLASS = "zvalbook.vm.runtime.bind.BuiltinClass";
    static final String CONSTANT = "zvalbook.vm.runtime.bind.BuiltinConstant";
    static final String PURE = "zvalbook.vm.runtime.bind.Pure";
    static final String DISPATCH = "zvalbook.vm.opcodes.Dispatch";
    static final String USES_MEMBERS = "zvalbook.vm.jit.UsesMembersOf";

    private Annotations() {}

    static boolean has(Element element, String annotation) {
        return find(element, annotation).isPresent();
    }

    /** The values written for an attribute, as text: none, one, or those of an array. */
    static List<String> values(Element element, String annotation, String attribute) {
        return written(element, annotation, attribute).map(Object::toString).toList();
    }

    /** The classes written as an annotation's value. One that does not exist is left for javac to report. */
    static List<TypeElement> classes(Element element, String annotation) {
        return written(element, annotation, "value")
                .filter(DeclaredType.class::isInstance)
                .map(type -> (TypeElement) ((DeclaredType) type).asElement())
                .toList();
    }

    private static Stream<Object> written(Element element, String annotation, String attribute) {
        return find(element, annotation).stream()
                .flatMap(mirror -> mirror.getElementValues().entrySet().stream())
                .filter(entry -> entry.getKey().getSimpleName().contentEquals(attribute))
                .flatMap(entry -> flatten(entry.getValue()));
    }

    private static Stream<Object> flatten(AnnotationValue value) {
        return value.getValue() instanceof List<?> items
                ? items.stream().flatMap(item -> flatten((AnnotationValue) item))
                : Stream.of(value.getValue());
    }

    private static Optional<? extends AnnotationMirror> find(Element element, String annotation) {
        return element.getAnnotationMirrors().stream()
                .filter(mirror -> mirror.getAnnotationType().toString().equals(annotation))
                .findFirst();
    }
}
