package java.time.format;

/** A piece of a formatter. Its {@code toString} is its share of the formatter's. */
interface Part {
    /** False if an optional section lacks a value. */
    boolean print(Printing from, StringBuilder out);

    /** Gives the position after it, or the complement of the position of an error. */
    int parse(Reading into, CharSequence text, int position);
}
