package java.util;

import java.io.Closeable;
import java.io.File;
import java.io.FileInputStream;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.StringReader;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.channels.Channels;
import java.nio.channels.ReadableByteChannel;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Consumer;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;

/** Reads tokens, numbers and lines. */
public final class Scanner implements Iterator<String>, Closeable {
    private static final String WHITE_SPACE = "\\p{javaWhitespace}+";

    private final ScannerInput input;
    /** Null for white space, which is found without a pattern. */
    private Pattern delimiter;
    private int radix = 10;
    private Locale locale = Locale.forFormats();
    /** Null unless the last operation was the match of a pattern. */
    private MatchResult lastMatch;
    private boolean closed;

    public Scanner(Readable source) {
        input = new ScannerInput(Objects.requireNonNull(source, "source"));
    }

    public Scanner(String source) {
        this(new StringReader(source));
    }

    public Scanner(InputStream source) {
        this(new InputStreamReader(source));
    }

    public Scanner(InputStream source, String charset) {
        this(source, charsetOf(charset));
    }

    public Scanner(InputStream source, Charset charset) {
        this(new InputStreamReader(source, charset));
    }

    public Scanner(File source) throws FileNotFoundException {
        this(new FileInputStream(source));
    }

    public Scanner(File source, String charset) throws FileNotFoundException {
        this(charsetOf(charset), source);
    }

    public Scanner(File source, Charset charset) throws IOException {
        this(Objects.requireNonNull(charset, "charset"), source);
    }

    private Scanner(Charset charset, File source) throws FileNotFoundException {
        this(new FileInputStream(source), charset);
    }

    public Scanner(Path source) throws IOException {
        this(Files.newInputStream(source));
    }

    public Scanner(Path source, String charset) throws IOException {
        this(source, charsetOf(charset));
    }

    public Scanner(Path source, Charset charset) throws IOException {
        this(Objects.requireNonNull(charset, "charset"), source);
    }

    private Scanner(Charset charset, Path source) throws IOException {
        this(Files.newInputStream(source), charset);
    }

    public Scanner(ReadableByteChannel source) {
        this(source, Charset.defaultCharset());
    }

    public Scanner(ReadableByteChannel source, String charset) {
        this(source, charsetOf(charset));
    }

    public Scanner(ReadableByteChannel source, Charset charset) {
        this(Channels.newReader(Objects.requireNonNull(source, "source"), charset));
    }

    private static Charset charsetOf(String name) {
        try {
            return Charset.forName(Objects.requireNonNull(name, "charsetName"));
        } catch (IllegalArgumentException unknown) {
            throw new IllegalArgumentException(unknown);
        }
    }

    public Pattern delimiter() {
        return delimiter == null ? Pattern.compile(WHITE_SPACE) : delimiter;
    }

    public Scanner useDelimiter(Pattern pattern) {
        delimiter = pattern;
        return this;
    }

    public Scanner useDelimiter(String pattern) {
        return useDelimiter(Pattern.compile(pattern));
    }

    public Locale locale() {
        return locale;
    }

    public Scanner useLocale(Locale locale) {
        this.locale = Objects.requireNonNull(locale);
        return this;
    }

    public int radix() {
        return radix;
    }

    public Scanner useRadix(int radix) {
        this.radix = checkRadix(radix);
        return this;
    }

    private static int checkRadix(int radix) {
        if (radix < Character.MIN_RADIX || radix > Character.MAX_RADIX) {
            throw new IllegalArgumentException("radix:" + radix);
        }
        return radix;
    }

    public Scanner reset() {
        delimiter = null;
        return useRadix(10).useLocale(Locale.forFormats());
    }

    public IOException ioException() {
        return input.lastFailure;
    }

    @Override
    public void close() {
        if (!closed) {
            closed = true;
            input.close();
        }
    }

    private void begin() {
        if (closed) {
            throw new IllegalStateException("Scanner closed");
        }
        lastMatch = null;
    }

    /** The next token, which is not passed, or null. */
    private String peek() {
        begin();
        return input.findToken(delimiter) ? input.text(input.tokenStart, input.tokenEnd) : null;
    }

    private String expect() {
        String token = peek();
        if (token == null) {
            input.advance(input.tokenStart);
            throw new NoSuchElementException();
        }
        return token;
    }

    /** Passes the delimiter before a token of the wrong kind, unless that would lose the token since it is empty. */
    private InputMismatchException mismatch(String message) {
        input.advance(input.tokenEnd > input.tokenStart ? input.tokenStart : 0);
        return new InputMismatchException(message);
    }

