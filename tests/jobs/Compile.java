// library: libecj-java ecj.jar
// input: source/bad/Mistakes.java source/good/Heap.java source/java/lang/Object.java
// no-rom: it has no keep-rules
import java.io.File;
import java.io.FileInputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.Arrays;
import org.eclipse.jdt.core.compiler.batch.BatchCompiler;

/** Compiles a correct source file and a faulty one with the Eclipse compiler. */
public class Compile {
    static void compile(String source) {
        var messages = new StringWriter();
        var writer = new PrintWriter(messages);
        String options = "-1.8 -g -proc:none -Xemacs -bootclasspath source -sourcepath source -d out ";
        System.out.println(source + " compiles: " + BatchCompiler.compile(options + source, writer, writer, null));
        messages.toString().lines().map(line -> line.replaceFirst(".*source/", "")).forEach(System.out::println);
    }

    public static void main(String[] args) throws Exception {
        compile("source/good/Heap.java");
        File[] files = new File("out/good").listFiles();
        Arrays.sort(files);
        for (File file : files) {
            try (var in = new FileInputStream(file)) {
                byte[] bytes = in.readAllBytes();
                System.out.printf("%s: %d bytes, hash %08x%n", file.getName(), bytes.length, Arrays.hashCode(bytes));
            }
        }
        compile("source/bad/Mistakes.java");
    }
}
