package kata;

import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;

/** Starts the class that its argument names, with the signals on. This is quicker than loading an agent. */
public final class Start {
    public static void main(String[] args) throws Throwable {
        Signals.premain("");
        Method main = Class.forName(args[0]).getMethod("main", String[].class);
        main.setAccessible(true);
        try {
            main.invoke(null, (Object) new String[0]);
        } catch (InvocationTargetException wrapper) {
            Set<Throwable> seen = new HashSet<>();
            for (Throwable cause = wrapper.getCause(); cause != null && seen.add(cause); cause = cause.getCause()) {
                endAt(args[0], cause);
            }
            throw wrapper.getCause();
        }
    }

    // A stack trace should end at the learner's main, as it does at a console.
    private static void endAt(String mainClass, Throwable thrown) {
        StackTraceElement[] frames = thrown.getStackTrace();
        for (int end = frames.length; end > 0; end--) {
            if (frames[end - 1].getClassName().equals(mainClass)) {
                thrown.setStackTrace(Arrays.copyOf(frames, end));
                return;
            }
        }
    }
}
