package dev.ripplewing.testing;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** Another process: the finished jar, a class of the tests, or any command. */
public final class Program {
    /** {@code mvn package} builds it. */
    public static final Path JAR = Path.of("target", "ripplewing.jar").toAbsolutePath();

    private static final String JAVA =
            Path.of(System.getProperty("java.home"), "bin", "java").toString();
    /** These processes end before the optimising compiler would repay its time. */
    private static final String QUICK_START = "-XX:TieredStopAtLevel=1";

    private static final Duration PATIENCE = Duration.ofMinutes(4);

    public record Outcome(int status, String out, String err) {}

    private final ProcessBuilder builder;

    private Program(List<String> start, String[] args) {
        List<String> command = new ArrayList<>(start);
        command.addAll(List.of(args));
        builder = new ProcessBuilder(command);
        // The JVM announces these on standard error.
        builder.environment().keySet().removeAll(List.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS"));
        builder.environment()
                .put("RIPPLEWING_CACHE", JAR.resolveSibling("test-cache").toString());
    }

    public static Program jar(String... args) {
        assertThat(JAR).as("the jar, which `mvn package` builds").exists();
        return new Program(List.of(JAVA, QUICK_START, "-jar", JAR.toString()), args);
    }

    /** A class or a source file, on the class path of the tests. */
    public static Program java(String main, String... args) {
        return javaOn(System.getProperty("java.class.path"), main, args);
    }

    public static Program javaOn(String classPath, String main, String... args) {
        return new Program(
                List.of(JAVA, QUICK_START, "--enable-native-access=ALL-UNNAMED", "-cp", classPath, main), args);
    }

    public static Program command(String... words) {
        return new Program(List.of(), words);
    }

    public Program jvmOption(String option) {
        builder.command().add(1, option);
        return this;
    }

    /** Starts it through another command, such as a shell that sets a limit. */
    public Program under(String... words) {
        builder.command().addAll(0, List.of(words));
        return this;
    }

    public Program env(String name, String value) {
        builder.environment().put(name, value);
        return this;
    }

    public Program withoutEnv(String... names) {
        builder.environment().keySet().removeAll(List.of(names));
        return this;
    }

    public Program in(Path folder) {
        builder.directory(folder.toFile());
        return this;
    }

    /** Runs to the end. */
    public Outcome run() {
        try (Running running = start()) {
            return running.await();
        }
    }

    public Running start() {
        try {
            return new Running(builder);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Closing it kills the process if it still runs. */
    public static final class Running implements AutoCloseable {
        private final Path out = Files.createTempFile("ripplewing", ".out");
        private final Path err = Files.createTempFile("ripplewing", ".err");
        private final Process process;

        private Running(ProcessBuilder builder) throws IOException {
            process = builder.redirectOutput(out.toFile())
                    .redirectError(err.toFile())
                    .start();
        }

        public Process process() {
            return process;
        }

        /** Standard output so far. */
        public String out() {
            return read(out);
        }

        public String err() {
            return read(err);
        }

        public Outcome await() {
            try {
                assertThat(process.waitFor(PATIENCE.toSeconds(), TimeUnit.SECONDS))
                        .as("the process ended. It wrote: %s", err())
                        .isTrue();
            } catch (InterruptedException e) {
                throw new AssertionError("interrupted. The process wrote: " + err(), e);
            }
            return new Outcome(process.exitValue(), out(), err());
        }

        @Override
        public void close() {
            process.destroyForcibly();
            out.toFile().deleteOnExit();
            err.toFile().deleteOnExit();
        }

        private static String read(Path file) {
            try {
                return Files.readString(file);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }
}
