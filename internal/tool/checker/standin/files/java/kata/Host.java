package kata;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.net.URLDecoder;
import java.util.Base64;
import java.util.concurrent.Semaphore;

/** Plays one game after another, each in a new class loader. shared.go, in kata's package process, has the protocol. */
public final class Host {
    private static final PrintStream OUT = System.out;
    private static final PrintStream ERR = System.err;
    private static final BufferedReader COMMANDS = new BufferedReader(new InputStreamReader(System.in));

    private static long bytesRead;
    private static String[] command;

    public static void main(String[] args) throws Exception {
        Signals.send(OUT, "loaded");
        for (readCommand(); ; ) {
            for (String variable : command[1].split("&")) {
                String[] parts = variable.split("=");
                System.clearProperty(parts[0]);
                if (parts.length > 1) {
                    System.setProperty(parts[0], URLDecoder.decode(parts[1], "UTF-8"));
                }
            }
            new Game(args[0]).play();
        }
    }

    private static void readCommand() throws IOException {
        Signals.send(OUT, "reading " + bytesRead);
        String line = COMMANDS.readLine();
        if (line == null) {
            Runtime.getRuntime().halt(0);
        }
        bytesRead += line.length() + 1;
        command = line.split(" ");
    }

    private static void wantOwnProcess() {
        Signals.send(OUT, "alone");
        Runtime.getRuntime().halt(0);
    }

    /** A game may close its streams. */
    private static PrintStream screen(PrintStream shared) throws IOException {
        FilterOutputStream lent = new FilterOutputStream(shared) {
            @Override
            public void write(byte[] bytes, int offset, int length) {
                shared.write(bytes, offset, length);
            }

            @Override
            public void close() {
                shared.flush();
            }
        };
        return new PrintStream(new BufferedOutputStream(lent), true, System.getProperty("stdout.encoding", "UTF-8"));
    }

    /** A game is its own keyboard, so it takes the commands for as long as it is being played. */
    private static final class Game extends InputStream implements Runnable {
        private final Thread thread = new Thread(new ThreadGroup("main"), this, "main");
        private final Semaphore isDropped = new Semaphore(0);
        private final String mainClass;
        private ByteArrayInputStream typed = new ByteArrayInputStream(new byte[0]);
        private boolean isInputOver;

        Game(String mainClass) {
            this.mainClass = mainClass;
        }

        /** Returns once the next game is asked for. */
        void play() throws IOException {
            String[] paths = System.getProperty("java.class.path").split(File.pathSeparator);
            URL[] urls = new URL[paths.length];
            for (int i = 0; i < paths.length; i++) {
                urls[i] = new File(paths[i]).getCanonicalFile().toURI().toURL();
            }
            thread.setContextClassLoader(new URLClassLoader(urls, ClassLoader.getSystemClassLoader().getParent()));
            System.setIn(new BufferedInputStream(this));
            System.setOut(screen(OUT));
            System.setErr(screen(ERR));
            thread.start();
            isDropped.acquireUninterruptibly();
        }

        @Override
        public void run() {
            try {
                int status = runMain();
                checkAlone();
                Signals.send(OUT, "ended " + status);
                readCommand();
                isDropped.release();
            } catch (Throwable ours) {
                wantOwnProcess();
            }
        }

        private int runMain() throws ReflectiveOperationException {
            Method start = thread.getContextClassLoader().loadClass("kata.Start").getMethod("start", String.class);
            try {
                start.invoke(null, mainClass);
                return 0;
            } catch (InvocationTargetException wrapper) {
                Thread.getDefaultUncaughtExceptionHandler().uncaughtException(thread, wrapper.getCause());
                return 1;
            }
        }

        private void checkAlone() {
            if (Thread.currentThread() != thread || Thread.activeCount() > 1) {
                wantOwnProcess();
            }
        }

        @Override
        public int available() {
            return typed.available();
        }

        @Override
        public int read() throws IOException {
            byte[] one = new byte[1];
            return read(one, 0, 1) < 0 ? -1 : one[0] & 0xff;
        }

        @Override
        public int read(byte[] into, int offset, int length) throws IOException {
            while (typed.available() == 0 && !isInputOver) {
                checkAlone();
                System.out.flush();
                readCommand();
                if (command[0].equals("type")) {
                    typed = new ByteArrayInputStream(Base64.getDecoder().decode(command[1]));
                } else if (command[0].equals("end")) {
                    isInputOver = true;
                } else {
                    // It sleeps for good, since an exception would run its catch and finally blocks.
                    isDropped.release();
                    new Semaphore(0).acquireUninterruptibly();
                }
            }
            return typed.read(into, offset, length);
        }
    }
}
