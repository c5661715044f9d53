// no-rom: drivers are looked for as services
// no-stress: it makes some thousand calendars
import static probe.Probe.show;
import static probe.Trials.oneOf;
import static values.Values.*;

import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Proxy;
import java.sql.*;
import java.time.LocalDateTime;
import java.util.Collections;
import java.util.List;
import java.util.Properties;
import probe.Trials;

/** The classes of java.sql, and the code in its interfaces. */
public class JdbcTypes {
    private static final int COUNT = 200;

    public static void main(String[] args) throws SQLException {
        dates();
        exceptions();
        drivers();
    }

    private static void dates() {
        for (String model : List.of("2020-2-29", "1:02:03", "1999-12-31 23:59:59.00012")) {
            Trials.run(model, COUNT, () -> {
                String text = damaged(model);
                return List.of(text, probe.Probe.outcome(() -> model.length() > 10 ? Timestamp.valueOf(text)
                        : model.contains(":") ? Time.valueOf(text) : Date.valueOf(text), false)
                        .replace("NumberFormat", "IllegalArgument"));
            });
        }
        Trials.run("stamps", COUNT, () -> {
            LocalDateTime local = date().withYear(oneOf(1, 1500, 1969, 2020)).atTime(time());
            Timestamp stamp = Timestamp.valueOf(local);
            java.util.Date plain = new java.util.Date(stamp.getTime());
            return traced(() -> List.of(stamp, stamp.getTime(), stamp.toInstant(), stamp.toLocalDateTime(),
                    stamp.hashCode(), stamp.compareTo(plain), plain.equals(stamp), stamp.equals(plain),
                    new Date(stamp.getTime()).toLocalDate(), new Time(stamp.getTime())), local);
        });
        show("no hours", () -> Date.valueOf("2020-01-01").toInstant());
        show("type", () -> List.of(JDBCType.valueOf(Types.VARCHAR), JDBCType.REF_CURSOR.getVendorTypeNumber()));
        show("no type", () -> JDBCType.valueOf(12_345));
    }

    private static void exceptions() {
        SQLException first = new SQLDataException("first", "22000", 1, new Error("cause"));
        first.setNextException(new SQLWarning("second"));
        first.setNextException(new BatchUpdateException(new Error("third")));
        for (Throwable each : first) {
            show("chain", () -> each);
        }
        Statement statement = (Statement) Proxy.newProxyInstance(JdbcTypes.class.getClassLoader(),
                new Class<?>[] {Statement.class}, InvocationHandler::invokeDefault);
        for (String name : List.of("plain_1", "two words", "\"quoted\"", "in\"side", "", "it's")) {
            show(name, () -> List.of(statement.enquoteIdentifier(name, false), statement.enquoteIdentifier(name, true),
                    statement.enquoteNCharLiteral(name)));
        }
        show("large", () -> statement.executeLargeUpdate("", 1));
    }

    private record Named(String prefix) implements Driver {
        @Override
        public Connection connect(String url, Properties properties) throws SQLException {
            if (acceptsURL(url)) {
                throw new SQLException(prefix + " refuses " + properties.get("user"));
            }
            return null;
        }
        @Override
        public boolean acceptsURL(String url) {
            return url.startsWith(prefix);
        }
        @Override
        public DriverPropertyInfo[] getPropertyInfo(String url, Properties properties) {
            return new DriverPropertyInfo[0];
        }
        @Override
        public int getMajorVersion() {
            return 1;
        }
        @Override
        public int getMinorVersion() {
            return 0;
        }
        @Override
        public boolean jdbcCompliant() {
            return false;
        }
        @Override
        public java.util.logging.Logger getParentLogger() throws SQLFeatureNotSupportedException {
            throw new SQLFeatureNotSupportedException();
        }
    }

    private static void drivers() throws SQLException {
        Driver first = new Named("jdbc:a");
        DriverManager.registerDriver(first, () -> System.out.println("deregistered"));
        DriverManager.registerDriver(first);
        DriverManager.registerDriver(new Named("jdbc:"));
        show("drivers", () -> Collections.list(DriverManager.getDrivers()));
        show("first failure", () -> DriverManager.getConnection("jdbc:a:b", "ann", null));
        show("no driver", () -> DriverManager.getConnection("odbc:"));
        DriverManager.deregisterDriver(first);
        show("left", () -> DriverManager.getDriver("jdbc:a:b"));
        show("none left", () -> DriverManager.getDriver("odbc:"));
    }
}
