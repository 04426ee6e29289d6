package dev.ripplewing.cli;

import java.io.PrintStream;
import java.io.Writer;

/** Hands text to a standard stream, which knows the console's encoding. On Windows that is not Java's default one. */
final class StreamWriter extends Writer {
    private final PrintStream stream;

    StreamWriter(PrintStream stream) {
        this.stream = stream;
    }

    @Override
    public void write(char[] text, int offset, int length) {
        stream.print(new String(text, offset, length));
    }

    @Override
    public void flush() {
        stream.flush();
    }

    @Override
    public void close() {
        flush();
    }
}
