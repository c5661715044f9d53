package java.util;

/** A set built on {@link #iterator} and {@link #size}. */
public abstract class AbstractSet<E> extends AbstractCollection<E> implements Set<E> {
    protected AbstractSet() {}

    public boolean equals(Object other) {
        if (other == this) {
            return true;
        }
        if (!(other instanceof Set) || ((Set<?>) other).size() != size()) {
            return false;
        }
        try {
            return containsAll((Set<?>) other);
        } catch (ClassCastException | NullPointerException cannotBeAMember) {
            return false;
        }
    }

    public int hashCode() {
        int hash = 0;
        for (E element : this) {
            if (element != null) {
                hash += element.hashCode();
            }
        }
        return hash;
    }

    public boolean removeAll(Collection<?> other) {
        if (size() <= other.size()) {
            return removeByMembership(other, true);
        }
        boolean changed = false;
        for (Object element : other) {
            changed |= remove(element);
        }
        return changed;
    }
}
