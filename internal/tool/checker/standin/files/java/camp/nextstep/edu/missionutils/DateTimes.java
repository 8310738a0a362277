package camp.nextstep.edu.missionutils;

import java.time.LocalDateTime;
import kata.Receipt;

/** Tells the time in KATA_NOW, or else the real time. */
public class DateTimes {
    private DateTimes() {
    }

    public static LocalDateTime now() {
        Receipt.note("now");
        String scripted = System.getenv("KATA_NOW");
        return scripted == null ? LocalDateTime.now() : LocalDateTime.parse(scripted);
    }
}
