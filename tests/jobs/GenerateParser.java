// library: antlr4 antlr4.jar
// library: antlr4 antlr4-runtime.jar
// library: antlr4 antlr3-runtime.jar
// library: antlr4 stringtemplate4.jar
// library: antlr4 treelayout.jar
// input: Recipe.g4 bread.recipe
// no-rom: it has no keep-rules
import java.io.BufferedReader;
import java.io.File;
import java.io.FileReader;
import java.util.Arrays;
import org.antlr.v4.Tool;
import org.antlr.v4.runtime.CharStreams;
import org.antlr.v4.runtime.CommonTokenStream;

/** Generates a parser from a grammar, and parses a file by interpreting the same grammar. */
public class GenerateParser {
    public static void main(String[] args) throws Exception {
        var tool = new Tool(new String[] {"-o", "out", "-visitor", "Recipe.g4"});
        tool.processGrammarsOnCommandLine();
        System.out.println("errors " + tool.getNumErrors());
        File[] files = new File("out").listFiles();
        Arrays.sort(files);
        for (File file : files) {
            try (var in = new BufferedReader(new FileReader(file))) {
                var lines = in.lines().toList();
                System.out.printf("%s: %d lines, hash %08x%n", file.getName(), lines.size(), lines.hashCode());
            }
        }

        var grammar = tool.loadGrammar("Recipe.g4");
        var lexer = grammar.createLexerInterpreter(CharStreams.fromFileName("bread.recipe"));
        var parser = grammar.createParserInterpreter(new CommonTokenStream(lexer));
        System.out.println(parser.parse(grammar.getRule("book").index).toStringTree(parser));
    }
}
