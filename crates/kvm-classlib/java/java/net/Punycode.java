package java.net;

import java.util.Arrays;

/** RFC 3492. */
final class Punycode {
    private static final String DIGITS = "abcdefghijklmnopqrstuvwxyz0123456789";
    private static final int BASE = 36;
    private static final int FIRST_BIAS = 72;

    private Punycode() {}

    private static int threshold(int k, int bias) {
        return Math.max(1, Math.min(k - bias, 26));
    }

    private static int adapt(long delta, int count, boolean isFirst) {
        long rest = delta / (isFirst ? 700 : 2);
        rest += rest / count;
        int k = 0;
        for (; rest > 455; k += BASE) {
            rest /= BASE - 1;
        }
        return (int) (k + BASE * rest / (rest + 38));
    }

    static String encode(String text) {
        int[] points = text.codePoints().toArray();
        StringBuilder out = new StringBuilder();
        Arrays.stream(points).filter(point -> point < 128).forEach(out::appendCodePoint);
        int basic = out.length();
        out.append(basic > 0 ? "-" : "");
        int done = basic;
        int bias = FIRST_BIAS;
        int current = 128;
        long delta = 0;
        for (int next : Arrays.stream(points).filter(point -> point >= 128).distinct().sorted().toArray()) {
            delta += (long) (next - current) * (done + 1);
            for (int point : points) {
                delta += point < next ? 1 : 0;
                if (point == next) {
                    long rest = delta;
                    for (int k = BASE, least; rest >= (least = threshold(k, bias)); k += BASE) {
                        out.append(DIGITS.charAt((int) (least + (rest - least) % (BASE - least))));
                        rest = (rest - least) / (BASE - least);
                    }
                    out.append(DIGITS.charAt((int) rest));
                    bias = adapt(delta, done + 1, done++ == basic);
                    delta = 0;
                }
            }
            delta++;
            current = next + 1;
        }
        return out.toString();
    }

    /** Throws IllegalArgumentException for text that is malformed. */
    static String decode(String text) {
        int dash = text.lastIndexOf('-');
        StringBuilder out = new StringBuilder(text.substring(0, Math.max(dash, 0)));
        int count = out.length();
        int bias = FIRST_BIAS;
        long point = 128;
        long place = 0;
        for (int at = dash + 1; at < text.length(); place++) {
            long before = place;
            long weight = 1;
            for (int k = BASE; true; weight *= BASE - threshold(k, bias), k += BASE) {
                int digit = at < text.length() ? DIGITS.indexOf(Character.toLowerCase(text.charAt(at++))) : -1;
                place += digit * weight;
                if (digit < 0 || place > Integer.MAX_VALUE) {
                    throw new IllegalArgumentException(text);
                }
                if (digit < threshold(k, bias)) {
                    break;
                }
            }
            bias = adapt(place - before, ++count, before == 0);
            point = Math.min(point + place / count, Integer.MAX_VALUE);
            place %= count;
            out.insert(out.offsetByCodePoints(0, (int) place), Character.toChars((int) point));
        }
        return out.toString();
    }
}
