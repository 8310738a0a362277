import camp.nextstep.edu.missionutils.Randoms;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Makes the calls that its arguments name, prints what each returns, and catches all that it can. */
public class Calls {
    public static void main(String[] calls) {
        Runtime.getRuntime().addShutdownHook(new Thread(() -> System.out.println("end")));
        for (String call : calls) {
            try {
                System.out.println(make(call.split(" ")).toString().replaceAll("[\\[\\],]", ""));
            } catch (Throwable refusal) {
                System.out.println(refusal instanceof IllegalArgumentException ? "refused" : refusal);
            }
        }
    }

    private static Object make(String[] words) {
        List<String> texts = Arrays.asList(words).subList(1, words.length);
        if (words[0].equals("shuffle")) {
            return Randoms.shuffle(texts);
        }
        List<Integer> numbers = new ArrayList<>();
        texts.forEach(text -> numbers.add(Integer.valueOf(text)));
        switch (words[0]) {
            case "range":
                return Randoms.pickNumberInRange(numbers.get(0), numbers.get(1));
            case "unique":
                return Randoms.pickUniqueNumbersInRange(numbers.get(0), numbers.get(1), numbers.get(2));
            default:
                return Randoms.pickNumberInList(numbers);
        }
    }
}
