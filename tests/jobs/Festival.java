// library: libyaml-snake-java snakeyaml.jar
// input: festival.yaml
// no-rom: it has no keep-rules
import java.io.FileInputStream;
import java.util.Date;
import java.util.List;
import java.util.Map;
import org.yaml.snakeyaml.Yaml;
import org.yaml.snakeyaml.error.MarkedYAMLException;

/** Loads YAML as maps, binds a part of it to beans, and dumps them. */
public class Festival {
    public static class Act {
        private String title;
        public int minutes;
        public boolean seated;

        public String getTitle() { return title; }
        public void setTitle(String title) { this.title = title; }
    }

    public String name;
    public Date opens;
    public List<Act> acts;
    public String notice;

    public static void main(String[] args) throws Exception {
        var yaml = new Yaml();
        Map<String, Object> document;
        try (var in = new FileInputStream("festival.yaml")) {
            document = yaml.load(in);
        }
        System.out.println(document.get("defaults"));
        String text = yaml.dump(document.get("festival"));
        for (int round = 0; round < 100; round++) {
            var festival = yaml.loadAs(text, Festival.class);
            festival.acts.get(round % 2).minutes++;
            text = yaml.dumpAsMap(festival);
        }
        System.out.print(text);
        try {
            yaml.load("acts: [one, two\nname: three");
        } catch (MarkedYAMLException e) {
            System.out.println("line " + (e.getProblemMark().getLine() + 1) + ": " + e.getProblem());
        }
    }
}
