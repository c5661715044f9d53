package java.util;

import java.io.Serializable;
import java.kvm.Reflection;

/** A set of the constants of one enum, as bits by ordinal. */
@SuppressWarnings("unchecked")
public class EnumSet<E extends Enum<E>> extends AbstractSet<E> implements Cloneable, Serializable {
    private final Class<E> type;
    private final Object[] constants;
    private final int[] words;

    private EnumSet(Class<E> type) {
        this.type = type;
        constants = Reflection.enumConstants(type);
        if (constants == null) {
            throw new ClassCastException(type + " not an enum");
        }
        words = new int[(constants.length + 31) >> 5];
    }

    public static <E extends Enum<E>> EnumSet<E> noneOf(Class<E> type) {
        return new EnumSet<>(type);
    }

    public static <E extends Enum<E>> EnumSet<E> allOf(Class<E> type) {
        return complementOf(noneOf(type));
    }

    public static <E extends Enum<E>> EnumSet<E> complementOf(EnumSet<E> source) {
        EnumSet<E> set = noneOf(source.type);
        int[] words = set.words;
        for (int i = 0; i < words.length; i++) {
            words[i] = ~source.words[i] & (i == words.length - 1 ? -1 >>> -set.constants.length : -1);
        }
        return set;
    }

    public static <E extends Enum<E>> EnumSet<E> copyOf(EnumSet<E> source) {
        return source.clone();
    }

    public static <E extends Enum<E>> EnumSet<E> copyOf(Collection<E> source) {
        if (source instanceof EnumSet) {
            return ((EnumSet<E>) source).clone();
        }
        if (source.isEmpty()) {
            throw new IllegalArgumentException("Collection is empty");
        }
        EnumSet<E> set = of(source.iterator().next());
        set.addAll(source);
        return set;
    }

    public static <E extends Enum<E>> EnumSet<E> of(E first) {
        return noneOf(first.getDeclaringClass()).with(first);
    }

    public static <E extends Enum<E>> EnumSet<E> of(E first, E second) {
        return EnumSet.<E>of(first).with(second);
    }

    public static <E extends Enum<E>> EnumSet<E> of(E first, E second, E third) {
        return EnumSet.<E>of(first, second).with(third);
    }

    public static <E extends Enum<E>> EnumSet<E> of(E first, E second, E third, E fourth) {
        return EnumSet.<E>of(first, second, third).with(fourth);
    }

    public static <E extends Enum<E>> EnumSet<E> of(E first, E second, E third, E fourth, E fifth) {
        return EnumSet.<E>of(first, second, third, fourth).with(fifth);
    }

    @SafeVarargs
    public static <E extends Enum<E>> EnumSet<E> of(E first, E... rest) {
        EnumSet<E> set = of(first);
        for (E constant : rest) {
            set.add(constant);
        }
        return set;
    }

    public static <E extends Enum<E>> EnumSet<E> range(E first, E last) {
        if (first.compareTo(last) > 0) {
            throw new IllegalArgumentException(first + " > " + last);
        }
        EnumSet<E> set = of(last);
        for (int ordinal = first.ordinal(); ordinal < last.ordinal(); ordinal++) {
            set.words[ordinal >> 5] |= 1 << ordinal;
        }
        return set;
    }

    private EnumSet<E> with(E constant) {
        add(constant);
        return this;
    }

    /** The ordinal of an object that is among the constants, else -1. */
    static int ordinalIn(Object[] constants, Object candidate) {
        if (!(candidate instanceof Enum)) {
            return -1;
        }
        int ordinal = ((Enum<?>) candidate).ordinal();
        return ordinal < constants.length && constants[ordinal] == candidate ? ordinal : -1;
    }

    static ClassCastException stranger(Object constant, Class<?> type) {
        return new ClassCastException(constant.getClass() + " != " + type);
    }

    public int size() {
        int size = 0;
        for (int word : words) {
            size += Integer.bitCount(word);
        }
        return size;
    }

    public boolean contains(Object element) {
        int ordinal = ordinalIn(constants, element);
        return ordinal >= 0 && (words[ordinal >> 5] & 1 << ordinal) != 0;
    }

    public boolean add(E constant) {
        int ordinal = ordinalIn(constants, constant);
        if (ordinal < 0) {
            throw stranger(constant, type);
        }
        return words[ordinal >> 5] != (words[ordinal >> 5] |= 1 << ordinal);
    }

    public boolean remove(Object element) {
        int ordinal = ordinalIn(constants, element);
        return ordinal >= 0 && words[ordinal >> 5] != (words[ordinal >> 5] &= ~(1 << ordinal));
    }

    public void clear() {
        Arrays.fill(words, 0);
    }

    /** The bits of a set of the same enum, which bulk operations take a word at a time. Null for anything else. */
    private int[] wordsOf(Collection<?> other) {
        return other instanceof EnumSet && ((EnumSet<?>) other).type == type ? ((EnumSet<?>) other).words : null;
    }

    public boolean containsAll(Collection<?> other) {
        int[] theirs = wordsOf(other);
        if (theirs == null) {
            return super.containsAll(other);
        }
        int missing = 0;
        for (int i = 0; i < theirs.length; i++) {
            missing |= theirs[i] & ~words[i];
        }
        return missing == 0;
    }

    public boolean addAll(Collection<? extends E> other) {
        int[] theirs = wordsOf(other);
        if (theirs == null) {
            return super.addAll(other);
        }
        boolean changed = false;
        for (int i = 0; i < theirs.length; i++) {
            changed |= words[i] != (words[i] |= theirs[i]);
        }
        return changed;
    }

    public boolean removeAll(Collection<?> other) {
        return wordsOf(other) == null ? super.removeAll(other) : removeByMembership(other, true);
    }

    boolean removeByMembership(Collection<?> other, boolean member) {
        int[] theirs = wordsOf(other);
        if (theirs == null) {
            return super.removeByMembership(other, member);
        }
        boolean changed = false;
        for (int i = 0; i < theirs.length; i++) {
            changed |= words[i] != (words[i] &= member ? ~theirs[i] : theirs[i]);
        }
        return changed;
    }

    public EnumSet<E> clone() {
        EnumSet<E> copy = noneOf(type);
        copy.addAll(this);
        return copy;
    }

    public Iterator<E> iterator() {
        return new Iterator<E>() {
            private int index;
            private int unseen = words.length == 0 ? 0 : words[0];
            private E last;

            public boolean hasNext() {
                while (unseen == 0 && index + 1 < words.length) {
                    unseen = words[++index];
                }
                return unseen != 0;
            }

            public E next() {
                if (!hasNext()) {
                    throw new NoSuchElementException();
                }
                last = (E) constants[(index << 5) + Integer.numberOfTrailingZeros(unseen)];
                unseen &= unseen - 1;
                return last;
            }

            public void remove() {
                if (last == null) {
                    throw new IllegalStateException();
                }
                EnumSet.this.remove(last);
                last = null;
            }
        };
    }
}
