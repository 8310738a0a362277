package camp.nextstep.edu.missionutils;

import java.time.LocalDateTime;

/** Tells the real time, which is not scripted. */
public class DateTimes {
    private DateTimes() {
    }

    public static LocalDateTime now() {
        return LocalDateTime.now();
    }
}
