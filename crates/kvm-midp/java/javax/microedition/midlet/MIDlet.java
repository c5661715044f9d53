package javax.microedition.midlet;

import java.kvm.midp.Device;
import java.util.Objects;
import javax.microedition.io.ConnectionNotFoundException;

/** An application of the profile. */
public abstract class MIDlet {
    protected MIDlet() {
        Lifecycle.adopt(this);
    }

    protected abstract void startApp() throws MIDletStateChangeException;

    protected abstract void pauseApp();

    protected abstract void destroyApp(boolean unconditional) throws MIDletStateChangeException;

    public final void notifyDestroyed() {
        Lifecycle.destroyed();
    }

    public final void notifyPaused() {
        Lifecycle.paused();
    }

    public final void resumeRequest() {
        Lifecycle.resume();
    }

    public final String getAppProperty(String key) {
        return Device.attribute(Objects.requireNonNull(key));
    }

    /** A MIDlet may not start programs, so the user is shown the URL and decides. */
    public final boolean platformRequest(String url) throws ConnectionNotFoundException {
        if (url.startsWith("http:") || url.startsWith("https:")) {
            StringBuilder printable = new StringBuilder();
            for (char c : url.toCharArray()) {
                printable.append(Character.isISOControl(c) ? '?' : c);
            }
            Device.warn("the MIDlet asks you to open " + printable);
        } else if (!url.isEmpty()) {
            throw new ConnectionNotFoundException("Nothing here handles " + url);
        }
        return false;
    }

    public final int checkPermission(String permission) {
        String prefix = "javax.microedition.io.Connector.";
        String scheme = permission != null && permission.startsWith(prefix) ? permission.substring(prefix.length())
                : "";
        switch (scheme) {
            case "http": case "https": case "socket": case "serversocket": case "ssl":
            case "datagram": case "datagramreceiver":
                return Device.hasNetwork() ? 1 : 0;
            default:
                return 0;
        }
    }
}
