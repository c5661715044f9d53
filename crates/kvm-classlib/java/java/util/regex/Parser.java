package java.util.regex;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;

/** Makes the tree of an expression, by recursive descent. */
final class Parser extends Lexer {
    int groupCount;
    Map<String, Integer> groupNumbers = Collections.emptyMap();
    boolean hasBackReferences;

    Parser(String source, int flags) {
        super(source, flags);
    }

    Node parse() {
        Node tree = alternatives();
        if (peek() != END) {
            throw error("Unmatched closing ')'");
        }
        return tree;
    }

    private Node alternatives() {
        List<Node> choices = new ArrayList<>();
        do {
            choices.add(sequence());
        } while (accept('|'));
        return choices.size() == 1 ? choices.get(0) : new Node.Choice(choices);
    }

    private Node sequence() {
        List<Node> parts = new ArrayList<>();
        for (int c = peek(); c != END && c != '|' && c != ')'; c = peek()) {
            // A count with nothing before it repeats the empty text.
            Node atom = c == '{' ? new Node.Sequence(new ArrayList<>()) : atom(next());
            if (atom != null) {
                parts.add(quantified(atom));
            }
        }
        return parts.size() == 1 ? parts.get(0) : new Node.Sequence(parts);
    }

    /** Null for a group that only sets flags. */
    private Node atom(int c) {
        switch (c) {
            case '(':
                return group();
            case '[':
                return memberOf(bracketedClass());
            case '\\':
                return escape();
            case '.':
                return new Node.Single(NamedClasses.dot(flags));
            case '^':
                return new Node.Anchor((flags & Pattern.MULTILINE) == 0 ? 'A' : c, flags);
            case '$':
                return new Node.Anchor((flags & Pattern.MULTILINE) == 0 ? 'Z' : c, flags);
            case '*': case '+': case '?':
                throw error("Dangling meta character '" + (char) c + "'");
            default:
                return (flags & Pattern.CANON_EQ) == 0 ? Node.Single.literal(unquoted(c), flags)
                        : withMarks(unquoted(c));
        }
    }

    private Node memberOf(IntPredicate members) {
        return (flags & Pattern.CANON_EQ) == 0 ? new Node.Single(members) : Rarities.composed(members);
    }

    /** A literal character, and those after it that would join it. */
    private Node withMarks(int base) {
        StringBuilder literal = new StringBuilder().appendCodePoint(base);
        while (peekRaw(0) != END && Rarities.mayJoin(unquoted(peekRaw(0)))) {
            literal.appendCodePoint(unquoted(next()));
        }
        return Rarities.equivalent(literal.toString(), flags);
    }

    private Node escape() {
        int c = peekRaw(0);
        switch (c) {
            case 'A': case 'B': case 'G': case 'Z': case 'b': case 'z':
                at++;
                if (c == 'b' && peekRaw(0) == '{' && peekRaw(1) == 'g') {
                    at += 2;
                    if (next() != '}') {
                        throw error("Illegal/unsupported escape sequence");
                    }
                    return Rarities.clusterBoundary();
                }
                return new Node.Anchor(c, flags);
            case 'X':
                at++;
                return Rarities.cluster();
            case 'R':
                at++;
                return new Parser("\\r\\n|\\v", 0).parse();
            case 'k':
                at++;
                return namedReference();
            default:
                if (c >= '1' && c <= '9') {
                    return numberedReference();
                }
                IntPredicate members = classEscape();
                return members == null ? Node.Single.literal(characterEscape(), flags)
                        : c == 'p' || c == 'P' ? memberOf(members) : new Node.Single(members);
        }
    }

    /** Takes further digits for as long as they name a group that has been opened. */
    private Node numberedReference() {
        int number = next() - '0';
        while (NamedClasses.isDigit(peek()) && number * 10 + peek() - '0' <= groupCount) {
            number = number * 10 + next() - '0';
        }
        hasBackReferences = true;
        return new Node.BackReference(number, flags);
    }

