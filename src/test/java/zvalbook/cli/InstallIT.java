package zvalbook.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import zvalbook.RealJupyter;

class InstallIT {
    @Test
    void jupyterListsTheKernelUntilItIsUninstalled(@TempDir Path home) throws Exception {
        RealJupyter jupyter = new RealJupyter(home);
        jupyter.installKernel();
        assertThat(jupyter.run("jupyter", "kernelspec", "list", "--json"))
                .contains("PHP 8.5 (zvalbook)", "PHP 7.4 (zvalbook)");
        jupyter.zvalbook("uninstall");
        assertThat(jupyter.run("jupyter", "kernelspec", "list", "--json")).doesNotContain("(zvalbook)");
    }
}