    @Override
    public boolean hasNext() {
        begin();
        return input.findToken(delimiter);
    }

    @Override
    public String next() {
        String token = expect();
        input.advance(input.tokenEnd);
        return token;
    }

    @Override
    public void remove() {
        throw new UnsupportedOperationException();
    }

    public Stream<String> tokens() {
        begin();
        int traits = Spliterator.ORDERED | Spliterator.NONNULL;
        return StreamSupport.stream(Spliterators.spliteratorUnknownSize(this, traits), false).onClose(this::close);
    }

    public boolean hasNext(String pattern) {
        return hasNext(Pattern.compile(pattern));
    }

    public boolean hasNext(Pattern pattern) {
        String token = peek();
        return token != null && matches(pattern, token);
    }

    public String next(String pattern) {
        return next(Pattern.compile(pattern));
    }

    public String next(Pattern pattern) {
        String token = expect();
        if (!matches(pattern, token)) {
            throw mismatch(null);
        }
        input.advance(input.tokenEnd);
        return token;
    }

    private boolean matches(Pattern pattern, String token) {
        Matcher matcher = pattern.matcher(token);
        lastMatch = matcher.matches() ? matcher : null;
        return lastMatch != null;
    }

    public MatchResult match() {
        if (lastMatch == null) {
            throw new IllegalStateException("No match result available");
        }
        return lastMatch;
    }

    public boolean hasNextLine() {
        begin();
        return input.has(0);
    }

    public String nextLine() {
        if (!hasNextLine()) {
            throw new NoSuchElementException("No line found");
        }
        int end = input.lineEnd();
        String line = input.text(0, end);
        input.advance(end + input.separatorLength(end));
        return line;
    }

    public String findInLine(String pattern) {
        return findInLine(Pattern.compile(pattern));
    }

    public String findInLine(Pattern pattern) {
        begin();
        int end = input.lineEnd();
        return end == 0 ? null : take(input.search(pattern, 0, end, false));
    }

    public String findWithinHorizon(String pattern, int horizon) {
        return findWithinHorizon(Pattern.compile(pattern), horizon);
    }

    public String findWithinHorizon(Pattern pattern, int horizon) {
        begin();
        if (horizon < 0) {
            throw new IllegalArgumentException("horizon < 0");
        }
        return take(input.search(pattern, 0, horizon == 0 ? -1 : horizon, false));
    }

    public Stream<MatchResult> findAll(String pattern) {
        return findAll(Pattern.compile(pattern));
    }

    public Stream<MatchResult> findAll(Pattern pattern) {
        Objects.requireNonNull(pattern);
        begin();
        int traits = Spliterator.ORDERED | Spliterator.NONNULL;
        return StreamSupport.stream(new Spliterators.AbstractSpliterator<MatchResult>(Long.MAX_VALUE, traits) {
            /** 1 after an empty match, which the next search must not find again. */
            private int step;

            @Override
            public boolean tryAdvance(Consumer<? super MatchResult> action) {
                begin();
                String found = step == 0 || input.has(0) ? take(input.search(pattern, step, -1, false)) : null;
                if (found != null) {
                    step = found.isEmpty() ? 1 : 0;
                    action.accept(lastMatch);
                }
                return found != null;
            }
        }, false).onClose(this::close);
    }

    public Scanner skip(String pattern) {
        return skip(Pattern.compile(pattern));
    }

    public Scanner skip(Pattern pattern) {
        begin();
        if (take(input.search(pattern, 0, -1, true)) == null) {
            throw new NoSuchElementException();
        }
        return this;
    }

    private String take(Matcher match) {
        if (match == null) {
            return null;
        }
        input.advancePast(match);
        lastMatch = match.toMatchResult();
        return match.group();
    }

    public boolean hasNextBoolean() {
        return isBoolean(peek());
    }

    public boolean nextBoolean() {
        if (!isBoolean(expect())) {
            throw mismatch(null);
        }
        return Boolean.parseBoolean(next());
    }

    private static boolean isBoolean(String token) {
        return "true".equalsIgnoreCase(token) || "false".equalsIgnoreCase(token);
    }

    private static long parse(String digits, int radix, int bits) {
        switch (bits) {
            case Byte.SIZE: return Byte.parseByte(digits, radix);
            case Short.SIZE: return Short.parseShort(digits, radix);
            case Integer.SIZE: return Integer.parseInt(digits, radix);
            default: return Long.parseLong(digits, radix);
        }
    }

