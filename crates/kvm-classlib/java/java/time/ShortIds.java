package java.time;

import java.util.AbstractMap;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;

/** The three-letter IDs of Java 1.1. Every zone initialises this map, so it holds nothing until it is listed. */
final class ShortIds extends AbstractMap<String, String> {
    private static final String PAIRS = " ACT=Australia/Darwin AET=Australia/Sydney AGT=America/Argentina/Buenos_Aires"
            + " ART=Africa/Cairo AST=America/Anchorage BET=America/Sao_Paulo BST=Asia/Dhaka CAT=Africa/Harare"
            + " CNT=America/St_Johns CST=America/Chicago CTT=Asia/Shanghai EAT=Africa/Addis_Ababa ECT=Europe/Paris"
            + " EST=America/Panama HST=Pacific/Honolulu IET=America/Indiana/Indianapolis IST=Asia/Kolkata"
            + " JST=Asia/Tokyo MIT=Pacific/Apia MST=America/Phoenix NET=Asia/Yerevan NST=Pacific/Auckland"
            + " PLT=Asia/Karachi PNT=America/Phoenix PRT=America/Puerto_Rico PST=America/Los_Angeles"
            + " SST=Pacific/Guadalcanal VST=Asia/Ho_Chi_Minh ";
    private static final int KEY_LENGTH = 3;

    @Override
    public String get(Object key) {
        int at = key instanceof String && ((String) key).length() == KEY_LENGTH ? PAIRS.indexOf(" " + key + "=") : -1;
        return at < 0 ? null : PAIRS.substring(at + KEY_LENGTH + 2, PAIRS.indexOf(' ', at + 1));
    }

    @Override
    public boolean containsKey(Object key) {
        return get(key) != null;
    }

    @Override
    public Set<Entry<String, String>> entrySet() {
        Set<Entry<String, String>> entries = new LinkedHashSet<>();
        for (int at = 1; at < PAIRS.length(); at = PAIRS.indexOf(' ', at) + 1) {
            String key = PAIRS.substring(at, at + KEY_LENGTH);
            entries.add(Map.entry(key, get(key)));
        }
        return Collections.unmodifiableSet(entries);
    }
}
