import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.InterruptedIOException;
import java.util.Timer;
import java.util.TimerTask;

/** Prints each line of its input in brackets. With an argument, a timer interrupts the first wait. */
public class Lines {
    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        if (args.length > 0) {
            Thread main = Thread.currentThread();
            Timer timer = new Timer();
            timer.schedule(new TimerTask() {
                @Override
                public void run() {
                    main.interrupt();
                    timer.cancel();
                }
            }, 20);
            try {
                in.readLine();
            } catch (InterruptedIOException e) {
                System.out.println(e);
            }
        }
        in.lines().forEach(line -> System.out.println("[" + line + "]"));
    }
}
