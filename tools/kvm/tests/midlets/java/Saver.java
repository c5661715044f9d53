import java.util.StringJoiner;
import javax.microedition.rms.RecordEnumeration;
import javax.microedition.rms.RecordStore;
import javax.microedition.rms.RecordStoreException;

/** Takes the steps in the attribute Steps, each a verb and perhaps a value, and prints their results and exceptions. */
public class Saver extends Probe {
    private RecordStore store;

    @Override
    void probe() {
        for (String step : getAppProperty("Steps").split(" ")) {
            Object result = of(() -> take(step.split("=")[0], step.substring(step.indexOf('=') + 1)));
            if (result != null) {
                say(result);
                System.out.flush();
            }
        }
    }

    private Object take(String verb, String value) throws RecordStoreException {
        switch (verb) {
            case "open": store = RecordStore.openRecordStore(value, true); break;
            case "borrow": store = RecordStore.openRecordStore(value, "kvm", "A"); break;
            case "share": store.setMode(RecordStore.AUTHMODE_ANY, Boolean.parseBoolean(value)); break;
            case "remove": store.deleteRecord(Integer.parseInt(value)); break;
            case "delete": RecordStore.deleteRecordStore(value); break;
            case "add": return store.addRecord(new byte[Integer.parseInt(value)], 0, Integer.parseInt(value));
            case "list": return RecordStore.listRecordStores() == null ? "null"
                    : String.join(" ", RecordStore.listRecordStores());
            default: return sizes();
        }
        return null;
    }

    private String sizes() throws RecordStoreException {
        StringJoiner sizes = new StringJoiner(" ");
        for (RecordEnumeration ids = store.enumerateRecords(null, null, false); ids.hasNextElement(); ) {
            int id = ids.nextRecordId();
            sizes.add(id + ":" + store.getRecordSize(id));
        }
        return sizes.toString();
    }
}
