import java.io.FileInputStream;
import java.io.FileOutputStream;
import javax.microedition.io.Connector;

/** Asks for what a MIDlet may not have. It names only its own files, and no server. */
public class Reaching extends Probe {
    @Override
    void probe() {
        say(of(() -> new FileInputStream("secret")));
        say(of(() -> new FileOutputStream("secret")));
        say(of(() -> Connector.openInputStream("file:secret")));
        for (String url : new String[] {"http://", "https://", "ssl://", "socket://", "datagram://"}) {
            say(of(() -> Connector.open(url)));
        }
        say(of(Reaching::new));
        say(checkPermission("javax.microedition.io.Connector.http"));
    }
}
