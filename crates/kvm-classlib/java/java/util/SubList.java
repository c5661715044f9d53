package java.util;

import java.util.function.Predicate;

/** A window on a list. Windows on windows go straight to the root list, and keep their parents' sizes current. */
class SubList<E> extends AbstractList<E> {
    final AbstractList<E> root;
    private final SubList<E> parent;
    final int offset;
    int size;

    SubList(AbstractList<E> root, SubList<E> parent, int offset, int size) {
        this.root = root;
        this.parent = parent;
        this.offset = offset;
        this.size = size;
        modCount = root.modCount;
    }

    static <E> List<E> of(AbstractList<E> root, SubList<E> parent, int offset, int size) {
        return root instanceof RandomAccess ? new Indexed<>(root, parent, offset, size)
                                            : new SubList<>(root, parent, offset, size);
    }

    private int rootIndex(int index) {
        if (index < 0 || index >= size) {
            throw Checks.outOfBounds(index, size);
        }
        root.checkUnchanged(modCount);
        return offset + index;
    }

    final int rootPosition(int index) {
        Checks.position(index, size);
        root.checkUnchanged(modCount);
        return offset + index;
    }

    final void resized(int change) {
        for (SubList<E> window = this; window != null; window = window.parent) {
            window.size += change;
            window.modCount = root.modCount;
        }
    }

    public int size() {
        root.checkUnchanged(modCount);
        return size;
    }

    public E get(int index) {
        return root.get(rootIndex(index));
    }

    public E set(int index, E element) {
        return root.set(rootIndex(index), element);
    }

    public void add(int index, E element) {
        root.add(rootPosition(index), element);
        resized(1);
    }

    public E remove(int index) {
        E old = root.remove(rootIndex(index));
        resized(-1);
        return old;
    }

    protected void removeRange(int from, int to) {
        root.removeRange(rootPosition(from), offset + to);
        resized(from - to);
    }

    public boolean addAll(Collection<? extends E> other) {
        return addAll(size, other);
    }

    public boolean addAll(int index, Collection<? extends E> other) {
        int position = rootPosition(index);
        int count = other.size();
        if (count == 0) {
            return false;
        }
        root.addAll(position, other);
        resized(count);
        return true;
    }

    public List<E> subList(int from, int to) {
        Checks.listRange(from, to, size);
        return of(root, this, offset + from, to - from);
    }

    public Iterator<E> iterator() {
        return listIterator(0);
    }

    public ListIterator<E> listIterator(int index) {
        ListIterator<E> inner = root.listIterator(rootPosition(index));
        return new ListIterator<E>() {
            public boolean hasNext() {
                return nextIndex() < size;
            }

            public boolean hasPrevious() {
                return nextIndex() > 0;
            }

            public int nextIndex() {
                return inner.nextIndex() - offset;
            }

            public int previousIndex() {
                return nextIndex() - 1;
            }

            public E next() {
                if (!hasNext()) {
                    throw new NoSuchElementException();
                }
                return inner.next();
            }

            public E previous() {
                if (!hasPrevious()) {
                    throw new NoSuchElementException();
                }
                return inner.previous();
            }

            public void remove() {
                inner.remove();
                resized(-1);
            }

            public void set(E element) {
                inner.set(element);
            }

            public void add(E element) {
                inner.add(element);
                resized(1);
            }
        };
    }

    static final class Indexed<E> extends SubList<E> implements RandomAccess {
        Indexed(AbstractList<E> root, SubList<E> parent, int offset, int size) {
            super(root, parent, offset, size);
        }

        public boolean removeIf(Predicate<? super E> filter) {
            if (!(root instanceof ArrayList || root instanceof Vector)) {
                return super.removeIf(filter);
            }
            Object[] elements = toArray();
            boolean[] doomed = ObjectArrays.select(elements, elements.length, filter);
            root.checkUnchanged(modCount);
            if (doomed == null) {
                return false;
            }
            int kept = ObjectArrays.compact(elements, doomed);
            Object[] array = root instanceof Vector ? ((Vector<E>) root).elementData : ((ArrayList<E>) root).elements;
            System.arraycopy(elements, 0, array, offset, kept);
            removeRange(kept, size);
            return true;
        }

        boolean removeByMembership(Collection<?> other, boolean member) {
            return removeIf(element -> other.contains(element) == member);
        }

        public Object[] toArray() {
            if (!(root instanceof ArrayList)) {
                return super.toArray();
            }
            return Arrays.copyOfRange(((ArrayList<E>) root).elements, offset, offset + size());
        }
    }
}
