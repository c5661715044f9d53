import java.util.Arrays;
import java.util.StringJoiner;
import javax.microedition.rms.RecordComparator;
import javax.microedition.rms.RecordEnumeration;
import javax.microedition.rms.RecordListener;
import javax.microedition.rms.RecordStore;
import javax.microedition.rms.RecordStoreException;

/** RecordStore and its enumerations. */
public class Records extends Probe implements RecordListener {
    private static int add(RecordStore store, String text) throws RecordStoreException {
        return store.addRecord(text.getBytes(), 0, text.length());
    }

    private static String rest(RecordEnumeration records) throws RecordStoreException {
        StringJoiner text = new StringJoiner(",");
        while (records.hasNextElement()) {
            text.add(new String(records.nextRecord()));
        }
        return text.toString();
    }

    @Override
    void probe() throws RecordStoreException {
        say("none", RecordStore.listRecordStores(), of(() -> RecordStore.openRecordStore("s", false)),
                after(() -> RecordStore.deleteRecordStore("s")),
                of(() -> RecordStore.openRecordStore("x".repeat(33), true)));
        RecordStore store = RecordStore.openRecordStore("s", true);
        store.addRecordListener(this);
        int room = store.getSizeAvailable();
        int empty = store.addRecord(null, 0, 0);
        say("empty", store.getRecord(empty), store.getRecordSize(empty), room - store.getSizeAvailable());
        store.setRecord(empty, "xpearx".getBytes(), 1, 4);
        store.deleteRecord(add(store, "gone"));
        store.removeRecordListener(this);
        for (String text : new String[] {"fig", "apple", "plum"}) {
            add(store, text);
        }
        say("facts", store.getNumRecords(), store.getNextRecordID(), store.getVersion(),
                store.getLastModified() / 1000);
        say("no record", of(() -> store.getRecord(2)), after(() -> store.setRecord(0, null, 0, 0)),
                after(() -> store.deleteRecord(-1)),
                of(() -> store.getRecord(1, new byte[4], 1)));
        enumerations(store);
        say("opened twice", RecordStore.openRecordStore("s", false) == store, after(store::closeRecordStore),
                store.getName(),
                after(() -> RecordStore.deleteRecordStore("s")), after(store::closeRecordStore), of(store::getName),
                after(store::closeRecordStore));
        RecordStore.deleteRecordStore("s");
        RecordStore.openRecordStore("\ud800", true);
        say("lone surrogate", Arrays.equals(RecordStore.listRecordStores(), new String[] {"\ud800"}));
    }

    private static void enumerations(RecordStore store) throws RecordStoreException {
        RecordComparator byText = (first, second) -> Integer.signum(new String(first).compareTo(new String(second)));
        RecordEnumeration fixed = store.enumerateRecords(data -> data[0] == 'p', null, false);
        RecordEnumeration kept = store.enumerateRecords(null, byText, true);
        say("from the end", fixed.previousRecordId(), fixed.previousRecordId(), of(fixed::previousRecordId));
        kept.nextRecordId();
        store.deleteRecord(kept.nextRecordId());
        add(store, "peach");
        say("kept updated", kept.numRecords(), rest(kept), "not", fixed.numRecords());
        fixed.rebuild();
        say("rebuilt", rest(fixed), after(fixed::destroy), of(fixed::numRecords));
    }

    @Override
    public void recordAdded(RecordStore store, int id) {
        say("added", id);
    }

    @Override
    public void recordChanged(RecordStore store, int id) {
        say("changed", id);
    }

    @Override
    public void recordDeleted(RecordStore store, int id) {
        say("deleted", id);
    }
}
