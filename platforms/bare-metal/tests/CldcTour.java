import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.lang.ref.WeakReference;
import java.util.Calendar;
import java.util.Date;
import java.util.Hashtable;
import java.util.Random;
import java.util.Stack;
import java.util.TimeZone;

/** A little of each part of CLDC 1.1, and a class for the verifier to refuse, within the memory of a small device. */
public class CldcTour implements Runnable {
    private int count;

    public static void main(String[] args) throws Exception {
        numbers();
        containers();
        streams();
        dates();
        threads();
        try {
            System.out.println(Forger.reference(64));
        } catch (Error refused) {
            System.out.println(refused.getClass().getName());
        }
    }

    static void numbers() {
        System.out.println(Math.sqrt(2) + " " + (float) Math.sin(1) + " " + Double.parseDouble("1e-7"));
        System.out.println(Long.toString(Long.MIN_VALUE / 3, 36).toUpperCase() + " " + new Random(7).nextInt(1000));
    }

    static void containers() {
        Hashtable<String, Stack<Integer>> table = new Hashtable<>();
        table.put("odd", new Stack<>());
        for (int i = 1; i < 9; i += 2) {
            table.get("odd").push(i);
        }
        System.out.println(table);
        System.out.println(new WeakReference<>(table).get() == table);
    }

    static void streams() throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        DataOutputStream out = new DataOutputStream(bytes);
        out.writeUTF("café");
        out.writeDouble(0.1);
        DataInputStream in = new DataInputStream(new ByteArrayInputStream(bytes.toByteArray()));
        System.out.println(in.readUTF() + " " + in.readDouble());
        System.out.println(new InputStreamReader(new ByteArrayInputStream("€".getBytes("UTF-8")), "UTF-8").read());
    }

    static void dates() {
        Calendar calendar = Calendar.getInstance(TimeZone.getTimeZone("GMT"));
        calendar.setTime(new Date(1_046_649_600_000L));
        System.out.println(calendar.get(Calendar.YEAR) + " " + calendar.get(Calendar.DAY_OF_WEEK));
    }

    static void threads() throws Exception {
        CldcTour shared = new CldcTour();
        Thread other = new Thread(shared);
        other.start();
        shared.run();
        other.join();
        System.out.println(shared.count + " " + Class.forName("CldcTour$Late").getName());
    }

    @Override
    public void run() {
        for (int i = 0; i < 1000; i++) {
            synchronized (this) {
                count++;
                Thread.yield();
            }
        }
    }

    static final class Late {}

    /** The test changes the method's code, so that it returns the number. */
    static final class Forger {
        static Object reference(int address) {
            return null;
        }
    }
}
