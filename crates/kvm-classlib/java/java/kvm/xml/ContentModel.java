package java.kvm.xml;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;

/** The automaton of an element's declaration. It follows all paths at once, so that no model makes it backtrack. */
final class ContentModel {
    private static final int ACCEPTING = 0;

    /** For each state, the name that leads to its first successor, or null if both successors need none. */
    private final ArrayList<String> labels = new ArrayList<>();
    private final ArrayList<int[]> successors = new ArrayList<>();
    private final String model;
    private int at;
    final BitSet initial;

    /** The model is well formed, and has only elements. It is read backwards, so each part knows what follows it. */
    ContentModel(String model) {
        this.model = model;
        state(null);
        at = model.length();
        initial = new BitSet();
        reach(particle(ACCEPTING), initial);
    }

    private int state(String label, int... next) {
        labels.add(label);
        successors.add(next);
        return labels.size() - 1;
    }

    private int particle(int next) {
        char sign = model.charAt(at - 1);
        at -= "?*+".indexOf(sign) >= 0 ? 1 : 0;
        if (sign != '*' && sign != '+') {
            return sign == '?' ? state(null, term(next), next) : term(next);
        }
        int loop = state(null, next, next);
        int first = successors.get(loop)[0] = term(loop);
        return sign == '*' ? loop : first;
    }

    private int term(int next) {
        int end = at;
        if (model.charAt(at - 1) != ')') {
            while ("(,|".indexOf(model.charAt(at - 1)) < 0) {
                at--;
            }
            return state(model.substring(at, end), next);
        }
        at--;
        int first = particle(next);
        for (char sign; (sign = model.charAt(--at)) != '(';) {
            first = sign == ',' ? particle(first) : state(null, particle(next), first);
        }
        return first;
    }

    private void reach(int from, BitSet reached) {
        ArrayDeque<Integer> waiting = new ArrayDeque<>();
        for (waiting.add(from); !waiting.isEmpty();) {
            int state = waiting.remove();
            if (!reached.get(state) && labels.get(state) == null) {
                for (int next : successors.get(state)) {
                    waiting.add(next);
                }
            }
            reached.set(state);
        }
    }

    /** It is empty if the child cannot come here. */
    BitSet after(BitSet states, String child) {
        BitSet reached = new BitSet();
        for (int state = states.nextSetBit(0); state >= 0; state = states.nextSetBit(state + 1)) {
            if (child.equals(labels.get(state))) {
                reach(successors.get(state)[0], reached);
            }
        }
        return reached;
    }

    static boolean accepts(BitSet states) {
        return states.get(ACCEPTING);
    }
}
