// no-hotspot: HotSpot waits for a collection that never comes
import java.util.Timer;
import java.util.TimerTask;

/** A timer that has been dropped does not keep the VM alive, though no thread is left to cause a collection. */
public class IdleTimer {
    public static void main(String[] args) {
        new Timer().schedule(new TimerTask() {
            @Override
            public void run() {
                System.out.println("ran");
            }
        }, 10);
    }
}
