package camp.nextstep.edu.missionutils;

import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import kata.Receipt;

/** Can be changed, as the library's list can. It notes a change, since the course's tests would refuse one. */
final class WatchedList extends AbstractList<Integer> {
    private final List<Integer> numbers;

    WatchedList(Collection<Integer> numbers) {
        this.numbers = new ArrayList<>(numbers);
    }

    @Override
    public Integer get(int index) {
        return numbers.get(index);
    }

    @Override
    public int size() {
        return numbers.size();
    }

    @Override
    public Integer set(int index, Integer number) {
        return changing().set(index, number);
    }

    @Override
    public void add(int index, Integer number) {
        changing().add(index, number);
    }

    @Override
    public Integer remove(int index) {
        return changing().remove(index);
    }

    private List<Integer> changing() {
        Receipt.note("changed-list");
        return numbers;
    }
}
