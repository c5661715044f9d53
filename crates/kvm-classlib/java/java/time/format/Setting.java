package java.time.format;

/** A part that changes how the rest is parsed. */
enum Setting implements Part {
    SENSITIVE, INSENSITIVE, STRICT, LENIENT;

    @Override
    public boolean print(Printing from, StringBuilder out) {
        return true;
    }

    @Override
    public int parse(Reading into, CharSequence text, int position) {
        if (this == STRICT || this == LENIENT) {
            into.isStrict = this == STRICT;
        } else {
            into.isCaseSensitive = this == SENSITIVE;
        }
        return position;
    }

    @Override
    public String toString() {
        return (this == STRICT || this == LENIENT ? "ParseStrict(" : "ParseCaseSensitive(")
                + (this == STRICT || this == SENSITIVE) + ')';
    }
}
