package camp.nextstep.edu.missionutils;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;

/** Returns the draws in KATA_DRAWS, or random values without it. It refuses the arguments that mission-utils refuses. */
public class Randoms {
    private static final Random RANDOM = new Random();

    private Randoms() {
    }

    public static int pickNumberInRange(int first, int last) {
        checkRange(first, last);
        return next("pickNumberInRange(" + first + ", " + last + ")", first, last);
    }

    public static int pickNumberInList(List<Integer> numbers) {
        require(!numbers.isEmpty(), "the list is empty");
        return numbers.get(Draws.ARE_SCRIPTED ? Draws.indexIn("pickNumberInList", numbers) : RANDOM.nextInt(numbers.size()));
    }

    public static List<Integer> pickUniqueNumbersInRange(int first, int last, int count) {
        checkRange(first, last);
        require(count >= 0 && count <= last - first + 1, "the range does not have " + count + " numbers");
        String call = "pickUniqueNumbersInRange(" + first + ", " + last + ", " + count + ")";
        Set<Integer> picked = new LinkedHashSet<>();
        while (picked.size() < count) {
            int number = next(call, first, last);
            if (!picked.add(number) && Draws.ARE_SCRIPTED) {
                Draws.halt(call + " cannot return " + number + " twice");
            }
        }
        return new ArrayList<>(picked);
    }

    /** Returns a new list, and leaves the given one as it is. */
    public static <T> List<T> shuffle(List<T> list) {
        List<T> rest = new ArrayList<>(list);
        if (!Draws.ARE_SCRIPTED) {
            Collections.shuffle(rest, RANDOM);
            return rest;
        }
        List<T> shuffled = new ArrayList<>();
        while (!rest.isEmpty()) {
            shuffled.add(rest.remove(Draws.indexIn("shuffle", rest)));
        }
        return shuffled;
    }

    private static int next(String call, int first, int last) {
        return Draws.ARE_SCRIPTED ? Draws.between(call, first, last) : first + RANDOM.nextInt(last - first + 1);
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
