package java.text;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** Works out the level of each character of a paragraph. The names of the rules and the kinds are those of UAX #9. */
final class BidiLevels {
    // In the order of their values.
    private static final byte L = Character.DIRECTIONALITY_LEFT_TO_RIGHT;
    private static final byte R = Character.DIRECTIONALITY_RIGHT_TO_LEFT;
    private static final byte AL = Character.DIRECTIONALITY_RIGHT_TO_LEFT_ARABIC;
    private static final byte EN = Character.DIRECTIONALITY_EUROPEAN_NUMBER;
    private static final byte ES = Character.DIRECTIONALITY_EUROPEAN_NUMBER_SEPARATOR;
    private static final byte ET = Character.DIRECTIONALITY_EUROPEAN_NUMBER_TERMINATOR;
    private static final byte AN = Character.DIRECTIONALITY_ARABIC_NUMBER;
    private static final byte CS = Character.DIRECTIONALITY_COMMON_NUMBER_SEPARATOR;
    private static final byte NSM = Character.DIRECTIONALITY_NONSPACING_MARK;
    private static final byte BN = Character.DIRECTIONALITY_BOUNDARY_NEUTRAL;
    private static final byte B = Character.DIRECTIONALITY_PARAGRAPH_SEPARATOR;
    private static final byte S = Character.DIRECTIONALITY_SEGMENT_SEPARATOR;
    private static final byte WS = Character.DIRECTIONALITY_WHITESPACE;
    private static final byte ON = Character.DIRECTIONALITY_OTHER_NEUTRALS;
    private static final byte LRE = Character.DIRECTIONALITY_LEFT_TO_RIGHT_EMBEDDING;
    private static final byte LRO = Character.DIRECTIONALITY_LEFT_TO_RIGHT_OVERRIDE;
    private static final byte RLE = Character.DIRECTIONALITY_RIGHT_TO_LEFT_EMBEDDING;
    private static final byte RLO = Character.DIRECTIONALITY_RIGHT_TO_LEFT_OVERRIDE;
    private static final byte PDF = Character.DIRECTIONALITY_POP_DIRECTIONAL_FORMAT;
    private static final byte LRI = Character.DIRECTIONALITY_LEFT_TO_RIGHT_ISOLATE;
    private static final byte RLI = Character.DIRECTIONALITY_RIGHT_TO_LEFT_ISOLATE;
    private static final byte FSI = Character.DIRECTIONALITY_FIRST_STRONG_ISOLATE;
    private static final byte PDI = Character.DIRECTIONALITY_POP_DIRECTIONAL_ISOLATE;

    private static final int DEEPEST = 125;
    private static final int MOST_BRACKETS = 63;

    private final String text;
    /** As the characters have them. The second half of a pair has that of the first. */
    final byte[] kinds;
    final byte[] levels;
    final int base;
    /** As the rules change them. */
    private final byte[] types;
    /** For each start of an isolate, where it ends, and zero if it does not. */
    private final int[] isolateEnds;

    BidiLevels(String text, int flags) {
        this.text = text;
        kinds = new byte[text.length()];
        levels = new byte[kinds.length];
        isolateEnds = new int[kinds.length];
        ArrayDeque<Integer> open = new ArrayDeque<>();
        for (int at = 0; at < kinds.length; at++) {
            boolean isSecondHalf = at > 0 && Character.isSurrogatePair(text.charAt(at - 1), text.charAt(at));
            kinds[at] = isSecondHalf ? kinds[at - 1]
                    : (byte) Math.max(Character.getDirectionality(text.codePointAt(at)), L);
            if (startsIsolate(kinds[at])) {
                open.push(at);
            } else if (kinds[at] == PDI && !open.isEmpty()) {
                isolateEnds[open.pop()] = at;
            }
        }
        types = kinds.clone();
        base = flags == 0 || flags == 1 ? flags : firstStrong(0, flags == Bidi.DIRECTION_DEFAULT_RIGHT_TO_LEFT ? 1 : 0);
        embed();
        resolveSequences();
    }

    static boolean turnsText(int c) {
        byte kind = Character.getDirectionality(c);
        return kind == R || kind == AL || kind == AN || kind == RLE || kind == RLO;
    }

    private static boolean startsIsolate(byte kind) {
        return kind >= LRI && kind <= FSI;
    }

