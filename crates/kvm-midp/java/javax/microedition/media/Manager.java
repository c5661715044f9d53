package javax.microedition.media;

import java.io.IOException;
import java.io.InputStream;
import java.kvm.midp.media.Clip;
import java.kvm.midp.media.ClipPlayer;
import java.util.Arrays;
import javax.microedition.io.Connector;
import javax.microedition.media.control.ToneControl;

/** Makes players. */
public final class Manager {
    public static final String TONE_DEVICE_LOCATOR = "device://tone";

    private static final String WAV = "audio/x-wav";
    private static final String MIDI = "audio/midi";
    private static final String RESOURCE = "resource:";

    private Manager() {}

    public static String[] getSupportedContentTypes(String protocol) {
        if ("device".equals(protocol)) {
            return new String[] {ClipPlayer.TONES};
        }
        boolean isKnown = protocol == null || Arrays.asList(getSupportedProtocols(null)).contains(protocol);
        return isKnown ? new String[] {ClipPlayer.TONES, WAV, "audio/wav", MIDI, "audio/sp-midi"} : new String[0];
    }

    public static String[] getSupportedProtocols(String contentType) {
        if (contentType == null || contentType.equals(ClipPlayer.TONES)) {
            return new String[] {"device", "http", "https", "resource"};
        }
        boolean isKnown = Arrays.asList(getSupportedContentTypes(null)).contains(contentType);
        return isKnown ? new String[] {"http", "https", "resource"} : new String[0];
    }

    public static Player createPlayer(String locator) throws IOException, MediaException {
        if (locator == null) {
            throw new IllegalArgumentException("The locator is null");
        } else if (locator.equals(TONE_DEVICE_LOCATOR)) {
            return new ClipPlayer(null, ClipPlayer.TONES);
        } else if (locator.startsWith(RESOURCE)) {
            InputStream resource = Manager.class.getResourceAsStream("/" + locator.substring(RESOURCE.length()));
            if (resource == null) {
                throw new IOException("No such sound: " + locator);
            }
            return createPlayer(resource, null);
        } else if (!locator.startsWith("http:") && !locator.startsWith("https:")) {
            throw new MediaException("Cannot play " + locator);
        }
        try (InputStream download = Connector.openInputStream(locator)) {
            return createPlayer(download, null);
        }
    }

    /** The contents decide the type, since games name it in many ways, and often wrongly. */
    public static Player createPlayer(InputStream stream, String type) throws IOException, MediaException {
        if (stream == null) {
            throw new IllegalArgumentException("The stream is null");
        }
        byte[] file = stream.readAllBytes();
        String magic = new String(file, 0, Math.min(4, file.length), "ISO-8859-1");
        if (magic.equals("MThd")) {
            return new ClipPlayer(file, MIDI);
        } else if (magic.equals("RIFF")) {
            return new ClipPlayer(file, file.length > 8 && file[8] == 'R' ? MIDI : WAV);
        } else if (file.length > 0 && file[0] == ToneControl.VERSION) {
            return new ClipPlayer(file, ClipPlayer.TONES);
        }
        throw new MediaException("The sound is not WAV, MIDI or tones" + (type == null ? "" : ": " + type));
    }

    public static void playTone(int note, int millis, int volume) throws MediaException {
        if (note < 0 || note > 127 || millis <= 0) {
            throw new IllegalArgumentException("No such tone: note " + note + " for " + millis + " ms");
        }
        Clip.playNote(note, millis, Math.max(0, Math.min(volume, 100)));
    }
}
