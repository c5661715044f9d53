package java.time.format;

import java.time.DateTimeException;

/** A part that is filled out on its left. */
final class Padded implements Part {
    private final Part part;
    private final int width;
    private final char filler;

    Padded(Part part, int width, char filler) {
        this.part = part;
        this.width = width;
        this.filler = filler;
    }

    @Override
    public boolean print(Printing from, StringBuilder out) {
        int start = out.length();
        if (!part.print(from, out)) {
            return false;
        }
        int length = out.length() - start;
        if (length > width) {
            throw new DateTimeException("Cannot print as output of " + length + " characters exceeds pad width of "
                    + width);
        }
        out.insert(start, String.valueOf(filler).repeat(width - length));
        return true;
    }

    @Override
    public int parse(Reading into, CharSequence text, int position) {
        boolean isStrict = into.isStrict;
        int room = text.length() - position;
        if (room == 0 || isStrict && room < width) {
            return ~position;
        }
        int end = position + Math.min(room, width);
        int start = position;
        while (start < end && into.isAt(text, start, filler)) {
            start++;
        }
        int result = part.parse(into, text.subSequence(0, end), start);
        // HotSpot adds the two positions.
        return result != end && isStrict ? ~(position + start) : result;
    }

    @Override
    public String toString() {
        return "Pad(" + part + ',' + width + (filler == ' ' ? ")" : ",'" + filler + "')");
    }
}
