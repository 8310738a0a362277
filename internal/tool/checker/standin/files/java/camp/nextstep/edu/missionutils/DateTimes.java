package camp.nextstep.edu.missionutils;

import java.time.LocalDateTime;
import kata.Receipt;
import kata.Scene;

/** Tells the time in KATA_NOW, or else the real time. */
public class DateTimes {
    private DateTimes() {
    }

    public static LocalDateTime now() {
        Receipt.note("now");
        String scripted = Scene.get("KATA_NOW");
        return scripted == null ? LocalDateTime.now() : LocalDateTime.parse(scripted);
    }
}
