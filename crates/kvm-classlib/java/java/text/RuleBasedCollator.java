package java.text;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Orders strings by a table of rules. */
public class RuleBasedCollator extends Collator {
    final CollationTable table;

    public RuleBasedCollator(String rules) throws ParseException {
        this(new CollationTable(rules));
    }

    RuleBasedCollator(CollationTable table) {
        this.table = table;
    }

    public String getRules() {
        return table.rules;
    }

    public CollationElementIterator getCollationElementIterator(String source) {
        return new CollationElementIterator(this, source);
    }

    public CollationElementIterator getCollationElementIterator(CharacterIterator source) {
        CollationElementIterator elements = new CollationElementIterator(this, "");
        elements.setText(source);
        return elements;
    }

    final String decomposed(String text) {
        int mode = getDecomposition();
        return mode == NO_DECOMPOSITION ? text
                : Normalizer.normalize(text, mode == FULL_DECOMPOSITION ? Normalizer.Form.NFKD : Normalizer.Form.NFD);
    }

    @Override
    public synchronized int compare(String source, String target) {
        int order = compare(table.of(decomposed(source), null), table.of(decomposed(target), null), getStrength());
        return order == 0 && getStrength() == IDENTICAL ? decomposed(source).compareTo(decomposed(target)) : order;
    }

    /** The first difference of letters decides. Failing that, the first of accents does, and then the first of case. */
    private int compare(int[] ours, int[] theirs, int strength) {
        int order = 0;
        boolean seeksAccents = strength >= SECONDARY;
        boolean seeksCase = strength >= TERTIARY;
        for (int i = 0, j = 0; i < ours.length || j < theirs.length;) {
            boolean areBothLeft = i < ours.length && j < theirs.length;
            int our = i < ours.length ? ours[i] : 0;
            int their = j < theirs.length ? theirs[j] : 0;
            if (areBothLeft && our >>> 16 == their >>> 16) {
                if (our == their && table.isFrench && our >>> 16 != 0 && !seeksAccents) {
                    seeksAccents = strength >= SECONDARY;
                    seeksCase = false;
                } else if (seeksAccents && our >>> 8 != their >>> 8) {
                    order = our < their ? -1 : 1;
                    seeksAccents = false;
                } else if (seeksAccents && seeksCase && our != their) {
                    order = our < their ? -1 : 1;
                    seeksCase = false;
                }
                i++;
                j++;
                continue;
            }
            boolean skipsOurs = i < ours.length && (our == 0 || our >>> 16 == 0 && (j == theirs.length || their != 0));
            if (!skipsOurs && (j == theirs.length || their >>> 16 != 0)) {
                return our >>> 16 < their >>> 16 ? -1 : 1;
            }
            if (seeksAccents && (skipsOurs ? our : their) >>> (areBothLeft ? 0 : 8) != 0) {
                order = skipsOurs ? 1 : -1;
                seeksAccents = false;
            }
            i += skipsOurs ? 1 : 0;
            j += skipsOurs ? 0 : 1;
        }
        return order;
    }

    @Override
    public synchronized CollationKey getCollationKey(String source) {
        if (source == null) {
            return null;
        }
        int strength = getStrength();
        StringBuilder letters = new StringBuilder();
        StringBuilder cases = new StringBuilder();
        // The accents of each letter stay in their order, even where French turns the letters round.
        List<StringBuilder> accents = new ArrayList<>();
        for (int element : table.of(decomposed(source), null)) {
            int accent = element >>> 8 & 0xFF;
            int kind = element & 0xFF;
            boolean isLetter = element >>> 16 != 0;
            if (accents.isEmpty() || isLetter && table.isFrench) {
                accents.add(new StringBuilder());
            }
            if (isLetter) {
                letters.append((char) ((element >>> 16) + 1));
            }
            if (strength >= SECONDARY && (isLetter || accent != 0)) {
                accents.get(accents.size() - 1).append((char) (accent + 1
                        + (isLetter ? 0 : table.ignorableSecondaries)));
            }
            if (strength >= TERTIARY && (isLetter || kind != 0)) {
                cases.append((char) (kind + 1 + (isLetter ? 0 : table.ignorableTertiaries)));
            }
        }
        Collections.reverse(accents);
        return new Key(source, letters + "\0" + String.join("", accents) + '\0' + cases
                + (strength == IDENTICAL ? '\0' + decomposed(source) : ""));
    }

    @Override
    public Object clone() {
        return super.clone();
    }

    @Override
    public boolean equals(Object other) {
        return super.equals(other) && getRules().equals(((RuleBasedCollator) other).getRules());
    }

    @Override
    public int hashCode() {
        return getRules().hashCode();
    }

    private static final class Key extends CollationKey {
        private final String orders;

        Key(String source, String orders) {
            super(source);
            this.orders = orders;
        }

        @Override
        public int compareTo(CollationKey other) {
            return Integer.signum(orders.compareTo(((Key) other).orders));
        }

        @Override
        public byte[] toByteArray() {
            byte[] bytes = new byte[orders.length() * 2];
            for (int i = 0; i < bytes.length; i++) {
                bytes[i] = (byte) (orders.charAt(i / 2) >>> (i % 2 == 0 ? 8 : 0));
            }
            return bytes;
        }

        @Override
        public boolean equals(Object other) {
            return other instanceof Key && orders.equals(((Key) other).orders);
        }

        @Override
        public int hashCode() {
            return orders.hashCode();
        }
    }
}
