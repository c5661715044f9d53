package java.kvm.midp.media;

/** Reads the ringing tones of Nokia's Smart Messaging, a stream of bits. Phones played what they could of a bad one. */
public final class RingingTone {
    private static final int PROGRAMMING = 0x25;
    private static final int UNICODE = 0x22;
    private static final int SOUND = 0x1d;
    private static final int BASIC_SONG = 1;
    private static final int NOTE = 1;
    private static final int SCALE = 2;
    private static final int STYLE = 3;
    private static final int TEMPO = 4;
    private static final int VOLUME = 5;
    /** The beats in a minute for each code of a tempo. */
    private static final short[] TEMPOS = {
        25, 28, 31, 35, 40, 45, 50, 56, 63, 70, 80, 90, 100, 112, 125, 140,
        160, 180, 200, 225, 250, 285, 320, 355, 400, 450, 500, 565, 635, 715, 800, 900,
    };
    /** A note's length in twelfths: plain, dotted, double-dotted and two thirds. */
    private static final byte[] TWELFTHS = {12, 18, 21, 8};
    /** How many eighths of its time a note sounds for: natural, continuous, staccato and reserved. */
    private static final byte[] SOUNDING = {7, 8, 4, 7};

    private final byte[] bytes;
    private final ToneList tones = new ToneList();
    /** Where each pattern's count of instructions is, in bits, or 0. */
    private final int[] patterns = new int[4];
    private int position;
    private int scale = 1;
    private int style;
    private int tempo = 63;
    private int volume = 100;

    private RingingTone(byte[] bytes) {
        this.bytes = bytes;
    }

    public static Clip parse(byte[] bytes) {
        RingingTone tone = new RingingTone(bytes);
        int characterBits = 8;
        for (int commands = tone.read(8); commands > 0; commands--) {
            int command = tone.read(7);
            if (command == SOUND) {
                tone.readSong(characterBits);
                break;
            } else if (command != PROGRAMMING && command != UNICODE) {
                break;
            }
            characterBits = command == UNICODE ? 16 : characterBits;
            tone.read(1);
        }
        return tone.tones.toClip();
    }

    private void readSong(int characterBits) {
        if (read(3) == BASIC_SONG) {
            int titleLength = read(4);
            position += titleLength * characterBits;
        }
        for (int count = read(8); count > 0 && position < 8 * bytes.length; count--) {
            int pattern = read(3 + 2) & 3;
            // The most, 15, means for ever, which the number of loops in Sound.play is for.
            int repeats = read(4) % 15;
            int start = position;
            boolean isNew = read(8) != 0;
            patterns[pattern] = isNew ? start : patterns[pattern];
            int after = position;
            for (; repeats >= 0 && patterns[pattern] != 0; repeats--) {
                position = patterns[pattern];
                for (int instructions = read(8); instructions > 0; instructions--) {
                    readInstruction();
                }
            }
            position = isNew ? position : after;
        }
    }

    private void readInstruction() {
        switch (read(3)) {
            case NOTE:
                int note = read(4);
                long micros = (4 * 60_000_000L / tempo >> read(3)) * TWELFTHS[read(2)] / 12;
                long sounding = micros * SOUNDING[style] / 8;
                // In the lowest scale, A is 440 Hz.
                tones.add(note == 0 ? 0 : Clip.millihertz(59 + 12 * scale + note), sounding, volume);
                tones.add(0, micros - sounding, 0);
                break;
            case SCALE: scale = read(2); break;
            case STYLE: style = read(2); break;
            case TEMPO: tempo = TEMPOS[read(5)]; break;
            case VOLUME: volume = read(4) * 100 / 15; break;
            default: break;
        }
    }

    /** Zeros follow the end. */
    private int read(int bits) {
        int value = 0;
        for (int end = position + bits; position < end; position++) {
            value = value << 1 | (position >> 3 < bytes.length ? bytes[position >> 3] >> 7 - (position & 7) & 1 : 0);
        }
        return value;
    }
}