    private Node namedReference() {
        if (next() != '<') {
            throw error("\\k is not followed by '<' for named capturing group");
        }
        String name = groupName();
        Integer number = groupNumbers.get(name);
        if (number == null) {
            throw error("named capturing group <" + name + "> does not exist");
        }
        hasBackReferences = true;
        return new Node.BackReference(number, flags);
    }

    private String groupName() {
        int c = next();
        if (!NamedClasses.isLetter(c)) {
            throw error("capturing group name does not start with a Latin letter");
        }
        StringBuilder name = new StringBuilder();
        for (; NamedClasses.isAlphanumeric(c); c = next()) {
            name.append((char) c);
        }
        if (c != '>') {
            throw error("named capturing group is missing trailing '>'");
        }
        return name.toString();
    }

    private Node group() {
        int outerFlags = flags;
        Node group = accept('?') ? specialGroup() : new Node.Capture(++groupCount, alternatives());
        if (group != null) {
            if (next() != ')') {
                throw error("Unclosed group");
            }
            flags = outerFlags;
        }
        return group;
    }

    private Node specialGroup() {
        if (accept('=')) {
            return new Node.Nested(Program.AHEAD, alternatives());
        } else if (accept('!')) {
            return new Node.Nested(Program.NOT_AHEAD, alternatives());
        } else if (accept('>')) {
            return new Node.Nested(Program.ATOMIC, alternatives());
        } else if (accept('<')) {
            return peek() == '=' || peek() == '!' ? lookBehind() : namedGroup();
        } else if (accept('$') || accept('@')) {
            throw error("Unknown group type");
        }
        flags |= inlineFlags();
        if (accept('-')) {
            flags &= ~inlineFlags();
        }
        int c = next();
        if (c != ')' && c != ':') {
            throw error("Unknown inline modifier");
        }
        return c == ')' ? null : alternatives();
    }

    private int inlineFlags() {
        int named = 0;
        // Each letter is at the number of its flag's bit.
        for (int bit; peek() != ' ' && (bit = "dixm sucU".indexOf(peek())) >= 0; at++) {
            named |= 1 << bit;
        }
        return (named & Pattern.UNICODE_CHARACTER_CLASS) == 0 ? named : named | Pattern.UNICODE_CASE;
    }

    private Node lookBehind() {
        int operation = next() == '=' ? Program.BEHIND : Program.NOT_BEHIND;
        Node body = alternatives();
        if (!body.hasObviousLength) {
            throw error("Look-behind group does not have an obvious maximum length");
        }
        return new Node.Nested(operation, body);
    }

    private Node namedGroup() {
        String name = groupName();
        if (groupNumbers.isEmpty()) {
            groupNumbers = new HashMap<>();
        }
        if (groupNumbers.put(name, ++groupCount) != null) {
            throw error("Named capturing group <" + name + "> is already defined");
        }
        return new Node.Capture(groupCount, alternatives());
    }

    private Node quantified(Node atom) {
        int c = peek();
        if (c != '?' && c != '*' && c != '+' && c != '{') {
            return atom;
        }
        at++;
        int min = c == '+' ? 1 : 0;
        int max = c == '?' ? 1 : Node.UNBOUNDED;
        if (c == '{') {
            if (!NamedClasses.isDigit(peekRaw(0))) {
                at++;
                throw error("Illegal repetition");
            }
            min = count();
            max = !accept(',') ? min : peek() == '}' ? Node.UNBOUNDED : count();
            if (next() != '}') {
                throw error("Unclosed counted closure");
            }
            if (max < min) {
                throw error("Illegal repetition range");
            }
        }
        int operation = accept('?') ? Program.LAZY : accept('+') ? Program.POSSESSIVE : Program.GREEDY;
        return Repetition.of(atom, min, max, operation);
    }

    private int count() {
        long count = 0;
        while (NamedClasses.isDigit(peek())) {
            count = count * 10 + next() - '0';
            if (count > Integer.MAX_VALUE) {
                throw error("Illegal repetition range");
            }
        }
        return (int) count;
    }
}
