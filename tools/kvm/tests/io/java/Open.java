import java.io.IOException;
import java.io.UncheckedIOException;
import javax.microedition.io.Connector;

/**
 * Prints why a URL cannot be opened. A second argument asks for timeouts. Any input interrupts the attempt, and waiting for
 * it does not delay the exit.
 */
public class Open {
    public static void main(String[] args) {
        Thread main = Thread.currentThread();
        Thread keyboard = new Thread(() -> {
            try {
                System.in.read();
                main.interrupt();
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        });
        keyboard.setDaemon(true);
        keyboard.start();
        try {
            Connector.open(args[0], Connector.READ_WRITE, args.length > 1).close();
        } catch (IOException | SecurityException e) {
            System.out.println(e);
        }
    }
}
