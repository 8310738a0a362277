package kata;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;

/** Takes the place of System.in, and tells kata check when the program is about to wait for input. */
public final class Signals extends FilterInputStream {
    private static final boolean ARE_WANTED = System.getenv("KATA_SIGNALS") != null;
    private static final PrintStream OUT = new PrintStream(new FileOutputStream(FileDescriptor.out));
    private static final PrintStream ERR = new PrintStream(new FileOutputStream(FileDescriptor.err));

    private long bytesRead;

    private Signals(InputStream keyboard) {
        super(keyboard);
    }

    /** The JVM calls this when the stand-in is given as an agent. */
    public static void premain(String options) {
        if (ARE_WANTED) {
            send(ERR, "loaded");
            Thread.setDefaultUncaughtExceptionHandler(new Receipt.OfUncaught());
            System.setIn(new Signals(System.in));
        }
    }

    static void send(PrintStream stream, String words) {
        stream.print("\033_kata:" + words + "\033\\");
        stream.flush();
    }

    @Override
    public int read() throws IOException {
        byte[] one = new byte[1];
        return read(one, 0, 1) < 0 ? -1 : one[0] & 0xff;
    }

    @Override
    public int read(byte[] into, int offset, int length) throws IOException {
        if (length > 0 && in.available() == 0) {
            System.out.flush();
            // Another thread may have more to print, and a launcher such as Gradle reads ahead on one.
            send(OUT, Thread.activeCount() == 1 ? "reading " + bytesRead : "reading-among-threads");
        }
        int size = in.read(into, offset, length);
        bytesRead += Math.max(size, 0);
        return size;
    }

    @Override
    public long skip(long length) throws IOException {
        long size = in.skip(length);
        bytesRead += size;
        return size;
    }

    @Override
    public boolean markSupported() {
        return false;
    }
}
