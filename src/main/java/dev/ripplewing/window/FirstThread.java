package dev.ripplewing.window;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** macOS lets only a process's first thread open windows, and Java runs {@code main} there only if asked at launch. */
public final class FirstThread {
    private static final String FLAG = "-XstartOnFirstThread";

    /** Set for the second launch, so that a JVM which ignores the flag is not launched for ever. */
    private static final String RELAUNCHED = "RIPPLEWING_RELAUNCHED";

    private FirstThread() {}

    public static boolean relaunchNeeded() {
        return relaunchNeeded(
                System.getProperty("os.name"),
                System.getenv(),
                ProcessHandle.current().pid());
    }

    /** Runs this program again with the flag, on the same standard streams, and returns its exit status. */
    public static int relaunch(Class<?> main, List<String> arguments) {
        return run(command(
                Path.of(System.getProperty("java.home"), "bin", "java"),
                ManagementFactory.getRuntimeMXBean().getInputArguments(),
                System.getProperty("java.class.path"),
                main.getName(),
                arguments));
    }

    static boolean relaunchNeeded(String system, Map<String, String> environment, long pid) {
        return system.startsWith("Mac")
                && !"1".equals(environment.get("JAVA_STARTED_ON_FIRST_THREAD_" + pid))
                && !environment.containsKey(RELAUNCHED);
    }

    /** A lone jar is started with -jar again, or its manifest's grants of native access would be lost. */
    static List<String> command(
            Path java, List<String> options, String classPath, String main, List<String> arguments) {
        boolean loneJar = classPath.endsWith(".jar") && !classPath.contains(":");
        List<String> program = loneJar ? List.of("-jar", classPath) : List.of("-cp", classPath, main);
        return Stream.of(List.of(java.toString(), FLAG), options, program, arguments)
                .flatMap(List::stream)
                .toList();
    }

    static int run(List<String> command) {
        ProcessBuilder builder = new ProcessBuilder(command).inheritIO();
        builder.environment().put(RELAUNCHED, "1");
        try {
            Process child = builder.start();
            // A SIGTERM reaches only this process. Passed on, it lets the child shut down in order.
            Runtime.getRuntime().addShutdownHook(new Thread(child::destroy));
            return child.onExit().join().exitValue();
        } catch (IOException e) {
            throw new UncheckedIOException("could not start Java again. Start it yourself with java " + FLAG, e);
        }
    }
}
