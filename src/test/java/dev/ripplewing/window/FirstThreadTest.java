package dev.ripplewing.window;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ripplewing.testing.GpuTest;
import dev.ripplewing.testing.Program;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class FirstThreadTest {
    private static final Path JAVA = Path.of("java");

    @Test
    void onlyAMacThatIsNotOnItsFirstThreadRelaunchesAndOnlyOnce() {
        assertThat(FirstThread.relaunchNeeded("Mac OS X", Map.of(), 7)).isTrue();
        assertThat(FirstThread.relaunchNeeded("Mac OS X", Map.of("JAVA_STARTED_ON_FIRST_THREAD_6", "1"), 7))
                .isTrue();
        assertThat(FirstThread.relaunchNeeded("Mac OS X", Map.of("JAVA_STARTED_ON_FIRST_THREAD_7", "1"), 7))
                .isFalse();
        assertThat(FirstThread.relaunchNeeded("Mac OS X", Map.of("RIPPLEWING_RELAUNCHED", "1"), 7))
                .isFalse();
        assertThat(FirstThread.relaunchNeeded("Linux", Map.of(), 7)).isFalse();
        assertThat(FirstThread.relaunchNeeded("Windows 11", Map.of(), 7)).isFalse();
    }

    @Test
    void theCommandKeepsOptionsAndArguments() {
        assertThat(FirstThread.command(
                        JAVA, List.of("-Xmx1g"), "/My Apps/r.jar", "Main", List.of("--scene", "a b.toml")))
                .containsExactly(
                        "java", "-XstartOnFirstThread", "-Xmx1g", "-jar", "/My Apps/r.jar", "--scene", "a b.toml");
        assertThat(FirstThread.command(JAVA, List.of(), "classes:lwjgl.jar", "Main", List.of()))
                .containsExactly("java", "-XstartOnFirstThread", "-cp", "classes:lwjgl.jar", "Main");
    }

    /** Told that it is on a Mac, and to ignore the flag that only a Mac knows, the jar really relaunches itself. */
    @Test
    @GpuTest
    void theSecondLaunchesMessageAndStatusComeThrough() {
        Program.Outcome outcome = Program.jar("--set", "no such=1")
                .jvmOption("-Dos.name=Mac OS X")
                .jvmOption("-XX:+IgnoreUnrecognizedVMOptions")
                .jvmOption("-XX:+PrintCommandLineFlags")
                .run();
        assertThat(outcome.out().lines()).as("a line of flags from each launch").hasSize(2);
        assertThat(outcome.err().lines()).singleElement().asString().contains("--set no such=1");
        assertThat(outcome.status()).isEqualTo(2);
    }
}
