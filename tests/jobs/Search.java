// library: liblucene8-java lucene-core-8.7.0.jar
// library: liblucene8-java lucene-analyzers-common-8.7.0.jar
// library: liblucene8-java lucene-queryparser-8.7.0.jar
// no-rom: it has no keep-rules
import java.io.File;
import java.util.Random;
import java.util.StringJoiner;
import org.apache.lucene.analysis.en.EnglishAnalyzer;
import org.apache.lucene.document.Document;
import org.apache.lucene.document.Field;
import org.apache.lucene.document.StringField;
import org.apache.lucene.document.TextField;
import org.apache.lucene.index.DirectoryReader;
import org.apache.lucene.index.IndexWriter;
import org.apache.lucene.index.IndexWriterConfig;
import org.apache.lucene.index.Term;
import org.apache.lucene.queryparser.classic.QueryParser;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.store.NIOFSDirectory;

/** Indexes weather reports on disk, and searches them. */
public class Search {
    static final String[] WORDS = ("wind winds rain raining showers fog foggy clearing later northerly southerly gale "
            + "calm frost snow the and with heavy light thunder bright drizzle").split(" ");

    public static void main(String[] args) throws Exception {
        var analyzer = new EnglishAnalyzer();
        var directory = new NIOFSDirectory(new File("index").toPath());
        try (var writer = new IndexWriter(directory, new IndexWriterConfig(analyzer))) {
            var random = new Random(17);
            for (int day = 0; day < 2000; day++) {
                var text = new StringJoiner(" ");
                for (int count = 4 + random.nextInt(12); count > 0; count--) {
                    text.add(WORDS[random.nextInt(WORDS.length)]);
                }
                var report = new Document();
                report.add(new StringField("id", "day" + day, Field.Store.YES));
                report.add(new TextField("text", text.toString(), Field.Store.NO));
                writer.addDocument(report);
            }
            writer.deleteDocuments(new Term("text", "snow"));
        }
        try (var reader = DirectoryReader.open(directory)) {
            System.out.println(reader.numDocs() + " reports");
            var searcher = new IndexSearcher(reader);
            for (String text : new String[] {"rains", "\"heavy showers\"",
                    "+gale -calm north*", "thundr~1 AND frost"}) {
                var query = new QueryParser("text", analyzer).parse(text);
                System.out.print(query + ": " + searcher.count(query));
                for (var hit : searcher.search(query, 3).scoreDocs) {
                    System.out.printf(", %s %.3f", searcher.doc(hit.doc).get("id"), hit.score);
                }
                System.out.println();
            }
        }
    }
}
