import com.nokia.mid.sound.Sound;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import javax.microedition.media.Manager;
import javax.microedition.media.MediaException;
import javax.microedition.media.Player;
import javax.microedition.media.control.ToneControl;
import javax.microedition.media.control.VolumeControl;

/** Players, and when their events come, in tenths of a second. */
public class Sounds extends Probe {
    /** A block of two quarter notes at 120 beats a minute, played twice. */
    private static final byte[] TUNE = {
        ToneControl.VERSION, 1, ToneControl.BLOCK_START, 0, ToneControl.REPEAT, 2, ToneControl.C4, 16,
        ToneControl.BLOCK_END, 0,
        ToneControl.PLAY_BLOCK, 0, ToneControl.SET_VOLUME, 50, ToneControl.PLAY_BLOCK, 0,
    };
    /** One beat of half a second. */
    private static final String MIDI = "MThd\0\0\0\6\0\0\0\1\0\140MTrk\0\0\0\13\0\220\105\177\140\105\0\0\377\57\0";
    /** The head of 2000 samples of 8 bits, at 8000 in a second. */
    private static final String WAV =
            "RIFF\0\0\0\0WAVEfmt \20\0\0\0\1\0\1\0\100\37\0\0\100\37\0\0\1\0\10\0data\320\7\0\0";
    /** A ringing tone with no title and one pattern: the tempo 100, and a half note. */
    private static final String RINGING =
            "00000010 0100101 0 0011101 001 0000 00000001 000 00 0000 00000010 100 01100 001 1010 001 00";

    private long start;

    @Override
    boolean isBrief() {
        return false;
    }

    @Override
    void probe() {
        new Thread(() -> {
            say(after(this::play));
            notifyDestroyed();
        }).start();
    }

    private long tenths() {
        return (System.currentTimeMillis() - start + 50) / 100;
    }

    private Player heard(Player player) {
        start = System.currentTimeMillis();
        player.addPlayerListener((source, event, data) ->
                say(tenths(), event, data instanceof Long ? (Object) (((Long) data + 50_000) / 100_000)
                : data instanceof VolumeControl));
        return player;
    }

    private static Player of(String file, String type) throws IOException, MediaException {
        return Manager.createPlayer(new ByteArrayInputStream(file.getBytes()), type);
    }

    private void play() throws Exception {
        Player tones = heard(Manager.createPlayer(Manager.TONE_DEVICE_LOCATOR));
        say(tones.getState(), of(() -> tones.getControl("ToneControl")));
        tones.realize();
        ToneControl control = (ToneControl) tones.getControl("ToneControl");
        say(after(() -> control.setSequence(new byte[] {ToneControl.VERSION, 1, ToneControl.PLAY_BLOCK, 0})));
        control.setSequence(TUNE);
        tones.start();
        Thread.sleep(700);
        tones.stop();
        Thread.sleep(300);
        tones.start();
        Thread.sleep(2000);
        say(tones.getState(), tones.getDuration(), tones.getMediaTime());

        Player midi = heard(of(MIDI, "audio/x-wav"));
        midi.setLoopCount(2);
        midi.start();
        Thread.sleep(1200);
        say(midi.getContentType(), ((VolumeControl) midi.getControl("VolumeControl")).setLevel(-4));
        midi.close();
        Thread.sleep(100);

        Player wav = of(WAV + "a".repeat(2000), null);
        wav.prefetch();
        say(wav.getDuration(), wav.setMediaTime(999_999), of(midi::getDuration), of(() -> of("#!AMR", "audio/amr")),
                after(() -> of("MThd", null).realize()), after(() -> Manager.playTone(128, 1, 1)));
        ring();
    }

    private void ring() throws InterruptedException {
        String bits = RINGING.replace(" ", "");
        byte[] bytes = new byte[bits.length() / 8 + 2];
        for (int i = 0; i < bits.length(); i++) {
            bytes[i / 8] |= (byte) (bits.charAt(i) - '0' << 7 - i % 8);
        }
        for (Sound sound : new Sound[] {new Sound(bytes, Sound.FORMAT_TONE), new Sound(440, 300)}) {
            start = System.currentTimeMillis();
            sound.setSoundListener((source, state) -> say(tenths(), "Nokia", state));
            sound.play(2);
            Thread.sleep(3000);
        }
    }
}
