package camp.nextstep.edu.missionutils;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;

/** Hands out the values in KATA_DRAWS, and halts the program if the next one does not suit the call. */
final class Draws {
    private static final String SCRIPT = System.getenv("KATA_DRAWS");
    static final boolean ARE_SCRIPTED = SCRIPT != null;
    private static final String[] VALUES = !ARE_SCRIPTED || SCRIPT.isEmpty() ? new String[0] : SCRIPT.split(",", -1);
    private static int used;

    private Draws() {
    }

    static int between(String call, int first, int last) {
        String draw = next(call);
        if (!draw.matches("-?[0-9]{1,18}") || Long.parseLong(draw) < first || Long.parseLong(draw) > last) {
            halt(call + " cannot return " + draw + ", which is out of its range");
        }
        return Integer.parseInt(draw);
    }

    static int indexIn(String call, List<?> elements) {
        String draw = next(call);
        for (int i = 0; i < elements.size(); i++) {
            if (String.valueOf(elements.get(i)).equals(draw)) {
                return i;
            }
        }
        halt(call + " cannot return " + draw + ", which is not among the elements that it has left");
        return -1;
    }

    private static synchronized String next(String call) {
        if (used == VALUES.length) {
            halt(call + " needs draw " + (used + 1) + ", but none is left");
        }
        if (used == 0) {
            leaveReceipt();
        }
        return VALUES[used++].trim();
    }

    // The file tells kata check that the program's random calls come here.
    private static void leaveReceipt() {
        String path = System.getenv("KATA_DRAWS_RECEIPT");
        try {
            if (path != null) {
                new FileOutputStream(path).close();
            }
        } catch (IOException unwritable) {
            // Only a note in the report depends on it.
        }
    }

    // Unlike an exception or System.exit, halt runs no catch, finally or shutdown hook.
    static void halt(String cause) {
        try {
            System.out.flush();
            new FileOutputStream(FileDescriptor.err).write(("KATA_DRAWS: " + cause + "\n").getBytes(StandardCharsets.UTF_8));
        } catch (IOException closed) {
            // The exit status still tells of the fault.
        }
        Runtime.getRuntime().halt(70);
    }
}
