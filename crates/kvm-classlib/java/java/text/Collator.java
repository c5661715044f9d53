package java.text;

import java.util.Comparator;
import java.util.Locale;

/** Orders strings as the readers of a language expect. */
public abstract class Collator implements Comparator<Object>, Cloneable {
    public static final int PRIMARY = 0;
    public static final int SECONDARY = 1;
    public static final int TERTIARY = 2;
    public static final int IDENTICAL = 3;

    public static final int NO_DECOMPOSITION = 0;
    public static final int CANONICAL_DECOMPOSITION = 1;
    public static final int FULL_DECOMPOSITION = 2;

    private int strength = TERTIARY;
    private int decomposition = CANONICAL_DECOMPOSITION;

    protected Collator() {}

    public static synchronized Collator getInstance() {
        return getInstance(Locale.getDefault());
    }

    public static Collator getInstance(Locale locale) {
        Collator collator = new RuleBasedCollator(Alphabets.of(locale));
        String level = locale.getUnicodeLocaleType("ks");
        collator.strength = "identic".equals(level) ? IDENTICAL : "level1".equals(level) ? PRIMARY
                : "level2".equals(level) ? SECONDARY : TERTIARY;
        collator.decomposition = "true".equals(locale.getUnicodeLocaleType("kk")) ? CANONICAL_DECOMPOSITION
                : NO_DECOMPOSITION;
        return collator;
    }

    public static synchronized Locale[] getAvailableLocales() {
        return Locale.availableLocales().filter(Alphabets::has).toArray(Locale[]::new);
    }

    public abstract int compare(String source, String target);

    public int compare(Object source, Object target) {
        return compare((String) source, (String) target);
    }

    public abstract CollationKey getCollationKey(String source);

    public boolean equals(String source, String target) {
        return compare(source, target) == 0;
    }

    public synchronized int getStrength() {
        return strength;
    }

    public synchronized void setStrength(int level) {
        if (level < PRIMARY || level > IDENTICAL) {
            throw new IllegalArgumentException("Incorrect comparison level.");
        }
        strength = level;
    }

    public synchronized int getDecomposition() {
        return decomposition;
    }

    public synchronized void setDecomposition(int mode) {
        if (mode < NO_DECOMPOSITION || mode > FULL_DECOMPOSITION) {
            throw new IllegalArgumentException("Wrong decomposition mode.");
        }
        decomposition = mode;
    }

    @Override
    public Object clone() {
        try {
            return super.clone();
        } catch (CloneNotSupportedException impossible) {
            throw new InternalError(impossible);
        }
    }

    @Override
    public boolean equals(Object other) {
        return other != null && other.getClass() == getClass() && strength == ((Collator) other).strength
                && decomposition == ((Collator) other).decomposition;
    }

    @Override
    public abstract int hashCode();
}
