package java.kvm.serial;

import java.io.IOException;
import java.io.InvalidObjectException;
import java.kvm.Members;
import java.util.Date;

/** The dates of JDBC. They are known by name only, since a build may lack their module. */
final class SqlForms {
    private SqlForms() {}

    /** Null for any other class. */
    static LibraryForm<?> of(Class<?> type) {
        switch (type.getName()) {
            case "java.sql.Date": return date(type, 1511598038487230103L);
            case "java.sql.Time": return date(type, 8397324403548013681L);
            case "java.sql.Timestamp": return date(type, 2745179027874758501L).fields("nanos:I")
                    .writes(SqlForms::takeApart).builds(parts -> buildStamp(type, parts));
            case "java.sql.SQLPermission": return new LibraryForm<>(type.getName(), -1439323187199563495L, type)
                    .extending(Form.of(type.getSuperclass()));
            default: return null;
        }
    }

    private static LibraryForm<Date> date(Class<?> type, long uid) {
        return new LibraryForm<Date>(type.getName(), uid, type).extending(Form.of(Date.class));
    }

    /** In place of what the superclass has added, which counts the milliseconds. */
    private static void takeApart(Date stamp, Parts parts) {
        int nanos = Inside.get(stamp, "nanos");
        parts.takeItems();
        parts.addBits(stamp.getTime() - nanos / 1_000_000, 8).put("nanos", nanos);
    }

    private static Object buildStamp(Class<?> type, Parts parts) throws IOException {
        int nanos = parts.getInt("nanos");
        if (nanos < 0 || nanos > 999_999_999) {
            throw new InvalidObjectException("nanos > 999999999 or < 0");
        }
        return Inside.set(Inside.adopt(Members.allocate(type), new Date(parts.data().readLong())), "nanos", nanos);
    }
}
