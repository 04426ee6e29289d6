package dev.ripplewing.cli;

import dev.ripplewing.DeviceException;
import dev.ripplewing.gpu.DeviceChoice;
import dev.ripplewing.gpu.GpuException;
import dev.ripplewing.gpu.Shutdown;
import dev.ripplewing.scene.BadInputException;
import dev.ripplewing.scene.InputFiles;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.lwjgl.system.Configuration;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.UnmatchedArgumentException;

/** Picks the command, and turns failures into a message and an exit status. */
@Command(
        name = "ripplewing",
        description = "Water ripples, shockwaves and butterflies, on Vulkan. With no command, runs the demo.",
        mixinStandardHelpOptions = true,
        scope = ScopeType.INHERIT,
        versionProvider = Main.Version.class,
        subcommands = {
            DemoCommand.class,
            RenderCommand.class,
            BenchCommand.class,
            ReportCommand.class,
            DevicesCommand.class,
            SettingsCommand.class
        })
public final class Main {
    private static final int COULD_NOT_FINISH = 1;
    private static final int BAD_INPUT = 2;
    private static final int NATIVE_STACK_KILOBYTES = 512;

    static final class Version implements CommandLine.IVersionProvider {
        @Override
        public String[] getVersion() {
            return new String[] {"Ripplewing " + Main.class.getPackage().getImplementationVersion()};
        }
    }

    private Main() {}

    public static void main(String[] args) {
        Configuration.STACK_SIZE.set(NATIVE_STACK_KILOBYTES);
        System.setProperty("joml.nounsafe", "true"); // JDK 24 and later warn of every use of sun.misc.Unsafe
        NativesFolder.claim();
        CacheFolder.setProperty();
        int status = Shutdown.orderly(() -> run(
                args,
                new PrintWriter(new StreamWriter(System.out), true),
                new PrintWriter(new StreamWriter(System.err), true)));
        System.exit(status);
    }

    static int run(String[] args, PrintWriter out, PrintWriter err) {
        CommandLine line = new CommandLine(new Main())
                .setOut(out)
                .setErr(err)
                .registerConverter(Path.class, Main::path)
                .setExpandAtFiles(false)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setOverwrittenOptionsAllowed(true)
                .setParameterExceptionHandler((e, given) -> badFlag(e, err))
                .setExecutionExceptionHandler((e, command, parsed) -> fail(e, err));
        WarningPrinter warnings = WarningPrinter.attach(err);
        try {
            return line.execute(withCommand(args));
        } catch (LinkageError | OutOfMemoryError e) {
            return fail(e, err);
        } finally {
            warnings.close();
        }
    }

    private static String[] withCommand(String[] args) {
        boolean named = args.length > 0
                && (!args[0].startsWith("-")
                        || List.of("-h", "--help", "-V", "--version").contains(args[0]));
        return named ? args : Stream.concat(Stream.of("demo"), Stream.of(args)).toArray(String[]::new);
    }

    private static Path path(String name) {
        try {
            return InputFiles.workingFolder().resolve(name);
        } catch (InvalidPathException e) {
            throw new CommandLine.TypeConversionException(
                    BadInputException.of(e).getMessage());
        }
    }

    private static int badFlag(ParameterException e, PrintWriter err) {
        err.println("ripplewing: " + e.getMessage());
        if (e.getValue() != null && e.getValue().matches("-?\\d+,\\d+")) {
            err.println("Write decimals with a point, not a comma.");
        }
        UnmatchedArgumentException.printSuggestions(e, err);
        err.println("See " + e.getCommandLine().getCommandSpec().qualifiedName() + " --help.");
        return BAD_INPUT;
    }

    private static int fail(Throwable e, PrintWriter err) {
        if (e instanceof BadInputException || e instanceof DeviceChoice.UnknownDevice) {
            err.println("ripplewing: " + e.getMessage());
            return BAD_INPUT;
        } else if (e instanceof GpuException
                || e instanceof DeviceException
                || e instanceof UncheckedIOException
                || e instanceof Readback.NotFiniteException
                || e instanceof Shutdown.Requested) {
            err.println("ripplewing: " + e.getMessage());
        } else if (e instanceof OutOfMemoryError) {
            err.println("ripplewing: out of memory. Use a smaller water.grid or --size, or give Java more with -Xmx");
        } else if (e instanceof LinkageError) {
            err.println("ripplewing: a native library could not be loaded (" + e.getMessage()
                    + "). If programs cannot run from "
                    + "the temporary folder, name another with java -Dorg.lwjgl.system.SharedLibraryExtractPath=DIR");
        } else {
            err.println("ripplewing: this is a bug. Please report it, with what follows.");
            e.printStackTrace(err);
        }
        return COULD_NOT_FINISH;
    }
}
