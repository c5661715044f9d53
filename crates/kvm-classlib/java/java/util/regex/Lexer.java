package java.util.regex;

import java.util.function.IntPredicate;

/** The characters of an expression, its escapes and its classes in brackets. {@link Parser} adds the structure. */
class Lexer {
    static final int END = -1;
    /** Added to a code point between {@code \Q} and {@code \E}, so that it equals no character of the syntax. */
    private static final int QUOTED = 1 << 24;

    /** The flags in force at this point. */
    int flags;
    int at;
    private final String source;
    /** The code points, followed by enough {@link #END}s to read past the end in an escape. */
    private final int[] input;
    private int length;

    Lexer(String source, int flags) {
        this.source = source;
        this.flags = flags;
        char[] chars = source.toCharArray();
        input = new int[chars.length + 3];
        boolean isLiteral = (flags & Pattern.LITERAL) != 0;
        boolean quoting = isLiteral;
        boolean escaped = false;
        for (int i = 0; i < chars.length; i++) {
            int c = chars[i] < Character.MIN_SURROGATE ? chars[i] : Character.codePointAt(chars, i);
            if (c == '\\' && !escaped && !isLiteral && source.startsWith(quoting ? "E" : "Q", i + 1)) {
                quoting = !quoting;
                i++;
                continue;
            }
            escaped = c == '\\' && !escaped && !quoting;
            input[length++] = quoting ? c | QUOTED : c;
            i += c > Character.MAX_VALUE ? 1 : 0;
        }
        input[length] = input[length + 1] = input[length + 2] = END;
    }

    static int unquoted(int c) {
        return c & ~QUOTED;
    }

    /** The next character that is not white space or a comment. */
    final int peek() {
        while ((flags & Pattern.COMMENTS) != 0 && (input[at] == '#' || NamedClasses.isSpace(input[at]))) {
            if (input[at++] == '#') {
                while (at < length && !NamedClasses.endsLine(input[at], flags)) {
                    at++;
                }
            }
        }
        return input[at];
    }

    /** A character at or after the position, even if it is white space. */
    final int peekRaw(int ahead) {
        return input[at + ahead];
    }

    final int next() {
        int c = peek();
        at++;
        return c;
    }

    final boolean accept(int expected) {
        if (peek() != expected) {
            return false;
        }
        at++;
        return true;
    }

    /** An error at the character that was read last. */
    final PatternSyntaxException error(String description) {
        return new PatternSyntaxException(description, source, at - 1);
    }

    /** After a backslash: the class that the escape stands for, or null, with nothing read, if it is not one. */
    final IntPredicate classEscape() {
        int letter = input[at];
        if (letter == 'p' || letter == 'P') {
            at++;
            return letter == 'p' ? property() : property().negate();
        }
        IntPredicate members = NamedClasses.ofEscape(letter, flags);
        at += members == null ? 0 : 1;
        return members;
    }

    private IntPredicate property() {
        StringBuilder name = new StringBuilder();
        if (accept('{')) {
            for (int c = next(); c != '}'; c = next()) {
                if (c == END) {
                    throw error("Unclosed character family");
                }
                name.appendCodePoint(unquoted(c));
            }
            if (name.length() == 0) {
                throw error("Empty character family");
            }
        } else {
            name.append((char) Math.max(next(), 0));
        }
        IntPredicate members = NamedClasses.ofProperty(name.toString(), flags);
        if (members == null) {
            int equals = name.indexOf("=");
            throw error(equals < 0 ? "Unknown character property name {" + name + "}"
                    : "Unknown Unicode property {name=<" + name.substring(0, equals) + ">, value=<"
                            + name.substring(equals + 1) + ">}");
        }
        return members;
    }

    /** After a backslash: the one code point that the escape stands for. */
    final int characterEscape() {
        int c = input[at++];
        switch (c) {
            case 'a': return 0x07;
            case 'e': return 0x1B;
            case 'f': return '\f';
            case 'n': return '\n';
            case 'r': return '\r';
            case 't': return '\t';
            case '0': return octal();
            case 'u': return utf16();
            case 'x': return accept('{') ? codePoint() : hexadecimal(2, "Illegal hexadecimal escape sequence");
            case 'c':
                if (at == length) {
                    throw error("Illegal control escape sequence");
                }
                return unquoted(next()) ^ 0x40;
            case 'N':
                return namedCharacter();
            case END:
                throw error("Unescaped trailing backslash");
            default:
                if (NamedClasses.isAlphanumeric(c)) {
                    throw error("Illegal/unsupported escape sequence");
                }
                return c;
        }
    }

