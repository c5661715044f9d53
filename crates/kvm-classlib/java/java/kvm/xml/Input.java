package java.kvm.xml;

import java.io.IOException;
import java.io.Reader;

/** An entity that is being read. Its line ends are normalised, and a zero follows its characters to end each loop. */
final class Input {
    private static final int FIRST_CAPACITY = 1024;
    private static final int USUAL_CAPACITY = 8192;

    char[] chars;
    int at;
    int end;
    /** Characters from here on are kept when the buffer is filled, and it moves with them. It is -1 for none. */
    int mark = -1;
    /** A second mark, which spans many tokens. */
    int pin = -1;

    Input outer;
    /** Null for the document. */
    DeclaredEntity entity;
    /** How many elements were open when it began. */
    int depth;
    String publicId;
    String systemId;
    String encoding;
    String version = "1.0";
    /** Null for an internal entity. */
    final Reader reader;

    private boolean isExhausted;
    private boolean isAfterReturn;
    /** How many characters have left the buffer. */
    private long dropped;
    // Lines are counted only when they are asked for, or are about to leave the buffer.
    private int counted;
    private int line = 1;
    private long lineStart;

    Input(Reader reader) {
        this.reader = reader;
        chars = new char[FIRST_CAPACITY];
    }

    Input(String text) {
        reader = null;
        end = text.length();
        chars = new char[end + 1];
        text.getChars(0, end, chars, 0);
        isExhausted = true;
    }

    /** Adds characters, and tells how many. None means the end. */
    int fill() throws IOException {
        int count = 0;
        while (count == 0 && !isExhausted) {
            if (chars.length - end < FIRST_CAPACITY / 4) {
                makeRoom();
            }
            count = reader.read(chars, end, chars.length - end - 1);
            isExhausted = count < 0;
            count = count > 0 ? normalise(count) : 0;
        }
        end += count;
        chars[end] = 0;
        return count;
    }

    private void makeRoom() {
        countLines();
        int first = Math.min(mark < 0 ? at : mark, pin < 0 ? at : pin);
        boolean grows = chars.length < USUAL_CAPACITY || end - first > chars.length / 2;
        char[] moved = grows ? new char[Math.multiplyExact(chars.length, 2)] : chars;
        System.arraycopy(chars, first, moved, 0, end - first);
        chars = moved;
        dropped += first;
        at -= first;
        end -= first;
        counted -= first;
        mark -= mark < 0 ? 0 : first;
        pin -= pin < 0 ? 0 : first;
    }

    /** The searches of a string are far quicker than a loop. */
    private int normalise(int count) {
        String text = new String(chars, end, count);
        boolean skipsFirst = isAfterReturn && text.charAt(0) == '\n';
        if (!skipsFirst && text.indexOf('\r') < 0) {
            isAfterReturn = false;
            return count;
        }
        isAfterReturn = text.charAt(count - 1) == '\r';
        text = text.substring(skipsFirst ? 1 : 0).replace("\r\n", "\n").replace('\r', '\n');
        text.getChars(0, text.length(), chars, end);
        return text.length();
    }

    private void countLines() {
        if (counted < at) {
            String text = new String(chars, counted, at - counted);
            for (int found = text.indexOf('\n'); found >= 0; found = text.indexOf('\n', found + 1)) {
                line++;
                lineStart = dropped + counted + found + 1;
            }
            counted = at;
        }
    }

    int line() {
        countLines();
        return line;
    }

    int column() {
        countLines();
        return (int) Math.min(offset() - lineStart + 1, Integer.MAX_VALUE);
    }

    long offset() {
        return dropped + at;
    }
}
