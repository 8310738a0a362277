package kata;

import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;

/** Starts the class that its argument names, with the signals on. This is quicker than loading an agent. */
public final class Start {
    public static void main(String[] args) throws Throwable {
        Signals.premain("");
        start(args[0]);
    }

    /** Does as the launcher of JDK 25. The checker names only a class that this JDK's own launcher would start. */
    public static void start(String mainClass) throws Throwable {
        Thread.setDefaultUncaughtExceptionHandler(new Receipt.OfUncaught());
        Class<?> program = Class.forName(mainClass);
        Method main = mainOf(program);
        main.setAccessible(true);
        try {
            Object instance = null;
            if (!Modifier.isStatic(main.getModifiers())) {
                Constructor<?> constructor = program.getDeclaredConstructor();
                constructor.setAccessible(true);
                instance = constructor.newInstance();
            }
            main.invoke(instance, main.getParameterCount() == 0 ? new Object[0] : new Object[] {new String[0]});
        } catch (InvocationTargetException wrapper) {
            Set<Throwable> seen = new HashSet<>();
            for (Throwable cause = wrapper.getCause(); cause != null && seen.add(cause); cause = cause.getCause()) {
                endAt(mainClass, cause);
            }
            throw wrapper.getCause();
        }
    }

    private static Method mainOf(Class<?> program) throws NoSuchMethodException {
        try {
            Method main = program.getDeclaredMethod("main", String[].class);
            if (!Modifier.isPrivate(main.getModifiers()) && main.getReturnType() == void.class) {
                return main;
            }
        } catch (NoSuchMethodException none) {
            // Then it has one without parameters.
        }
        return program.getDeclaredMethod("main");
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