    private int namedCharacter() {
        if (next() != '{') {
            throw error("Illegal character name escape sequence");
        }
        StringBuilder name = new StringBuilder();
        for (int c = input[at++]; c != '}'; c = input[at++]) {
            if (c == END) {
                at--;
                throw error("Unclosed character name escape sequence");
            }
            name.appendCodePoint(unquoted(c));
        }
        int named = Rarities.named(name.toString());
        if (named < 0) {
            throw error("Unknown character name [" + name + "]");
        }
        return named;
    }

    private int octal() {
        int value = next() - '0';
        if (value < 0 || value > 7) {
            throw error("Illegal octal escape sequence");
        }
        for (int digits = 1; digits < 3 && value < 040 && peek() >= '0' && peek() <= '7'; digits++) {
            value = value * 8 + next() - '0';
        }
        return value;
    }

    private int utf16() {
        String problem = "Illegal Unicode escape sequence";
        char unit = (char) hexadecimal(4, problem);
        int after = at;
        if (Character.isHighSurrogate(unit) && accept('\\') && accept('u')) {
            char low = (char) hexadecimal(4, problem);
            if (Character.isLowSurrogate(low)) {
                return Character.toCodePoint(unit, low);
            }
        }
        at = after;
        return unit;
    }

    private int codePoint() {
        if (!isHexadecimal(peek())) {
            throw error("Illegal hexadecimal escape sequence");
        }
        int value = 0;
        for (int c = next(); c != '}'; c = next()) {
            if (!isHexadecimal(c)) {
                throw error("Unclosed hexadecimal escape sequence");
            }
            value = value * 16 + Character.digit(c, 16);
            if (value > Character.MAX_CODE_POINT) {
                throw error("Hexadecimal codepoint is too big");
            }
        }
        return value;
    }

    private int hexadecimal(int digits, String problem) {
        int value = 0;
        while (digits-- > 0) {
            int c = next();
            if (!isHexadecimal(c)) {
                throw error(problem);
            }
            value = value * 16 + Character.digit(c, 16);
        }
        return value;
    }

    private static boolean isHexadecimal(int c) {
        return NamedClasses.isAlphanumeric(c) && Character.digit(c, 16) >= 0;
    }

    /** After an opening bracket: the class up to the closing one. */
    final IntPredicate bracketedClass() {
        boolean negated = input[at] == '^';
        at += negated ? 1 : 0;
        IntPredicate intersection = null;
        Union union = new Union(flags);
        // A closing bracket that comes first is a member.
        for (boolean first = true; first || !accept(']'); first = false) {
            if (peek() == '&' && input[at + 1] == '&') {
                at += 2;
                intersection = intersect(intersection, union);
                union = new Union(flags);
            } else if (accept('[')) {
                union.add(bracketedClass());
            } else {
                addMember(union);
            }
        }
        intersection = intersect(intersection, union);
        if (intersection == null) {
            at--;
            throw error("Bad class syntax");
        }
        return negated ? intersection.negate() : intersection;
    }

    private static IntPredicate intersect(IntPredicate left, Union right) {
        return right.isEmpty() ? left : left == null ? right : left.and(right);
    }

    private void addMember(Union union) {
        if (peek() == END || input[at] == '\\' && input[at + 1] == END) {
            throw error("Unclosed character class");
        }
        boolean escaped = accept('\\');
        IntPredicate named = escaped ? classEscape() : null;
        if (named != null) {
            union.add(named);
            return;
        }
        int first = escaped ? characterEscape() : unquoted(next());
        if (peek() != '-' || input[at + 1] == ']' || input[at + 1] == '[') {
            union.add(first);
            return;
        }
        at++;
        int last = !accept('\\') ? unquoted(next()) : classEscape() == null ? characterEscape() : -1;
        if (last < first) {
            throw error("Illegal character range");
        }
        union.add(first, last);
    }
}
