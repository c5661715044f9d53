package java.net;

import java.util.ArrayList;
import java.util.Date;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.StringTokenizer;

/** Reads {@code Set-Cookie} headers, as Netscape and RFC 2965 have them. */
final class CookieParser {
    private CookieParser() {}

    static List<HttpCookie> parse(String header) {
        String lower = header.toLowerCase(Locale.ROOT);
        boolean isOld = lower.contains("expires=")
                || !lower.contains("version=") && !lower.contains("max-age") && !lower.startsWith("set-cookie2:");
        String text =
                header.substring(lower.startsWith("set-cookie2:") ? 12 : lower.startsWith("set-cookie:") ? 11 : 0);
        List<HttpCookie> cookies = new ArrayList<>();
        int start = 0;
        boolean isQuoted = false;
        for (int i = 0; i <= text.length(); i++) {
            if (i == text.length() || text.charAt(i) == ',' && !isOld && !isQuoted) {
                HttpCookie cookie = parseOne(text.substring(start, i));
                cookie.setVersion(isOld ? 0 : 1);
                cookies.add(cookie);
                start = i + 1;
            } else if (text.charAt(i) == '"') {
                isQuoted = !isQuoted;
            }
        }
        return cookies;
    }

    private static HttpCookie parseOne(String text) {
        StringTokenizer pairs = new StringTokenizer(text, ";");
        if (!pairs.hasMoreTokens()) {
            throw new IllegalArgumentException("Empty cookie header string");
        }
        String[] first = pairs.nextToken().split("=", 2);
        if (first.length < 2) {
            throw new IllegalArgumentException("Invalid cookie name-value pair");
        }
        HttpCookie cookie = new HttpCookie(first[0], unquoted(first[1]));
        // The first of each counts.
        Map<String, String> attributes = new HashMap<>();
        while (pairs.hasMoreTokens()) {
            String[] pair = pairs.nextToken().split("=", 2);
            attributes.putIfAbsent(pair[0].trim().toLowerCase(Locale.ROOT), pair.length < 2 ? null : unquoted(pair[1]));
        }
        cookie.setComment(attributes.get("comment"));
        cookie.setCommentURL(attributes.get("commenturl"));
        cookie.setDomain(attributes.get("domain"));
        cookie.setPath(attributes.get("path"));
        cookie.setDiscard(attributes.containsKey("discard"));
        cookie.setSecure(attributes.containsKey("secure"));
        cookie.setHttpOnly(attributes.containsKey("httponly"));
        cookie.setPortlist(attributes.containsKey("port") ? Objects.toString(attributes.get("port"), "") : null);
        if (attributes.containsKey("max-age")) {
            try {
                cookie.setMaxAge(Long.parseLong(attributes.get("max-age")));
            } catch (NumberFormatException notNumber) {
                throw new IllegalArgumentException("Illegal cookie max-age attribute");
            }
        } else if (attributes.get("expires") != null) {
            cookie.setMaxAge(secondsUntil(attributes.get("expires")));
        }
        return cookie;
    }

    private static String unquoted(String raw) {
        String text = raw.trim();
        boolean isQuoted = text.length() > 2 && (text.startsWith("\"") && text.endsWith("\"")
                || text.startsWith("'") && text.endsWith("'"));
        return isQuoted ? text.substring(1, text.length() - 1) : text;
    }

    /** Reads a date as RFC 6265 does. It gives 0 for one that is past or malformed. */
    @SuppressWarnings("deprecation")
    private static long secondsUntil(String date) {
        String[] time = null;
        int day = -1;
        int month = -1;
        int year = -1;
        StringTokenizer words = new StringTokenizer(date.toLowerCase(Locale.ROOT), " \t,-/+");
        while (words.hasMoreTokens()) {
            String word = words.nextToken();
            int number = (int) AddressLiterals.number(word, 10);
            int place = word.length() < 3 ? -1 : "janfebmaraprmayjunjulaugsepoctnovdec".indexOf(word.substring(0, 3));
            if (time == null && word.indexOf(':') > 0) {
                time = word.split(":");
            } else if (day < 0 && number >= 0 && word.length() <= 2) {
                day = number;
            } else if (month < 0 && place % 3 == 0) {
                month = place / 3;
            } else if (year < 0 && number >= 0 && word.length() <= 4) {
                year = number + (number < 70 ? 2000 : number < 100 ? 1900 : 0);
            }
        }
        if (time == null || time.length != 3 || day < 1 || day > 31 || month < 0 || year < 0) {
            return 0;
        }
        long seconds = Date.UTC(year - 1900, month, day, 0, 0, 0) / 1000 + 3600 * AddressLiterals.number(time[0], 10)
                + 60 * AddressLiterals.number(time[1], 10) + AddressLiterals.number(time[2], 10);
        return Math.max(0, seconds - System.currentTimeMillis() / 1000);
    }
}
