package camp.nextstep.edu.missionutils;

import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.function.Predicate;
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
        modCount++; // so that a loop over the list throws, as over the library's
        changing().add(index, number);
    }

    @Override
    public Integer remove(int index) {
        modCount++;
        return changing().remove(index);
    }

    // The tests' list refuses these even if they would change nothing.
    @Override
    public boolean remove(Object number) {
        changing();
        return super.remove(number);
    }

    @Override
    public boolean removeIf(Predicate<? super Integer> isUnwanted) {
        changing();
        return super.removeIf(isUnwanted);
    }

    private List<Integer> changing() {
        Receipt.note("changed-list");
        return numbers;
    }
}
