// library: libcommons-csv-java commons-csv.jar
import java.io.StringReader;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVPrinter;
import org.apache.commons.csv.CSVRecord;

/** Commons CSV: write awkward fields and read them back. */
public class RunCommonsCsv {
    enum Column { NAME, SIZE }

    public static void main(String[] args) throws Exception {
        StringBuilder text = new StringBuilder();
        try (CSVPrinter printer = CSVFormat.DEFAULT.builder().setHeader(Column.class).build().print(text)) {
            printer.printRecord("a, \"b\"\nc", 1.5);
            printer.printRecord("", null);
        }
        CSVFormat withHeader = CSVFormat.DEFAULT.builder().setHeader().setSkipHeaderRecord(true).build();
        for (CSVRecord record : withHeader.parse(new StringReader(text.toString()))) {
            System.out.println(record.get(Column.NAME) + " " + record.toMap() + " " + record);
        }
    }
}