    private static boolean isRemoved(byte kind) {
        return kind >= LRE && kind <= PDF || kind == BN;
    }

    private static byte direction(int level) {
        return level % 2 == 0 ? L : R;
    }

    /** P2 and P3. */
    private int firstStrong(int start, int fallback) {
        for (int at = start; at < kinds.length && (start == 0 || kinds[at] != PDI); at++) {
            if (kinds[at] <= AL) {
                return kinds[at] == L ? 0 : 1;
            }
            at = !startsIsolate(kinds[at]) ? at : isolateEnds[at] > 0 ? isolateEnds[at] : kinds.length;
        }
        return fallback;
    }

    /** X1 to X8. An entry of the stack is a level, the kind that overrides or -1, and 1 for an isolate. */
    private void embed() {
        ArrayDeque<int[]> stack = new ArrayDeque<>(Collections.singleton(new int[] {base, -1, 0}));
        int lostIsolates = 0;
        int lostEmbeddings = 0;
        int isolates = 0;
        for (int at = 0; at < kinds.length; at++) {
            byte kind = kinds[at] == FSI ? firstStrong(at + 1, 0) == 0 ? LRI : RLI : kinds[at];
            if (kind == PDI && lostIsolates > 0) {
                lostIsolates--;
            } else if (kind == PDI && isolates > 0 || kind == B) {
                while (stack.size() > 1 && (stack.pop()[2] == 0 || kind == B)) {
                    continue;
                }
                isolates = kind == B ? 0 : isolates - 1;
                lostEmbeddings = lostIsolates = 0;
            } else if (kind == PDF && lostIsolates == 0 && lostEmbeddings > 0) {
                lostEmbeddings--;
            } else if (kind == PDF && lostIsolates == 0 && stack.peek()[2] == 0 && stack.size() > 1) {
                stack.pop();
            }
            int[] top = stack.peek();
            levels[at] = (byte) top[0];
            types[at] = top[1] < 0 || isRemoved(kind) ? kind : (byte) top[1];
            if (startsIsolate(kind) || kind >= LRE && kind < PDF) {
                int level = kind == RLE || kind == RLO || kind == RLI ? top[0] + 1 | 1 : top[0] + 2 & ~1;
                if (level <= DEEPEST && lostIsolates + lostEmbeddings == 0) {
                    stack.push(new int[] {level, kind == LRO ? L : kind == RLO ? R : -1, startsIsolate(kind) ? 1 : 0});
                    isolates += stack.peek()[2];
                } else if (startsIsolate(kind)) {
                    lostIsolates++;
                } else if (lostIsolates == 0) {
                    lostEmbeddings++;
                }
            }
        }
    }

    /** X9 and X10. */
    private void resolveSequences() {
        int[] kept = IntStream.range(0, kinds.length).filter(at -> !isRemoved(kinds[at])).toArray();
        byte[] embedded = levels.clone();
        BitSet done = new BitSet();
        for (int first = 0; first < kept.length; first = done.nextClearBit(first)) {
            IntStream.Builder members = IntStream.builder();
            int level = embedded[kept[first]];
            int last = first;
            for (int i = first; i < kept.length && embedded[kept[i]] == level;) {
                members.add(kept[last = i]);
                done.set(i);
                boolean endsRun = i + 1 == kept.length || embedded[kept[i + 1]] != level;
                i = endsRun && isolateEnds[kept[i]] > 0 ? Arrays.binarySearch(kept, isolateEnds[kept[i]]) : i + 1;
            }
            int before = first == 0 ? base : embedded[kept[first - 1]];
            int after = last + 1 == kept.length || startsIsolate(kinds[kept[last]]) ? base : embedded[kept[last + 1]];
            resolve(members.build().toArray(), level, direction(Math.max(level, before)),
                    direction(Math.max(level, after)));
        }
        for (int at = kinds.length - 1; at >= 0; at--) {
            levels[at] = !isRemoved(kinds[at]) ? levels[at] : at + 1 < kinds.length ? levels[at + 1] : (byte) base;
        }
    }

