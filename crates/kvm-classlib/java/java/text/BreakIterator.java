package java.text;

import java.util.Locale;
import java.util.Objects;

/** Finds where a text may be broken into characters, words, lines or sentences. */
public abstract class BreakIterator implements Cloneable {
    public static final int DONE = -1;

    protected BreakIterator() {}

    public static BreakIterator getLineInstance() {
        return getLineInstance(Locale.getDefault());
    }

    public static BreakIterator getLineInstance(Locale locale) {
        return following(BreakRules.LINES, locale);
    }

    public static BreakIterator getWordInstance() {
        return getWordInstance(Locale.getDefault());
    }

    public static BreakIterator getWordInstance(Locale locale) {
        return following(BreakRules.WORDS, locale);
    }

    private static BreakIterator following(BreakRules rules, Locale locale) {
        if (locale.getLanguage().equals("th")) {
            throw new UnsupportedOperationException("kvm lacks the dictionary that breaks text in the locale " + locale);
        }
        return new RuledBreakIterator(rules);
    }

    public static BreakIterator getCharacterInstance() {
        return getCharacterInstance(Locale.getDefault());
    }

    public static BreakIterator getCharacterInstance(Locale locale) {
        Objects.requireNonNull(locale);
        return new RuledBreakIterator(Boundaries.Other.CHARACTERS);
    }

    public static BreakIterator getSentenceInstance() {
        return getSentenceInstance(Locale.getDefault());
    }

    public static BreakIterator getSentenceInstance(Locale locale) {
        Objects.requireNonNull(locale);
        return new RuledBreakIterator(Boundaries.Other.SENTENCES);
    }

    public abstract int first();

    public abstract int last();

    public abstract int next(int count);

    public abstract int next();

    public abstract int previous();

    public abstract int following(int offset);

    public abstract int current();

    public abstract CharacterIterator getText();

    public abstract void setText(CharacterIterator text);

    public void setText(String text) {
        setText(new StringCharacterIterator(text));
    }

    public int preceding(int offset) {
        int boundary = following(offset);
        while (boundary >= offset && boundary != DONE) {
            boundary = previous();
        }
        return boundary;
    }

    public boolean isBoundary(int offset) {
        if (offset == 0) {
            return true;
        }
        int boundary = following(offset - 1);
        if (boundary == DONE) {
            throw new IllegalArgumentException();
        }
        return boundary == offset;
    }

    @Override
    public Object clone() {
        try {
            return super.clone();
        } catch (CloneNotSupportedException impossible) {
            throw new InternalError(impossible);
        }
    }

    public static synchronized Locale[] getAvailableLocales() {
        return Locale.availableLocales().filter(each -> !each.getLanguage().equals("th")).toArray(Locale[]::new);
    }
}
