package java.net;

import java.kvm.net.Escapes;

/** Checks the host of a URI: a name, an IPv4 address, or an IPv6 address in brackets. */
final class HostParser {
    private static final int IPV6_BYTES = 16;

    private final String text;
    private int at;
    private int end;
    /** How many bytes of an IPv6 address have been read. */
    private int bytes;

    HostParser(String text, int start, int end) {
        this.text = text;
        at = start;
        this.end = end;
    }

    /** Gives the end of the host. */
    int parse() throws URISyntaxException {
        int start = at;
        if (accept('[')) {
            return parseBracketed();
        }
        if (!skipIpv4() || at < end && peek() != ':') {
            at = start;
            parseName();
        }
        return at;
    }

    private char peek() {
        return at < end ? text.charAt(at) : 0;
    }

    private boolean accept(char c) {
        boolean isNext = peek() == c;
        at += isNext ? 1 : 0;
        return isNext;
    }

    private boolean acceptGap() {
        boolean isNext = at + 2 <= end && text.startsWith("::", at);
        at += isNext ? 2 : 0;
        return isNext;
    }

    private void parseName() throws URISyntaxException {
        int start = at;
        int lastLabel = -1;
        while (UriSyntax.isAlphanumeric(peek())) {
            lastLabel = at;
            while (UriSyntax.isAlphanumeric(peek()) || peek() == '-') {
                at++;
            }
            if (text.charAt(at - 1) == '-') {
                throw failure("Illegal character in hostname", at - 1);
            }
            if (!accept('.')) {
                break;
            }
        }
        if (at < end && peek() != ':') {
            throw failure("Illegal character in hostname", at);
        }
        if (lastLabel < 0) {
            throw failure("Expected hostname", start);
        }
        if (lastLabel > start && !UriSyntax.isLetter(text.charAt(lastLabel))) {
            throw failure("Illegal character in hostname", lastLabel);
        }
    }

    /** On failure it stops where the address goes wrong. */
    private boolean skipIpv4() {
        for (int i = 0; i < 4; i++) {
            if (i > 0 && !accept('.')) {
                return false;
            }
            int start = at;
            int value = 0;
            for (; UriSyntax.isDigit(peek()) && value <= 255; at++) {
                value = 10 * value + peek() - '0';
            }
            if (at == start || value > 255) {
                at = start;
                return false;
            }
        }
        return peek() != '.';
    }

    private int parseBracketed() throws URISyntaxException {
        int close = text.indexOf(']', at);
        if (close <= at || close >= end) {
            throw failure("Expected closing bracket for IPv6 address", close == at ? at : end);
        }
        int percent = text.indexOf('%', at);
        end = percent > at && percent < close ? percent : close;
        parseIpv6();
        if (end + 1 == close) {
            throw failure("scope id expected", -1);
        }
        for (at = end + 1; at < close; at++) {
            char c = text.charAt(at);
            if (!UriSyntax.isAlphanumeric(c) && c != '_' && c != '.') {
                throw failure("Illegal character in scope id", at);
            }
        }
        return close + 1;
    }

    private void parseIpv6() throws URISyntaxException {
        int start = at;
        boolean hasGroups = skipGroups();
        boolean hasGap = acceptGap();
        if (hasGap && at < end && (!skipGroups() || accept(':'))) {
            parseIpv4Tail("hex digits or IPv4 address");
        } else if (!hasGap && hasGroups && accept(':')) {
            parseIpv4Tail("IPv4 address");
        }
        if (at < end || hasGap && bytes == IPV6_BYTES) {
            throw failure("Malformed IPv6 address", start);
        }
        if (bytes > IPV6_BYTES || !hasGap && bytes < IPV6_BYTES) {
            throw failure(bytes > IPV6_BYTES ? "IPv6 address too long" : "IPv6 address too short", start);
        }
    }

    /** Passes groups of digits with single colons between them, and tells whether there was one. */
    private boolean skipGroups() throws URISyntaxException {
        for (boolean isFirst = true;; isFirst = false) {
            int before = at;
            if (!isFirst && (acceptGap() || !accept(':'))) {
                at = before;
                return true;
            }
            int start = at;
            while (Escapes.digit(peek()) >= 0) {
                at++;
            }
            if (at == start && !isFirst) {
                throw failure("Expected digits for an IPv6 address", start);
            }
            if (at == start || peek() == '.') {
                at = before;
                return !isFirst;
            }
            if (at - start > 4) {
                throw failure("IPv6 hexadecimal digit sequence too long", start);
            }
            bytes += 2;
        }
    }

    private void parseIpv4Tail(String expected) throws URISyntaxException {
        int start = at;
        while (UriSyntax.isDigit(peek()) || peek() == '.') {
            at++;
        }
        if (at == start || at < end) {
            throw failure("Expected " + expected, start);
        }
        at = start;
        if (!skipIpv4()) {
            throw failure("Malformed IPv4 address", at);
        }
        bytes += 4;
    }

    private URISyntaxException failure(String reason, int index) {
        return new URISyntaxException(text.trim(), reason, index);
    }
}