    private String peekInteger(int radix) {
        checkRadix(radix);
        String token = peek();
        return token == null ? null : ScannerNumbers.integer(token, radix, locale);
    }

    private boolean hasInteger(int radix, int bits) {
        String digits = peekInteger(radix);
        try {
            if (digits != null) {
                parse(digits, radix, bits);
            }
            return digits != null;
        } catch (NumberFormatException outOfRange) {
            return false;
        }
    }

    private long nextInteger(int radix, int bits) {
        checkRadix(radix);
        String digits = ScannerNumbers.integer(expect(), radix, locale);
        if (digits == null) {
            throw mismatch(null);
        }
        try {
            long value = parse(digits, radix, bits);
            input.advance(input.tokenEnd);
            return value;
        } catch (NumberFormatException outOfRange) {
            throw mismatch(outOfRange.getMessage());
        }
    }

    public boolean hasNextByte() {
        return hasNextByte(radix);
    }

    public boolean hasNextByte(int radix) {
        return hasInteger(radix, Byte.SIZE);
    }

    public byte nextByte() {
        return nextByte(radix);
    }

    public byte nextByte(int radix) {
        return (byte) nextInteger(radix, Byte.SIZE);
    }

    public boolean hasNextShort() {
        return hasNextShort(radix);
    }

    public boolean hasNextShort(int radix) {
        return hasInteger(radix, Short.SIZE);
    }

    public short nextShort() {
        return nextShort(radix);
    }

    public short nextShort(int radix) {
        return (short) nextInteger(radix, Short.SIZE);
    }

    public boolean hasNextInt() {
        return hasNextInt(radix);
    }

    public boolean hasNextInt(int radix) {
        return hasInteger(radix, Integer.SIZE);
    }

    public int nextInt() {
        return nextInt(radix);
    }

    public int nextInt(int radix) {
        return (int) nextInteger(radix, Integer.SIZE);
    }

    public boolean hasNextLong() {
        return hasNextLong(radix);
    }

    public boolean hasNextLong(int radix) {
        return hasInteger(radix, Long.SIZE);
    }

    public long nextLong() {
        return nextLong(radix);
    }

    public long nextLong(int radix) {
        return nextInteger(radix, Long.SIZE);
    }

    public boolean hasNextBigInteger() {
        return hasNextBigInteger(radix);
    }

    public boolean hasNextBigInteger(int radix) {
        String digits = peekInteger(radix);
        return digits != null && digits.chars().allMatch(c -> c == '-' || c == '+' || Character.digit(c, radix) >= 0);
    }

    public BigInteger nextBigInteger() {
        return nextBigInteger(radix);
    }

    public BigInteger nextBigInteger(int radix) {
        checkRadix(radix);
        String digits = ScannerNumbers.integer(expect(), radix, locale);
        if (digits == null) {
            throw mismatch(null);
        }
        try {
            BigInteger value = new BigInteger(digits, radix);
            input.advance(input.tokenEnd);
            return value;
        } catch (NumberFormatException otherRadix) {
            throw mismatch(otherRadix.getMessage());
        }
    }

    public boolean hasNextBigDecimal() {
        return toBigDecimal(peekReal()) != null;
    }

    public BigDecimal nextBigDecimal() {
        BigDecimal value = toBigDecimal(ScannerNumbers.real(expect(), locale));
        if (value == null) {
            throw mismatch(null);
        }
        input.advance(input.tokenEnd);
        return value;
    }

    private static BigDecimal toBigDecimal(String number) {
        try {
            return number == null ? null : new BigDecimal(number);
        } catch (NumberFormatException onlyForDoubles) {
            return null;
        }
    }

    private String peekReal() {
        String token = peek();
        return token == null ? null : ScannerNumbers.real(token, locale);
    }

    private String nextReal() {
        String number = ScannerNumbers.real(expect(), locale);
        if (number == null) {
            throw mismatch(null);
        }
        input.advance(input.tokenEnd);
        return number;
    }

    public boolean hasNextFloat() {
        return peekReal() != null;
    }

    public float nextFloat() {
        return Float.parseFloat(nextReal());
    }

    public boolean hasNextDouble() {
        return peekReal() != null;
    }

    public double nextDouble() {
        return Double.parseDouble(nextReal());
    }

    @Override
    public String toString() {
        return "java.util.Scanner[delimiters=" + delimiter() + "][position=" + input.position() + "][source closed="
                + input.hasEnded() + "]";
    }
}
