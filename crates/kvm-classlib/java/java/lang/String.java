package java.lang;

import java.io.Serializable;
import java.io.UnsupportedEncodingException;
import java.kvm.DefaultLocale;
import java.kvm.Encoding;
import java.kvm.Ranges;
import java.lang.constant.Constable;
import java.lang.constant.ConstantDesc;
import java.lang.invoke.MethodHandles;
import java.nio.charset.Charset;
import java.util.Formatter;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** An immutable sequence of UTF-16 units. The VM makes strings without a constructor, and knows both fields. */
public final class String
        implements Serializable, Comparable<String>, CharSequence, CaseInsensitiveOrder, Constable, ConstantDesc {
    /** Exactly as long as the string, and never shared with anything that writes to it. */
    final char[] value;
    /** Zero until it is first asked for. */
    int hash;

    public String() {
        value = new char[0];
    }

    public String(String original) {
        value = original.value;
        hash = original.hash;
    }

    public String(char[] chars) {
        value = chars.clone();
    }

    public String(char[] chars, int offset, int count) {
        Ranges.checkStringSpan(offset, count, chars.length);
        value = new char[count];
        System.arraycopy(chars, offset, value, 0, count);
    }

    public String(int[] codePoints, int offset, int count) {
        Ranges.checkStringSpan(offset, count, codePoints.length);
        StringBuilder text = new StringBuilder(count);
        for (int i = offset; i < offset + count; i++) {
            if (!Character.isValidCodePoint(codePoints[i])) {
                throw new IllegalArgumentException(Chars.decimal(codePoints[i]));
            }
            text.appendCodePoint(codePoints[i]);
        }
        value = text.toString().value;
    }

    public String(byte[] bytes) {
        this(Encoding.getDefault(), bytes, 0, bytes.length);
    }

    public String(byte[] bytes, int offset, int count) {
        this(Encoding.getDefault(), bytes, offset, count);
    }

    public String(byte[] bytes, String encoding) throws UnsupportedEncodingException {
        this(Encoding.forName(encoding), bytes, 0, bytes.length);
    }

    public String(byte[] bytes, int offset, int count, String encoding) throws UnsupportedEncodingException {
        this(Encoding.forName(encoding), bytes, offset, count);
    }

    public String(byte[] bytes, Charset charset) {
        this(Encoding.of(charset), bytes, 0, bytes.length);
    }

    public String(byte[] bytes, int offset, int count, Charset charset) {
        this(Encoding.of(charset), bytes, offset, count);
    }

    public String(byte[] lowBytes, int highByte) {
        this(lowBytes, highByte, 0, lowBytes.length);
    }

    public String(byte[] lowBytes, int highByte, int offset, int count) {
        Ranges.checkStringSpan(offset, count, lowBytes.length);
        char[] chars = new char[count];
        for (int i = 0; i < count; i++) {
            chars[i] = (char) (highByte << 8 | lowBytes[offset + i] & 0xFF);
        }
        value = chars;
    }

    public String(StringBuffer buffer) {
        value = buffer.toString().value;
    }

    public String(StringBuilder builder) {
        value = builder.toString().value;
    }

    private String(Encoding encoding, byte[] bytes, int offset, int count) {
        Ranges.checkStringSpan(offset, count, bytes.length);
        value = encoding.decode(bytes, offset, count);
    }

    /** Takes over the array. The second parameter only tells this constructor from the copying one. */
    private String(char[] owned, boolean takeOver) {
        value = owned;
    }

    @Override
    public int length() {
        return value.length;
    }

    @Override
    public boolean isEmpty() {
        return value.length == 0;
    }

    @Override
    public char charAt(int index) {
        // The array's own check is free, where a second one would double the method's cost.
        try {
            return value[index];
        } catch (ArrayIndexOutOfBoundsException outside) {
            throw Ranges.badStringIndex(index, value.length);
        }
    }

    public int codePointAt(int index) {
        return Character.codePointAt(this, index);
    }

    public int codePointBefore(int index) {
        return Character.codePointBefore(this, index);
    }

    public int codePointCount(int start, int end) {
        return Character.codePointCount(this, start, end);
    }

    public int offsetByCodePoints(int index, int codePointOffset) {
        return Character.offsetByCodePoints(this, index, codePointOffset);
    }

    public void getChars(int start, int end, char[] target, int targetStart) {
        char[] chars = value;
        int count = end - start;
        if ((start | end | count | targetStart) < 0 || end > chars.length || count > target.length - targetStart) {
            Ranges.checkStringRange(start, end, chars.length);
            Ranges.checkStringSpan(targetStart, count, target.length);
        }
        System.arraycopy(chars, start, target, targetStart, count);
    }

    public char[] toCharArray() {
        return value.clone();
    }

    public byte[] getBytes() {
        return Encoding.getDefault().encode(value);
    }

    public byte[] getBytes(String encoding) throws UnsupportedEncodingException {
        return Encoding.forName(encoding).encode(value);
    }

    public byte[] getBytes(Charset charset) {
        return Encoding.of(charset).encode(value);
    }

    /** Copies the low byte of each character. */
    public void getBytes(int start, int end, byte[] target, int targetStart) {
        Ranges.checkStringRange(start, end, value.length);
        Ranges.checkStringSpan(targetStart, end - start, target.length);
        for (int i = start; i < end; i++) {
            target[targetStart++] = (byte) value[i];
        }
    }

    @Override
    public boolean equals(Object other) {
        if (this == other) {
            return true;
        }
        if (!(other instanceof String)) {
            return false;
        }
        char[] ours = value;
        char[] theirs = ((String) other).value;
        int last = ours.length - 1;
        if (last != theirs.length - 1) {
            return false;
        }
        // Most strings that differ do so at the end, and one test is much cheaper than a native.
        if (last >= Chars.FEW) {
            return ours[last] == theirs[last] && Chars.equal(ours, theirs);
        }
        while (last >= 0 && ours[last] == theirs[last]) {
            last--;
        }
        return last < 0;
    }

    @Override
    public int hashCode() {
        int known = hash;
        return known != 0 ? known : computeHash();
    }

    private int computeHash() {
        char[] chars = value;
        if (chars.length > Chars.FEW) {
            return hash = Chars.hash(chars);
        }
        int sum = 0;
        for (char c : chars) {
            sum = 31 * sum + c;
        }
        return hash = sum;
    }

    public boolean contentEquals(StringBuffer buffer) {
        return equals(buffer.toString());
    }

    public boolean contentEquals(CharSequence text) {
        return text.length() == value.length && CharSequence.compare(this, text) == 0;
    }

    public boolean equalsIgnoreCase(String other) {
        return other != null && other.value.length == value.length && compareToIgnoreCase(other) == 0;
    }

    @Override
    public int compareTo(String other) {
        char[] ours = value;
        char[] theirs = other.value;
        int order = ours.length > 0 && theirs.length > 0 ? ours[0] - theirs[0] : 0;
        return order != 0 ? order : Chars.compare(ours, theirs);
    }

    public int compareToIgnoreCase(String other) {
        return compareFolded(value, 0, value.length, other.value, 0, other.value.length);
    }

    public boolean regionMatches(int start, String other, int otherStart, int length) {
        return length >= 0
                ? Chars.regionsEqual(value, start, other.value, otherStart, length)
                : regionMatches(true, start, other, otherStart, length);
    }

    public boolean regionMatches(boolean ignoreCase, int start, String other, int otherStart, int length) {
        char[] theirs = other.value;
        if ((start | otherStart) < 0 || length > value.length - start || length > theirs.length - otherStart) {
            return false;
        }
        if (length <= 0) {
            return true;
        }
        return ignoreCase
                ? compareFolded(value, start, start + length, theirs, otherStart, otherStart + length) == 0
                : Chars.regionsEqual(value, start, theirs, otherStart, length);
    }

    private static native int compareFolded(
            char[] first, int firstStart, int firstEnd, char[] second, int secondStart, int secondEnd);

    public boolean startsWith(String prefix) {
        char[] chars = value;
        char[] part = prefix.value;
        int last = part.length - 1;
        return last < 0 || last < chars.length && chars[last] == part[last]
                && (last == 0 || Chars.regionsEqual(chars, 0, part, 0, last));
    }

    public boolean startsWith(String prefix, int start) {
        char[] part = prefix.value;
        return Chars.regionsEqual(value, start, part, 0, part.length);
    }

    public boolean endsWith(String suffix) {
        char[] part = suffix.value;
        return Chars.regionsEqual(value, value.length - part.length, part, 0, part.length);
    }

    public int indexOf(int codePoint) {
        return (char) codePoint == codePoint
                ? Chars.indexOf(value, (char) codePoint, 0, Integer.MAX_VALUE)
                : indexOf(codePoint, 0);
    }

    public int indexOf(int codePoint, int from) {
        if ((char) codePoint == codePoint) {
            return Chars.indexOf(value, (char) codePoint, from, Integer.MAX_VALUE);
        }
        return Character.isValidCodePoint(codePoint)
                ? Chars.indexOf(value, Character.toChars(codePoint), from, value.length)
                : -1;
    }

    public int indexOf(int codePoint, int start, int end) {
        Ranges.checkStringRange(start, end, value.length);
        return Character.isValidCodePoint(codePoint)
                ? Chars.indexOf(value, Character.toChars(codePoint), start, end)
                : -1;
    }

    public int indexOf(String part) {
        return Chars.indexOf(value, part.value, 0, value.length);
    }

    public int indexOf(String part, int from) {
        return Chars.indexOf(value, part.value, from, value.length);
    }

    public int indexOf(String part, int start, int end) {
        Ranges.checkStringRange(start, end, value.length);
        return Chars.indexOf(value, part.value, start, end);
    }

    public int lastIndexOf(int codePoint) {
        return lastIndexOf(codePoint, Integer.MAX_VALUE);
    }

    public int lastIndexOf(int codePoint, int from) {
        char[] chars = value;
        if (codePoint > Character.MAX_VALUE && codePoint <= Character.MAX_CODE_POINT) {
            return Chars.lastIndexOf(chars, Character.toChars(codePoint), from, chars.length);
        }
        for (int index = from < chars.length ? from : chars.length - 1; index >= 0; index--) {
            if (chars[index] == codePoint) {
                return index;
            }
        }
        return -1;
    }

    public int lastIndexOf(String part) {
        return Chars.lastIndexOf(value, part.value, value.length, value.length);
    }

    public int lastIndexOf(String part, int from) {
        return Chars.lastIndexOf(value, part.value, from, value.length);
    }

    public boolean contains(CharSequence part) {
        return Chars.indexOf(value, part.toString().value, 0, value.length) >= 0;
    }

    public String substring(int start) {
        return substring(start, value.length);
    }

    public String substring(int start, int end) {
        char[] chars = value;
        if (start < 0 || start > end || end > chars.length) {
            Ranges.checkStringRange(start, end, chars.length);
        }
        return end - start == chars.length ? this : Chars.slice(chars, start, end);
    }

    @Override
    public CharSequence subSequence(int start, int end) {
        return substring(start, end);
    }

    public String concat(String suffix) {
        char[] head = value;
        char[] tail = suffix.value;
        if (tail.length == 0) {
            return this;
        }
        char[] joined = new char[checkLength((long) head.length + tail.length)];
        System.arraycopy(head, 0, joined, 0, head.length);
        System.arraycopy(tail, 0, joined, head.length, tail.length);
        return new String(joined, true);
    }

    public String repeat(int count) {
        if (count < 0) {
            throw new IllegalArgumentException("count is negative: " + count);
        }
        int length = checkLength((long) value.length * count);
        if (length == value.length) {
            return this;
        }
        if (length == 0) {
            return "";
        }
        char[] chars = new char[length];
        int filled = value.length;
        System.arraycopy(value, 0, chars, 0, filled);
        while (filled < length) {
            int step = Math.min(filled, length - filled);
            System.arraycopy(chars, 0, chars, filled, step);
            filled += step;
        }
        return new String(chars, true);
    }

    private static int checkLength(long length) {
        if (length > Integer.MAX_VALUE) {
            throw new OutOfMemoryError("Required length exceeds implementation limit");
        }
        return (int) length;
    }

    public String replace(char target, char replacement) {
        int length = value.length;
        int first = Chars.indexOf(value, target, 0, length);
        if (first < 0 || target == replacement) {
            return this;
        }
        char[] chars = value.clone();
        for (int i = first; i < length; i++) {
            if (chars[i] == target) {
                chars[i] = replacement;
            }
        }
        return new String(chars, true);
    }

    public String replace(CharSequence target, CharSequence replacement) {
        char[] chars = value;
        char[] part = target.toString().value;
        String substitute = replacement.toString();
        int found = Chars.indexOf(chars, part, 0, chars.length);
        if (found < 0) {
            return this;
        }
        // An empty target matches between all characters, and the search has to move on after each match.
        int step = part.length == 0 ? 1 : part.length;
        StringBuilder result = new StringBuilder(chars.length);
        int copied = 0;
        while (found >= 0) {
            result.append(chars, copied, found - copied).append(substitute);
            copied = found + part.length;
            found = found < chars.length ? Chars.indexOf(chars, part, found + step, chars.length) : -1;
        }
        return result.append(chars, copied, chars.length - copied).toString();
    }

    public boolean matches(String regex) {
        return Pattern.compile(regex).matcher(this).matches();
    }

    public String replaceFirst(String regex, String replacement) {
        return Pattern.compile(regex).matcher(this).replaceFirst(replacement);
    }

    public String replaceAll(String regex, String replacement) {
        return Pattern.compile(regex).matcher(this).replaceAll(replacement);
    }

    public String[] split(String regex) {
        return Splitter.split(this, regex, 0);
    }

    public String[] split(String regex, int limit) {
        return Splitter.split(this, regex, limit);
    }

    public String[] splitWithDelimiters(String regex, int limit) {
        return Pattern.compile(regex).splitWithDelimiters(this, limit);
    }

    public Stream<String> lines() {
        return Splitter.lines(this).stream();
    }

    public String indent(int columns) {
        StringBuilder result = new StringBuilder();
        for (String line : Splitter.lines(this)) {
            int start = columns < 0 ? (int) Math.min(-(long) columns, line.leadingWhitespace()) : 0;
            result.repeat(' ', Math.max(columns, 0)).append(line, start, line.length()).append('\n');
        }
        return result.toString();
    }

    public String stripIndent() {
        return TextBlocks.stripIndent(this);
    }

    public String translateEscapes() {
        return TextBlocks.translateEscapes(this);
    }

    public String toLowerCase() {
        return Chars.changeCase(this, false, DefaultLocale.language());
    }

    public String toUpperCase() {
        return Chars.changeCase(this, true, DefaultLocale.language());
    }

    public String toLowerCase(Locale locale) {
        return Chars.changeCase(this, false, locale.getLanguage());
    }

    public String toUpperCase(Locale locale) {
        return Chars.changeCase(this, true, locale.getLanguage());
    }

    public String trim() {
        char[] chars = value;
        int start = 0;
        int end = chars.length;
        while (start < end && chars[start] <= ' ') {
            start++;
        }
        while (start < end && chars[end - 1] <= ' ') {
            end--;
        }
        return substring(start, end);
    }

    public String strip() {
        return stripLeading().stripTrailing();
    }

    public String stripLeading() {
        return substring(leadingWhitespace());
    }

    public String stripTrailing() {
        int end = value.length;
        while (end > 0 && Character.isWhitespace(value[end - 1])) {
            end--;
        }
        return substring(0, end);
    }

    public boolean isBlank() {
        return leadingWhitespace() == value.length;
    }

    private int leadingWhitespace() {
        int count = 0;
        while (count < value.length && Character.isWhitespace(value[count])) {
            count++;
        }
        return count;
    }

    public <R> R transform(Function<? super String, ? extends R> function) {
        return function.apply(this);
    }

    public String intern() {
        return value.length > LongStrings.LONGEST_SHORT ? LongStrings.intern(this) : internShort();
    }

    private native String internShort();

    public Optional<String> describeConstable() {
        return Optional.of(this);
    }

    public String resolveConstantDesc(MethodHandles.Lookup lookup) {
        return this;
    }

    @Override
    public String toString() {
        return this;
    }

    public String formatted(Object... arguments) {
        return format(this, arguments);
    }

    public static String format(String format, Object... arguments) {
        return new Formatter().format(format, arguments).toString();
    }

    public static String format(Locale locale, String format, Object... arguments) {
        return new Formatter(locale).format(format, arguments).toString();
    }

    public static String join(CharSequence delimiter, CharSequence... elements) {
        String between = delimiter.toString();
        StringBuilder result = new StringBuilder();
        for (int i = 0; i < elements.length; i++) {
            result.append(i == 0 ? "" : between).append(valueOf(elements[i]));
        }
        return result.toString();
    }

    public static String join(CharSequence delimiter, Iterable<? extends CharSequence> elements) {
        Objects.requireNonNull(delimiter);
        StringBuilder result = new StringBuilder();
        CharSequence before = "";
        for (CharSequence element : elements) {
            result.append(before).append(valueOf(element));
            before = delimiter;
        }
        return result.toString();
    }

    public static String valueOf(Object object) {
        return object == null ? "null" : object.toString();
    }

    public static String valueOf(char[] chars) {
        return Chars.slice(chars, 0, chars.length);
    }

    public static String valueOf(char[] chars, int offset, int count) {
        return new String(chars, offset, count);
    }

    public static String copyValueOf(char[] chars) {
        return valueOf(chars);
    }

    public static String copyValueOf(char[] chars, int offset, int count) {
        return new String(chars, offset, count);
    }

    public static String valueOf(boolean truth) {
        return truth ? "true" : "false";
    }

    public static String valueOf(char c) {
        return new String(new char[] {c}, true);
    }

    public static String valueOf(int number) {
        return Chars.decimal(number);
    }

    public static String valueOf(long number) {
        return Chars.decimal(number);
    }

    public static String valueOf(float number) {
        return Float.toString(number);
    }

    public static String valueOf(double number) {
        return Double.toString(number);
    }
}
