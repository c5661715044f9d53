import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Arrays;

/** One large read or write of a file is whole, whatever other threads do. */
public class LargeTransfers {
    static final int SIZE = 3_000_001;

    public static void main(String[] args) throws Exception {
        try (OutputStream out = new FileOutputStream("large")) {
            Thread[] writers = new Thread[2];
            for (int i = 0; i < writers.length; i++) {
                byte[] block = new byte[SIZE];
                Arrays.fill(block, (byte) (i + 1));
                writers[i] = new Thread(() -> probe.Probe.showKind("write", () -> out.write(block)));
            }
            Arrays.asList(writers).forEach(Thread::start);
            for (Thread writer : writers) {
                writer.join();
            }
        }
        byte[] all = new byte[2 * SIZE + 9];
        try (InputStream in = new FileInputStream("large")) {
            System.out.println(in.read(all, 0, SIZE + 5) + " " + in.read(all, SIZE + 5, SIZE + 4) + " " + in.read(all));
        }
        int changes = 0;
        for (int i = 1; i < 2 * SIZE; i += 1000) {
            changes += all[i] == all[Math.max(i - 1000, 0)] ? 0 : 1;
        }
        System.out.println("changes of writer: " + changes);
    }
}
