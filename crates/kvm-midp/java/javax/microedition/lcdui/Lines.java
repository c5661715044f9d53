package javax.microedition.lcdui;

import java.util.ArrayList;

/** Text that is broken into lines no wider than a limit. */
final class Lines {
    private static final char ELLIPSIS = '\u2026';

    final String text;
    final Font font;
    final int limit;
    /** The width of the widest line. */
    final int width;
    /** Where each line begins, and then where the text ends. */
    private final ArrayList<Integer> starts = new ArrayList<>();

    private Lines(String text, Font font, int limit) {
        this.text = text;
        this.font = font;
        this.limit = limit;
        int widest = 0;
        starts.add(0);
        int start = 0;
        do {
            int end = endOfLine(start);
            starts.add(end);
            widest = Math.max(widest, font.substringWidth(text, start, end - start));
            start = end;
        } while (start < text.length());
        if (text.endsWith("\n")) {
            starts.add(start);
        }
        width = Math.min(widest, limit);
    }

    /** Breaks text into lines, unless the previous ones, which can be null, are the same. */
    static Lines of(Lines previous, String text, Font font, int limit) {
        boolean isSame = previous != null && previous.font == font && previous.text.equals(text)
                && (previous.limit == limit || limit >= previous.width && limit < previous.limit);
        return isSame ? previous : new Lines(text, font, limit);
    }

    static String shorten(String text, Font font, int limit) {
        if (font.stringWidth(text) <= limit) {
            return text;
        }
        return text.substring(0, fitting(text, 0, font, limit - font.charWidth(ELLIPSIS))) + ELLIPSIS;
    }

    /** The end of the most text from start that fits, up to a line break. */
    private static int fitting(String text, int start, Font font, int room) {
        int end = start;
        while (end < text.length() && text.charAt(end) != '\n' && (room -= font.charWidth(text.charAt(end))) >= 0) {
            end++;
        }
        return end;
    }

    private int endOfLine(int start) {
        int end = fitting(text, start, font, limit);
        if (end == text.length()) {
            return end;
        }
        for (int last = end; last >= start; last--) {
            char c = text.charAt(last);
            if (c == '\n' || c == ' ' || c == '-' && last < end && last > start) {
                return last + 1;
            }
        }
        return Math.max(end, start + 1);
    }

    int count() {
        return starts.size() - 1;
    }

    int height() {
        return count() * font.getHeight();
    }

    /** The line that has the place before a character. */
    int lineOf(int index) {
        int line = count() - 1;
        while (starts.get(line) > index) {
            line--;
        }
        return line;
    }

    int xOf(int index) {
        return font.stringWidth(text.substring(starts.get(lineOf(index)), index));
    }

    /** The place in a line that is nearest to x. */
    int indexAt(int line, int x) {
        int last = starts.get(line + 1) - (line + 1 < count() ? 1 : 0);
        return Math.min(last, fitting(text, starts.get(line), font, x + font.charWidth(' ') / 2));
    }

    /** Draws the lines that are in the clip, each anchored at x. */
    void paint(Graphics g, int color, int x, int y, int anchor) {
        g.setFont(font);
        g.setColor(color);
        int step = font.getHeight();
        int end = Math.min(count(), (g.getClipY() + g.getClipHeight() - y) / step + 1);
        for (int line = Math.max(0, (g.getClipY() - y) / step); line < end; line++) {
            g.drawString(text.substring(starts.get(line), starts.get(line + 1)), x, y + line * step,
                    anchor | Graphics.TOP);
        }
    }
}
