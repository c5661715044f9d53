// library: cup cup.jar
// input: shapes.cup
// no-rom: it has no keep-rules
import java.io.BufferedReader;
import java.io.FileReader;

/** Generates an LALR parser, and summarises the files. */
public class GenerateTables {
    public static void main(String[] args) throws Exception {
        java_cup.Main.main(new String[] {"-nosummary", "-parser", "Shapes", "-symbols", "Kinds", "shapes.cup"});
        for (String name : new String[] {"Shapes.java", "Kinds.java"}) {
            try (var in = new BufferedReader(new FileReader(name))) {
                var lines = in.lines().filter(line -> !line.contains("CUP v")).toList();
                System.out.printf("%s: %d lines, hash %08x%n", name, lines.size(), lines.hashCode());
                lines.stream().filter(line -> line.contains("// shape ::="))
                        .map(String::strip).forEach(System.out::println);
            }
        }
    }
}
