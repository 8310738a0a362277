package camp.nextstep.edu.missionutils;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.ThreadLocalRandom;
import kata.Receipt;
import kata.Scene;

/** Hands out the values of one variable in order, and halts the program if the next one does not suit the call. */
final class Script {
    static final Script DRAWS = new Script("KATA_DRAWS", ",", "draw");
    static final Script SHUFFLES = new Script("KATA_SHUFFLES", ";", "shuffle");
    private static long seed = Long.parseLong(Objects.toString(Scene.get("KATA_SEED"), "0"));

    final boolean isSet;
    private final String[] values;
    private final String unit;
    private int used;

    private Script(String variable, String separator, String unit) {
        String text = Scene.get(variable);
        this.isSet = text != null;
        this.values = !isSet || text.isEmpty() ? new String[0] : text.split(separator, -1);
        this.unit = unit;
    }

    /** Tells whether the next value must come from here. With a seed, the script may run out. */
    synchronized boolean serves() {
        return isSet && (seed == 0 || used < values.length);
    }

    synchronized String next(String call) {
        if (used == values.length) {
            halt(call + " needs " + unit + " " + (used + 1) + ", but none is left");
        }
        Receipt.note(unit);
        return values[used++].trim();
    }

    /** After the script this is Park and Miller's generator, since every language gets the same numbers from it. */
    static synchronized int below(int bound) {
        if (seed == 0) {
            return ThreadLocalRandom.current().nextInt(bound);
        }
        seed = seed * 48271 % 2147483647;
        return (int) (seed % bound);
    }

    static int between(String call, int first, int last) {
        if (!DRAWS.serves()) {
            return first + below(last - first + 1);
        }
        String draw = DRAWS.next(call);
        if (!draw.matches("-?[0-9]{1,18}") || Long.parseLong(draw) < first || Long.parseLong(draw) > last) {
            halt(call + " cannot return " + draw + ", which is out of its range");
        }
        return Integer.parseInt(draw);
    }

    static int indexIn(String call, List<?> elements) {
        return DRAWS.serves() ? find(call, DRAWS.next(call), elements) : below(elements.size());
    }

    static int find(String call, String value, List<?> elements) {
        for (int i = 0; i < elements.size(); i++) {
            if (String.valueOf(elements.get(i)).equals(value)) {
                return i;
            }
        }
        halt(call + " cannot return " + value + ", which is not among the elements that it has left");
        return -1;
    }

    static void noteDraw(String method, int first, int last) {
        Receipt.note("draw");
        Receipt.note("call " + method);
        Receipt.note("range " + first + " " + last);
    }

    // Unlike an exception or System.exit, halt runs no catch, finally or shutdown hook.
    static void halt(String cause) {
        byte[] line = ("KATA_DRAWS: " + cause + "\n").getBytes(StandardCharsets.UTF_8);
        try {
            System.out.flush();
            new FileOutputStream(FileDescriptor.err).write(line);
        } catch (IOException closed) {
            // The exit status still tells of the fault.
        }
        Runtime.getRuntime().halt(70);
    }
}
