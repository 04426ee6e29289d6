package dev.ripplewing.testing;

import java.util.ArrayList;
import java.util.List;
import java.util.logging.Handler;
import java.util.logging.LogRecord;
import java.util.logging.Logger;

/** Collects the library's notices. */
public final class Warnings {
    private Warnings() {}

    /** Those that {@code work} gives rise to, in order. They are not printed. */
    public static List<String> during(Runnable work) {
        List<String> messages = new ArrayList<>();
        Logger logger = Logger.getLogger("ripplewing");
        Handler handler = new Handler() {
            @Override
            public void publish(LogRecord record) {
                messages.add(record.getMessage());
            }

            @Override
            public void flush() {}

            @Override
            public void close() {}
        };
        boolean printed = logger.getUseParentHandlers();
        logger.setUseParentHandlers(false);
        logger.addHandler(handler);
        try {
            work.run();
        } finally {
            logger.removeHandler(handler);
            logger.setUseParentHandlers(printed);
        }
        return messages;
    }
}
