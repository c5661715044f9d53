import java.util.Arrays;
import javax.microedition.rms.RecordStore;

/** Saves a long record, while another thread talks. */
public class SlowSaver extends Probe {
    private volatile boolean isSaved;

    @Override
    void probe() throws Exception {
        RecordStore store = RecordStore.openRecordStore("s", false);
        byte[] record = new byte[1_000_000];
        new java.util.Random(1).nextBytes(record);
        new Thread(() -> {
            after(() -> Thread.sleep(200));
            System.out.println("saved: " + isSaved);
        }).start();
        int id = store.addRecord(record, 0, record.length);
        isSaved = true;
        System.out.println(Arrays.equals(store.getRecord(id), record));
    }
}
