// library: libh2-java h2.jar
// no-rom: it has no keep-rules
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.time.LocalDate;
import java.util.Random;
import java.util.StringJoiner;

/** Fills a database file, opens it again, and queries it. */
public class Loans {
    static void show(Connection database, String query) throws SQLException {
        try (var rows = database.createStatement().executeQuery(query)) {
            while (rows.next()) {
                var line = new StringJoiner(" | ");
                for (int i = 1; i <= rows.getMetaData().getColumnCount(); i++) line.add(rows.getString(i));
                System.out.println(line);
            }
        }
    }

    public static void main(String[] args) throws SQLException {
        try (var database = DriverManager.getConnection("jdbc:h2:./loans")) {
            database.createStatement().execute("""
                    create table tool(id int primary key, name varchar(20) unique, rate decimal(6, 2));
                    create table loan(id identity, tool int references tool, taken date, days int);
                    insert into tool values (0, 'drill', 4.50), (1, 'ladder', 2.25), (2, 'sander', 6.00)""");
            database.setAutoCommit(false);
            var insert = database.prepareStatement("insert into loan(tool, taken, days) values (?, ?, ?)");
            var random = new Random(8);
            for (int i = 0; i < 2000; i++) {
                insert.setInt(1, random.nextInt(3));
                insert.setObject(2, LocalDate.ofYearDay(2023, 1 + random.nextInt(365)));
                insert.setInt(3, 1 + random.nextInt(7));
                insert.addBatch();
            }
            insert.executeBatch();
            database.commit();
            System.out.println("deleted "
                    + database.createStatement().executeUpdate("delete from loan where days > 5"));
            database.rollback();
        }
        try (var database = DriverManager.getConnection("jdbc:h2:./loans")) {
            show(database, """
                    select name, count(*), sum(days * rate), max(taken)
                    from loan join tool on tool.id = loan.tool group by name order by name""");
            show(database, """
                    select quarter(taken) q, sum(days), rank() over (order by sum(days) desc)
                    from loan group by q order by q""");
            try {
                database.createStatement().execute("insert into tool values (3, 'drill', 1)");
            } catch (SQLException e) {
                System.out.println("refused with state " + e.getSQLState());
            }
        }
    }
}