    private void resolve(int[] places, int level, byte start, byte end) {
        // The kinds before and after the sequence stand at its two ends.
        byte[] run = new byte[places.length + 2];
        run[0] = start;
        run[run.length - 1] = end;
        for (int i = 0; i < places.length; i++) {
            run[i + 1] = types[places[i]];
        }
        resolveWeak(run);
        resolveBrackets(run, places, direction(level));
        for (int i = 1, limit; i <= places.length; i = Math.max(limit, i + 1)) {
            for (limit = i; strong(run[limit]) < 0;) {
                limit++;
            }
            Arrays.fill(run, i, limit, strong(run[i - 1]) == strong(run[limit]) ? strong(run[limit])
                    : direction(level));
        }
        for (int i = 0; i < places.length; i++) {
            byte type = run[i + 1];
            levels[places[i]] = (byte) (level + (type == direction(level) ? 0 : level % 2 == 1 || type == R ? 1 : 2));
        }
    }

    /** Numbers count as right to left. It is -1 for a neutral. */
    private static byte strong(byte type) {
        return type == L ? L : type == R || type == EN || type == AN ? R : -1;
    }

    /** W1 to W7. */
    private static void resolveWeak(byte[] run) {
        int end = run.length - 1;
        byte letter = run[0];
        for (int i = 1; i < end; i++) {
            run[i] = run[i] != NSM ? run[i] : run[i - 1] >= LRI ? ON : run[i - 1];
            letter = run[i] <= AL ? run[i] : letter;
            run[i] = run[i] == EN && letter == AL ? AN : run[i];
        }
        for (int i = 1; i < end; i++) {
            boolean joins = run[i - 1] == run[i + 1]
                    && (run[i - 1] == EN && run[i] == ES || (run[i - 1] == EN || run[i - 1] == AN) && run[i] == CS);
            run[i] = joins ? run[i - 1] : run[i] == AL ? R : run[i];
        }
        for (int i = 1, limit; i < end; i = Math.max(limit, i + 1)) {
            for (limit = i; run[limit] == ET;) {
                limit++;
            }
            Arrays.fill(run, i, limit, run[i - 1] == EN || run[limit] == EN ? EN : ON);
        }
        letter = run[0];
        for (int i = 1; i < end; i++) {
            letter = run[i] <= R ? run[i] : letter;
            run[i] = run[i] == EN && letter == L ? L : run[i];
        }
    }

    /** The closing bracket of an opening one, which comes just after it or after one sign more. Otherwise zero. */
    private static char closerOf(char c) {
        boolean opens = Character.getType(c) == Character.START_PUNCTUATION && Character.isMirrored(c);
        return !opens ? 0 : (char) (Character.getType(c + 1) == Character.END_PUNCTUATION ? c + 1 : c + 2);
    }

    /** N0. */
    private void resolveBrackets(byte[] run, int[] places, byte own) {
        TreeMap<Integer, Integer> pairs = new TreeMap<>();
        ArrayList<Integer> open = new ArrayList<>();
        for (int i = 1; i <= places.length && open.size() <= MOST_BRACKETS; i++) {
            char c = text.charAt(places[i - 1]);
            int match = run[i] == ON ? open.size() - 1 : -1;
            while (match >= 0 && closerOf(text.charAt(places[open.get(match) - 1])) != c) {
                match--;
            }
            if (match >= 0) {
                pairs.put(open.get(match), i);
                open.subList(match, open.size()).clear();
            } else if (run[i] == ON && closerOf(c) != 0) {
                open.add(i);
            }
        }
        pairs.forEach((left, right) -> {
            byte inside = -1;
            for (int i = left + 1; i < right && inside != own; i++) {
                inside = strong(run[i]) < 0 ? inside : strong(run[i]);
            }
            int before = left - 1;
            while (inside >= 0 && strong(run[before]) < 0) {
                before--;
            }
            for (int end : inside < 0 ? new int[0] : new int[] {left, right}) {
                for (int i = end; i == end || i <= places.length && kinds[places[i - 1]] == NSM; i++) {
                    run[i] = inside == own ? own : strong(run[before]);
                }
            }
        });
    }

    /** L1. */
    static void resetSpaces(byte[] kinds, byte[] levels, int base) {
        boolean isTrailing = true;
        for (int at = kinds.length - 1; at >= 0; at--) {
            isTrailing = kinds[at] == B || kinds[at] == S
                    || isTrailing && (kinds[at] == WS || kinds[at] >= LRE || kinds[at] == BN);
            levels[at] = isTrailing ? (byte) base : levels[at];
        }
    }
}
