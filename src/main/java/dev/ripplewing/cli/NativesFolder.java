package dev.ripplewing.cli;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.lwjgl.system.Configuration;

/**
 * Gives each running copy its own folder for LWJGL's native libraries. In a shared one, copies that start together, as
 * the parts of a split render do, load each other's half-written files and crash. The folders are numbered and used
 * again, because Windows cannot delete a library that is loaded.
 */
final class NativesFolder {
    /** Open until the process ends: a channel that is collected gives up its lock. */
    private static final List<FileChannel> LOCKS = new ArrayList<>();

    private NativesFolder() {}

    static void claim() {
        try {
            for (int number = 0; ; number++) {
                String name = "ripplewing-" + System.getProperty("user.name") + "-" + number;
                FileChannel lock =
                        FileChannel.open(Path.of(System.getProperty("java.io.tmpdir"), name + ".lock"), CREATE, WRITE);
                if (lock.tryLock() != null) {
                    LOCKS.add(lock);
                    Configuration.SHARED_LIBRARY_EXTRACT_DIRECTORY.set(name);
                    return;
                }
                lock.close();
            }
        } catch (IOException | InvalidPathException e) {
            // With no temporary folder to write in, LWJGL looks for another place by itself.
        }
    }
}
