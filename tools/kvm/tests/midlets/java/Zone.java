import java.util.TimeZone;
import javax.microedition.midlet.MIDlet;

/** Prints how many minutes the default time zone is ahead of UTC. */
public class Zone extends MIDlet {
    protected void startApp() {
        System.out.println(TimeZone.getDefault().getRawOffset() / 60_000);
        notifyDestroyed();
    }

    protected void pauseApp() {}

    protected void destroyApp(boolean unconditional) {}
}
