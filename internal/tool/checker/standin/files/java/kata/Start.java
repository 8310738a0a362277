package kata;

import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.Arrays;

/** Starts the class that its argument names, with the signals on. This is quicker than loading an agent. */
public final class Start {
    public static void main(String[] args) throws Throwable {
        Signals.premain("");
        Method main = Class.forName(args[0]).getMethod("main", String[].class);
        main.setAccessible(true);
        try {
            main.invoke(null, (Object) new String[0]);
        } catch (InvocationTargetException wrapper) {
            throw endingAt(wrapper.getCause(), args[0]);
        }
    }

    // A stack trace should end at the learner's main, as it does at a console.
    private static Throwable endingAt(Throwable thrown, String mainClass) {
        StackTraceElement[] frames = thrown.getStackTrace();
        for (int end = frames.length; end > 0; end--) {
            if (frames[end - 1].getClassName().equals(mainClass)) {
                thrown.setStackTrace(Arrays.copyOf(frames, end));
                break;
            }
        }
        return thrown;
    }
}
