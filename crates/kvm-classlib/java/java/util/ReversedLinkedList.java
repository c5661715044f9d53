package java.util;

/** A linked list seen from its other end. Its own ring stays empty. */
final class ReversedLinkedList<E> extends LinkedList<E> {
    private final LinkedList<E> list;
    private final List<E> view;

    ReversedLinkedList(LinkedList<E> list) {
        this.list = list;
        view = new ReversedList<>(list);
    }

    public int size() {
        return list.size();
    }

    public void clear() {
        list.clear();
    }

    public LinkedList<E> reversed() {
        return list;
    }

    public Object clone() {
        return new LinkedList<>(this);
    }

    public E get(int index) {
        return view.get(index);
    }

    public E set(int index, E element) {
        return view.set(index, element);
    }

    public void add(int index, E element) {
        view.add(index, element);
    }

    public E remove(int index) {
        return view.remove(index);
    }

    public boolean addAll(Collection<? extends E> other) {
        return addAll(size(), other);
    }

    public boolean addAll(int index, Collection<? extends E> other) {
        return view.addAll(index, other);
    }

    public ListIterator<E> listIterator(int index) {
        return view.listIterator(index);
    }

    public boolean add(E element) {
        return list.offerFirst(element);
    }

    public void addFirst(E element) {
        list.addLast(element);
    }

    public E removeFirst() {
        return list.removeLast();
    }

    public E pollFirst() {
        return list.pollLast();
    }

    public E peekFirst() {
        return list.peekLast();
    }

    public E getFirst() {
        return list.getLast();
    }

    public void addLast(E element) {
        list.addFirst(element);
    }

    public E removeLast() {
        return list.removeFirst();
    }

    public E pollLast() {
        return list.pollFirst();
    }

    public E peekLast() {
        return list.peekFirst();
    }

    public E getLast() {
        return list.getFirst();
    }
}
