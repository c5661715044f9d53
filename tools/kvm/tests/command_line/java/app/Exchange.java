package app;

import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.Serializable;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Calendar;
import java.util.List;
import java.util.Map;
import java.util.TimeZone;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Writes objects to a file, or reads them from it, and describes them. */
@Exchange.Note(words = {"a", "b"})
public class Exchange {
    static final long YEAR = 31_556_952_000L;

    @Retention(RetentionPolicy.RUNTIME)
    @interface Note {
        String[] words();

        int weight() default 7;
    }

    record Point(int x, String name) implements Serializable {}

    public static void main(String[] args) throws Exception {
        List<?> objects;
        if (args[0].equals("write")) {
            try (ObjectOutputStream out = new ObjectOutputStream(new FileOutputStream(args[1]))) {
                out.writeObject(objects = make());
            }
        } else {
            try (ObjectInputStream in = new ObjectInputStream(new FileInputStream(args[1]))) {
                objects = (List<?>) in.readObject();
            }
        }
        objects.forEach(object -> System.out.println(describe(object)));
    }

    static List<Object> make() {
        List<Object> objects = new ArrayList<>(List.of(new Point(3, "p"), new BigDecimal("-1.50"), new TreeMap<>(Map.of(1, "one")),
                Stream.of(1, null).toList(), new IllegalStateException("why"), Exchange.class.getAnnotation(Note.class),
                (Supplier<String> & Serializable) () -> "a lambda"));
        for (String id : "Europe/Paris America/New_York Australia/Lord_Howe Asia/Jerusalem Asia/Kolkata Etc/GMT+5".split(" ")) {
            objects.add(TimeZone.getTimeZone(id));
        }
        TimeZone moved = TimeZone.getTimeZone("Asia/Tokyo");
        moved.setRawOffset(1_800_000);
        Calendar calendar = Calendar.getInstance(TimeZone.getTimeZone("Europe/Berlin"));
        calendar.setTimeInMillis(1_000_000_000_000L);
        objects.addAll(List.of(moved, calendar));
        return objects;
    }

    static Object describe(Object object) {
        if (object instanceof TimeZone zone) {
            int hash = 0;
            for (long time = 10 * YEAR; time < 140 * YEAR; time += 23 * 3_600_000) {
                hash = 31 * hash + zone.getOffset(time);
            }
            return zone.getID() + " " + zone.getRawOffset() + " " + zone.getDSTSavings() + " " + hash;
        } else if (object instanceof Calendar calendar) {
            calendar.add(Calendar.MONTH, 4);
            return calendar.getTimeInMillis() + " " + calendar.get(Calendar.HOUR_OF_DAY);
        } else if (object instanceof Note note) {
            return String.join("+", note.words()) + note.weight() + note.equals(Exchange.class.getAnnotation(Note.class));
        }
        return object instanceof Supplier<?> supplier ? supplier.get() : object;
    }
}
