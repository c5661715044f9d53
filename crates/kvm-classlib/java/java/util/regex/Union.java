package java.util.regex;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;

/** A union of ranges of code points, in which letter case counts as the flags say, and of other classes. */
final class Union implements IntPredicate {
    private final int flags;
    private final List<IntPredicate> classes = new ArrayList<>();
    /** Pairs of a first and a last code point. */
    private int[] bounds = new int[4];
    private int used;

    Union(int flags) {
        this.flags = flags;
    }

    /** The one code point that stands for all those that the flags make equal to {@code c}. */
    static int fold(int c, int flags) {
        if ((flags & Pattern.CASE_INSENSITIVE) == 0) {
            return c;
        }
        if ((flags & Pattern.UNICODE_CASE) != 0) {
            return Character.toLowerCase(Character.toUpperCase(c));
        }
        return c >= 'A' && c <= 'Z' ? c + ('a' - 'A') : c;
    }

    void add(int c) {
        int folded = fold(c, flags);
        add(folded, folded);
    }

    void add(int first, int last) {
        if (used == bounds.length) {
            bounds = Arrays.copyOf(bounds, 2 * used);
        }
        bounds[used++] = first;
        bounds[used++] = last;
    }

    void add(IntPredicate members) {
        classes.add(members);
    }

    boolean isEmpty() {
        return used == 0 && classes.isEmpty();
    }

    @Override
    public boolean test(int c) {
        if (covers(c)) {
            return true;
        }
        boolean hasCase = c < CharSet.ASCII_END || (flags & Pattern.UNICODE_CASE) != 0;
        if ((flags & Pattern.CASE_INSENSITIVE) != 0 && hasCase) {
            if (covers(Character.toUpperCase(c)) || covers(fold(c, flags))) {
                return true;
            }
        }
        for (int i = classes.size() - 1; i >= 0; i--) {
            if (classes.get(i).test(c)) {
                return true;
            }
        }
        return false;
    }

    private boolean covers(int c) {
        for (int i = 0; i < used; i += 2) {
            if (c >= bounds[i] && c <= bounds[i + 1]) {
                return true;
            }
        }
        return false;
    }
}
