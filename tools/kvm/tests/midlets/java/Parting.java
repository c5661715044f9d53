import javax.microedition.rms.RecordStore;

/** Saves in destroyApp. The attribute Stuck names a callback that never returns. */
public class Parting extends Probe {
    @Override
    boolean isBrief() {
        return false;
    }

    @Override
    void probe() {
        // Work keeps a virtual clock from skipping to the end of the run.
        new Thread(Parting::spin).start();
        display().callSerially(() -> {
            say("playing");
            System.out.flush();
            stickIn("event");
        });
    }

    @Override
    protected void destroyApp(boolean unconditional) {
        say("destroyApp", unconditional,
                of(() -> RecordStore.openRecordStore("game", true).addRecord(new byte[5], 0, 5)));
        stickIn("destroyApp");
    }

    private void stickIn(String callback) {
        while (callback.equals(getAppProperty("Stuck"))) {
            after(() -> Thread.sleep(1000));
        }
    }

    private static void spin() {
        while (true) {
            Thread.yield();
        }
    }
}
