package camp.nextstep.edu.missionutils;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import kata.Receipt;

/** Returns what the scenario has scripted, or else random values. It refuses what mission-utils refuses. */
public class Randoms {
    private Randoms() {
    }

    public static int pickNumberInRange(int first, int last) {
        checkRange(first, last);
        Script.noteDraw("pickNumberInRange", first, last);
        return Script.between("pickNumberInRange(" + first + ", " + last + ")", first, last);
    }

    public static int pickNumberInList(List<Integer> numbers) {
        require(!numbers.isEmpty(), "the list is empty");
        Script.noteDraw("pickNumberInList", Collections.min(numbers), Collections.max(numbers));
        return numbers.get(Script.indexIn("pickNumberInList", numbers));
    }

    public static List<Integer> pickUniqueNumbersInRange(int first, int last, int count) {
        checkRange(first, last);
        require(count >= 0 && count <= last - first + 1, "the range does not have " + count + " numbers");
        String call = "pickUniqueNumbersInRange(" + first + ", " + last + ", " + count + ")";
        Set<Integer> picked = new LinkedHashSet<>();
        Script.noteDraw("pickUniqueNumbersInRange", first, last);
        while (picked.size() < count) {
            picked.add(Script.between(call, first, last));
        }
        return new WatchedList(picked);
    }

    /** Returns a new list, and leaves the given one as it is. */
    public static <T> List<T> shuffle(List<T> list) {
        Receipt.note("shuffle");
        Receipt.note("call shuffle");
        List<T> rest = new ArrayList<>(list);
        List<T> shuffled = new ArrayList<>();
        if (Script.SHUFFLES.serves()) {
            for (String first : Script.SHUFFLES.next("shuffle").split(",")) {
                shuffled.add(rest.remove(Script.find("shuffle", named(first, list), rest)));
            }
            shuffled.addAll(rest);
            return shuffled;
        }
        while (!rest.isEmpty()) {
            int next = Script.SHUFFLES.isSet ? Script.below(rest.size()) : Script.indexIn("shuffle", rest);
            shuffled.add(rest.remove(next));
        }
        return shuffled;
    }

    /** Turns a place, such as #2, into the text of the element that is there. Any other value names itself. */
    private static String named(String value, List<?> list) {
        for (int i = 0; i < list.size(); i++) {
            if (value.equals("#" + (i + 1))) {
                return String.valueOf(list.get(i));
            }
        }
        return value;
    }

    private static void checkRange(int first, int last) {
        require(first <= last, "the range starts after its end");
        require(last < Integer.MAX_VALUE && (long) last - first < Integer.MAX_VALUE, "the range is too large");
    }

    private static void require(boolean holds, String otherwise) {
        if (!holds) {
            throw new IllegalArgumentException(otherwise);
        }
    }
}
