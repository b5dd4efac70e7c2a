package zvalbook.vm.runtime.bind;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A {@link Pure} method and its precondition, by the names of static methods in the class of its {@link Bindings}. */
public record PureForm(String method, @Nullable String precondition, Class<?> result, List<Class<?>> parameters) {}
