package kata;

import java.io.FileOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.HashSet;
import java.util.Set;

/** Tells kata check what the program has used of its scene, and what it has thrown. */
public final class Receipt {
    private static final Set<String> NOTED = new HashSet<>();

    private Receipt() {
    }

    public static synchronized void note(String line) {
        String path = System.getenv("KATA_DRAWS_RECEIPT");
        if (path == null || NOTED.size() >= 100 || !NOTED.add(line)) {
            return;
        }
        try (FileOutputStream receipt = new FileOutputStream(path, true)) {
            receipt.write((line + "\n").getBytes(StandardCharsets.UTF_8));
        } catch (IOException unwritable) {
            // The game goes on without one.
        }
    }

    /** A stack trace does not show that an exception of the learner's own is an IllegalArgumentException. */
    static final class OfUncaught implements Thread.UncaughtExceptionHandler {
        @Override
        public void uncaughtException(Thread thread, Throwable thrown) {
            for (Class<?> kind = thrown.getClass(); kind != Object.class; kind = kind.getSuperclass()) {
                note("threw " + kind.getSimpleName());
            }
            System.err.print("Exception in thread \"" + thread.getName() + "\" ");
            thrown.printStackTrace();
        }
    }
}
