package java.util;

import java.kvm.LocaleData;

/** What {@link Formatter} and {@link Scanner} need of a locale to write and read numbers. */
final class NumberSymbols {
    final char zero;
    final char point;
    final char group;
    /** Zero if digits are not grouped. */
    final int groupSize;

    NumberSymbols(Locale locale) {
        zero = LocaleData.get(locale, "zero").charAt(0);
        point = LocaleData.get(locale, "point").charAt(0);
        group = LocaleData.get(locale, "group").charAt(0);
        String whole = LocaleData.get(locale, "whole");
        groupSize = whole.indexOf(',') < 0 ? 0 : whole.length() - whole.indexOf(',') - 1;
    }

    /** Changes the digits and separators of a number in English. */
    String localise(String number) {
        if (zero == '0' && point == '.' && group == ',') {
            return number;
        }
        char[] chars = number.toCharArray();
        for (int i = 0; i < chars.length; i++) {
            char c = chars[i];
            chars[i] = c == '.' ? point : c == ',' ? group : c >= '0' && c <= '9' ? (char) (c - '0' + zero) : c;
        }
        return new String(chars);
    }
}
