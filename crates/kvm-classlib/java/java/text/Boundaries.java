package java.text;

import java.kvm.Graphemes;
import java.util.BitSet;

/** Ways to find where the pieces of a text start, with its end. */
interface Boundaries {
    BitSet boundariesOf(String text);

    /** Those that are no automaton. */
    enum Other implements Boundaries {
        CHARACTERS, SENTENCES;

        public BitSet boundariesOf(String text) {
            BitSet boundaries = new BitSet();
            char[] chars = text.toCharArray();
            for (int at = 0; at < chars.length; at = this == CHARACTERS ? Graphemes.end(chars, at, chars.length)
                    : Sentences.end(text, at)) {
                boundaries.set(at);
            }
            boundaries.set(chars.length);
            return boundaries;
        }
    }
}
