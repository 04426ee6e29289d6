package dev.ripplewing.cli;

import static java.lang.System.Logger.Level.INFO;
import static java.lang.System.Logger.Level.WARNING;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import org.junit.jupiter.api.Test;

class WarningPrinterTest {
    @Test
    void eachWarningIsOneLineAndIsPrintedOnceInEachRun() {
        System.Logger library = System.getLogger("ripplewing");
        for (int run = 0; run < 2; run++) {
            StringWriter err = new StringWriter();
            WarningPrinter printer = WarningPrinter.attach(new PrintWriter(err));
            library.log(WARNING, "there is no {0}.png, and it's\n  100% needed");
            library.log(WARNING, "{0} is ignored", "water.texture");
            library.log(WARNING, "water.texture is ignored");
            library.log(INFO, "not a warning");
            printer.close();

            assertThat(err.toString().lines())
                    .containsExactly(
                            "ripplewing: there is no {0}.png, and it's 100% needed",
                            "ripplewing: water.texture is ignored");
        }
    }
}
