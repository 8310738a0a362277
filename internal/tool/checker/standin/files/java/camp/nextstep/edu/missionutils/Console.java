package camp.nextstep.edu.missionutils;

import java.util.Scanner;

/** Reads lines as mission-utils 1.2.0 does. The end of input is a NoSuchElementException. */
public class Console {
    private static Scanner input;

    private Console() {
    }

    public static String readLine() {
        input = input == null ? new Scanner(System.in) : input;
        return input.nextLine();
    }

    /** Closes System.in too, so that nothing can be read afterwards. */
    public static void close() {
        Scanner open = input;
        input = null;
        if (open != null) {
            open.close();
        }
    }
}
