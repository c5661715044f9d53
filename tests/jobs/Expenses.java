// library: libcommons-csv-java commons-csv.jar
// input: expenses.csv
// no-rom: it has no keep-rules
import java.io.FileReader;
import java.io.StringReader;
import java.math.BigDecimal;
import java.util.TreeMap;
import org.apache.commons.csv.CSVFormat;

/** Reads an awkward CSV file, repeats it as a large one, and totals that by person. */
public class Expenses {
    public static void main(String[] args) throws Exception {
        var format = CSVFormat.DEFAULT.builder().setHeader().setCommentMarker('#').setTrim(true).build();
        var large = new StringBuilder();
        try (var parser = format.parse(new FileReader("expenses.csv"))) {
            var records = parser.getRecords();
            CSVFormat.MYSQL.print(System.out).printRecords(records);
            var printer = CSVFormat.EXCEL.print(large);
            printer.printRecord(parser.getHeaderNames());
            for (int week = 0; week < 2000; week++) printer.printRecords(records);
        }
        var totals = new TreeMap<String, BigDecimal>();
        for (var record : format.parse(new StringReader(large.toString()))) {
            totals.merge(record.get("who"), new BigDecimal(record.get("amount")), BigDecimal::add);
        }
        System.out.println(large.length() + " characters: " + totals);
    }
}
