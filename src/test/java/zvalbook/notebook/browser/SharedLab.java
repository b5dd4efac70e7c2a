package zvalbook.notebook.browser;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.ExtensionContext.Namespace;
import org.junit.jupiter.api.extension.ParameterContext;
import org.junit.jupiter.api.extension.ParameterResolutionException;
import org.junit.jupiter.api.extension.ParameterResolver;
import zvalbook.RealJupyter;

/**
 * Gives a parameter of type {@link Lab} to the tests of a class with {@code @ExtendWith(SharedLab.class)}. All classes
 * get the same one, since it is slow to start, and JUnit closes it after the last of them.
 */
final class SharedLab implements ParameterResolver {
    @Override
    public boolean supportsParameter(ParameterContext parameter, ExtensionContext context) {
        return parameter.getParameter().getType() == Lab.class;
    }

    @Override
    public Lab resolveParameter(ParameterContext parameter, ExtensionContext context) {
        return context.getRoot().getStore(Namespace.GLOBAL).getOrComputeIfAbsent(Lab.class, key -> start(), Lab.class);
    }

    private static Lab start() {
        try {
            RealJupyter jupyter = new RealJupyter(
                    Files.createTempDirectory(Path.of("target"), "lab").toAbsolutePath());
            jupyter.installKernel();
            return new Lab(jupyter);
        } catch (IOException | InterruptedException e) {
            throw new ParameterResolutionException("JupyterLab did not start", e);
        }
    }
}
