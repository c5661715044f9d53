package java.kvm.midp.media;

import javax.microedition.media.control.ToneControl;

/** Reads the format of {@link ToneControl}: pairs of bytes, which are a note and its length, or a tag and a number. */
final class ToneSequence {
    private static final int MOST_EVENTS = 1_000_000;
    private static final long MICROS_PER_WHOLE_NOTE_AT_1_BPM = 4 * 60_000_000L;

    private final byte[] bytes;
    private final ToneList tones = new ToneList();
    /** Where the events of each block begin, or 0. */
    private final int[] blocks = new int[128];
    private int tempo = 120;
    private int resolution = 64;
    private int volume = 100;
    private int events;

    private ToneSequence(byte[] bytes) {
        this.bytes = bytes;
    }

    static Clip parse(byte[] bytes) {
        return new ToneSequence(bytes).read();
    }

    private Clip read() {
        check(bytes.length % 2 == 0 && tagAt(0) == ToneControl.VERSION && bytes[1] == 1, 0);
        int at = 2;
        if (tagAt(at) == ToneControl.TEMPO) {
            tempo = 4 * number(at, 5, 127);
            at += 2;
        }
        if (tagAt(at) == ToneControl.RESOLUTION) {
            resolution = number(at, 1, 127);
            at += 2;
        }
        while (tagAt(at) == ToneControl.BLOCK_START) {
            int block = number(at, 0, 127);
            check(blocks[block] == 0, at);
            int end = readEvents(at + 2, false);
            check(tagAt(end) == ToneControl.BLOCK_END && bytes[end + 1] == block, end);
            blocks[block] = at + 2;
            at = end + 2;
        }
        at = readEvents(at, true);
        check(at == bytes.length, at);
        return tones.toClip();
    }

    /** Gives where the events end. A block can only play earlier ones, so the recursion is bounded. */
    private int readEvents(int start, boolean plays) {
        int at = start;
        for (; at < bytes.length && bytes[at] != ToneControl.BLOCK_END; at += 2) {
            check(++events < MOST_EVENTS, at);
            if (bytes[at] == ToneControl.SET_VOLUME) {
                int level = number(at, 0, 100);
                volume = plays ? level : volume;
            } else if (bytes[at] == ToneControl.PLAY_BLOCK) {
                int block = blocks[number(at, 0, 127)];
                check(block != 0, at);
                if (plays) {
                    readEvents(block, true);
                }
            } else {
                int repeats = bytes[at] == ToneControl.REPEAT ? number(at, 2, 127) : 1;
                at += repeats > 1 ? 2 : 0;
                check(tagAt(at) >= ToneControl.SILENCE, at);
                long micros = number(at, 1, 127) * MICROS_PER_WHOLE_NOTE_AT_1_BPM / (resolution * tempo);
                while (plays && repeats-- > 0) {
                    tones.add(bytes[at] == ToneControl.SILENCE ? 0 : Clip.millihertz(bytes[at]), micros, volume);
                }
            }
        }
        return at;
    }

    private int tagAt(int at) {
        return at < bytes.length ? bytes[at] : Integer.MIN_VALUE;
    }

    private int number(int at, int min, int max) {
        check(bytes[at + 1] >= min && bytes[at + 1] <= max, at);
        return bytes[at + 1];
    }

    private static void check(boolean isLegal, int at) {
        if (!isLegal) {
            throw new IllegalArgumentException("The tone sequence is malformed at byte " + at);
        }
    }
}
